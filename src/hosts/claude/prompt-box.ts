/** What Claude Code's screen says about typing into it. */
export type PromptBox = { isOpen: false } | { isOpen: true; text: string; hasStash: boolean }

const ESCAPE = '\u001b'
const RULE = /^─{8,}.*─$/
/** The placeholder and suggestions are dim. Its first letter may stand apart, under the cursor. */
const DIM_TEXT = new RegExp(`(?:${ESCAPE}\\[7m.${ESCAPE}\\[[\\d;]*m)?${ESCAPE}\\[(?:\\d+;)*2m[^${ESCAPE}]*`, 'g')
const STYLE = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g')

/** Reads `tmux capture-pane -e`. A dialog, shell mode or a selected agent's view is no open prompt. */
export function readPromptBox(screen: string): PromptBox {
  const styled = screen.split('\n')
  const lines = styled.map((line) => line.replace(STYLE, '').trimEnd())
  const bottom = lines.findLastIndex((line) => RULE.test(line))
  const top = lines.findLastIndex((line, index) => index < bottom && RULE.test(line))
  if (top < 0 || !lines[top + 1]?.startsWith('❯')) return { isOpen: false }
  const box = styled.slice(top + 1, bottom).map((line) => line.replace(DIM_TEXT, '').replace(STYLE, ''))
  const text = box.join(' ').slice(1).replace(/\s+/g, ' ').trim()
  return { isOpen: true, text, hasStash: lines.slice(Math.max(top - 3, 0), top).some((line) => /stashed/i.test(line)) }
}
