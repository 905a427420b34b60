import { expect, test } from 'vitest'
import { answerDialog, dispatch, parts } from '../../rig/claude.js'
import { createGate } from '../../rig/sandbox.js'
import { FOREGROUND, useClaude } from './helpers.js'

const never = () => createGate().opened

test('Esc closes a panel that has lost the keys to a dialog, and only then interrupts', async () => {
  const mayAsk = createGate()
  const ask = () => mayAsk.opened.then(() => ({ name: 'Bash', input: { command: 'rm -f nothing' } }))
  const claude = await useClaude({
    env: { CLAUDE_CODE_FORK_SUBAGENT: '0' },
    settings: { permissions: { ask: ['Bash(rm:*)'] } },
    script: { main: [[dispatch('a', FOREGROUND), dispatch('b', FOREGROUND)]], a: [never], b: [ask, never] },
  })
  const terminal = await claude.open([], 100, 30)
  await terminal.say('<<main>>')
  await Promise.all(['a', 'b'].map((part) => claude.model.heardFrom(part)))
  await terminal.say('/names')
  await terminal.waitFor(/2 running[\s\S]*enter: open/)
  mayAsk.open()
  await terminal.waitFor(/proceed/)
  await answerDialog(terminal, '1')
  await terminal.waitFor((screen) => screen.includes('ctrl+x tab: focus') && !screen.includes('proceed'))
  await terminal.press('Escape')
  await terminal.waitFor((screen) => !screen.includes('m: message'))
  await terminal.say('/names')
  await terminal.waitFor(/2 running[\s\S]*enter: open/)
  await terminal.press('Escape')
  expect(await terminal.waitFor((screen) => !screen.includes('m: message'))).not.toContain('Interrupted')
  await terminal.press('Escape')
  await terminal.waitFor(/Interrupted/)
})

test.each([
  ['fullscreen', {}, 18, 16],
  ['normal', { CLAUDE_CODE_NO_FLICKER: '0' }, 12, 24],
])('in the %s layout the arrows reach every row of a list that scrolls', async (_, env, count, rows) => {
  const all = parts(count)
  const script = {
    main: [all.map((part) => dispatch(part))],
    ...Object.fromEntries(all.map((part) => [part, [never]])),
  }
  const claude = await useClaude({ env, script })
  const terminal = await claude.open([], 80, rows)
  await terminal.say('<<main>>')
  await Promise.all(all.map((part) => claude.model.heardFrom(part)))
  await terminal.say('/names')
  const findChosen = (screen: string) => /❯ \S+ +\S+ +task (p\d+)/.exec(screen)?.[1]
  const seen = [findChosen(await terminal.waitFor(new RegExp(`1-\\d+ of ${count}[\\s\\S]*enter: open`)))]
  const step = async (key: string, from: string | undefined) => {
    await terminal.press(key)
    return findChosen(await terminal.waitFor((screen) => (findChosen(screen) ?? from) !== from))
  }
  while (seen.length < count) seen.push(await step('Down', seen.at(-1)))
  expect(seen.toSorted()).toEqual(all.toSorted())
  for (let index = count - 1; index > 0; index--) expect(await step('Up', seen[index])).toBe(seen[index - 1])
})
