import type { HostCalls } from './calls.js'
import type { DraftEdit } from './engine.js'

/** The host puts a prompt back at once or never. Later, the same words in the box are the person's own. */
const EXPECT_MS = 5000

/** Longer than the gap between two keys of someone who types on. */
const PAUSE_MS = 300

/** How the box shows a long paste, which the prompt had in full. */
const PASTE = /\[(?:Pasted|\.\.\.Truncated) text[^\]]*\]/

/** A sent message that is, or soon will be, back in the box. */
interface Echo {
  sent: string
  /** The message as the box shows it, once it has been seen there. */
  shown?: string
  /** How often it has been seen. */
  sightings: number
  /** What was typed while our write to the box was on its way, and so may be overwritten. */
  overtaken?: string
}

/**
 * Keeps a sent message out of the prompt box. Claude Code puts every prompt that a plugin has taken back into the box,
 * on a line below whatever the person has typed since. The next key takes it out as part of its own edit. We write to
 * the box only in a pause, as a write replaces all that is there.
 */
export class Draft {
  private echo: Echo | undefined

  constructor(private readonly host: HostCalls) {}

  expectBack(sent: string): void {
    const echo = { sent, sightings: 0 }
    this.echo = echo
    this.host.after(EXPECT_MS, () => {
      if (this.echo === echo && echo.sightings === 0) this.echo = undefined
    })
  }

  noteChange(text: string): void {
    this.findTyped(text)
  }

  /** The text without the sent message, if that is in it. */
  findTyped(text: string): string | undefined {
    const { echo } = this
    if (!echo) return undefined
    echo.shown ??= findEcho(text, echo.sent)
    if (echo.shown === undefined) return undefined
    const typed = removeLines(text, echo.shown) ?? removeLines(text, echo.sent)
    if (typed === undefined) this.echo = undefined
    else this.clearAfterPause(echo)
    return typed
  }

  /** The host gives a key's hook 50 ms, and then goes on without it. So the message may be met more than once. */
  amend(edit: DraftEdit): DraftEdit {
    const { echo } = this
    const typed = this.findTyped(edit.text)
    if (!echo || typed === undefined) return edit
    if (echo.overtaken !== undefined) echo.overtaken += edit.inputText
    const shift = (offset: number): number => Math.max(0, offset - (edit.text.length - typed.length))
    return { ...edit, text: typed, cursor: shift(edit.cursor), start: shift(edit.start), end: shift(edit.end) }
  }

  private clearAfterPause(echo: Echo): void {
    const sighting = ++echo.sightings
    const clear = async (): Promise<void> => {
      const { text } = await this.host.readDraft()
      if (echo !== this.echo || sighting !== echo.sightings) return
      // If a dialog keeps the write out, this has arranged the next try.
      const typed = this.findTyped(text)
      if (typed === undefined) return
      echo.overtaken = ''
      await this.host.setDraft(typed, 'replace')
      const isKeyLost = echo.overtaken !== '' && (await this.host.readDraft()).text === typed
      if (isKeyLost) await this.host.setDraft(echo.overtaken, 'append')
      echo.overtaken = undefined
    }
    this.host.after(PAUSE_MS, () => void clear().catch(() => {}))
  }
}

/** The sent message as this draft shows it, from the start of a line. */
function findEcho(draft: string, sent: string): string | undefined {
  if (removeLines(draft, sent.trim()) !== undefined) return draft.endsWith(sent) ? sent : sent.trim()
  const isFolded = (text: string): boolean => {
    const pieces = text.trim().split(PASTE)
    return pieces.length > 1 && sent.trim().startsWith(pieces[0] ?? '') && pieces.every((piece) => sent.includes(piece))
  }
  return draft
    .split('\n')
    .map((_line, index, lines) => lines.slice(index).join('\n'))
    .find(isFolded)
}

/** Takes out the last place where a line starts with `lines`, and the line break before it. */
function removeLines(draft: string, lines: string): string | undefined {
  const start = `\n${draft}`.lastIndexOf(`\n${lines}`)
  return start < 0 ? undefined : draft.slice(0, Math.max(0, start - 1)) + draft.slice(start + lines.length)
}
