import fs from 'node:fs'
import { expect, test } from 'vitest'
import { listSessions } from '../../src/core/commands/ls.js'
import { layOutListing } from '../../src/core/commands/ls-view.js'
import { formatLine } from '../../src/core/sessions/events.js'
import { makeContext, makeScreen } from '../core/commands/context.js'
import { addSession, idOf, makeAgent } from '../core/rename/world.js'
import { CLI } from '../rig/sandbox.js'
import { Terminal } from '../rig/terminal.js'
import { useSandbox } from '../rig/use.js'

async function useCrowd() {
  const box = useSandbox()
  const context = makeContext(box)
  const startedAt = Date.now() - 130_000
  const more = (emoji, task, others = {}) => ({
    emoji,
    task,
    startedAt,
    role: 'general-purpose',
    model: 'claude-opus-5-6',
    ...others,
  })
  const done = { state: 'completed', endedAt: startedAt + 40_000 }
  const crews = {
    a: [
      'auth refactor',
      makeAgent('Masudi', more('🧭', 'map the auth module and everything that calls into it', { role: 'Explore' })),
      makeAgent('Akechi', more('🔍', 'root-cause the flaky test', { parentId: 'a-Masudi' })),
      makeAgent('Plato', more('🤔', 'plan', done)),
      makeAgent('Hopper', more('🤔', 'plan', { ...done, state: 'failed' })),
    ],
    b: [undefined],
    c: [
      'billing',
      makeAgent('Vega', more('⭐', '为什么测试不稳定，找出根本原因并且修复它')),
      makeAgent('Sirius', more('⭐', 'migrate the invoices')),
    ],
  }
  const sessions = {}
  for (const [letter, [title, ...agents]] of Object.entries(crews)) {
    sessions[letter] = await addSession(box, idOf(letter), title, { host: 'opencode', route: 'plugin', agents })
  }
  const setWait = (wait) =>
    fs.appendFileSync(
      sessions.c.log,
      formatLine([{ type: 'asked', key: `${idOf('c')}-key-a-Vega`, wait, at: Date.now() }]),
    )
  await setWait({ tool: 'bash', since: Date.now() - 12_000, tmux: '%3' })
  return { box, context, sessions, setWait }
}

test('a listing fits every size from 60 by 8, with what waits first, and filters', async () => {
  const { context } = await useCrowd()
  const listing = await listSessions(context)
  for (let columns = 60; columns <= 130; columns++) {
    for (const rows of [8, 9, 12, 24]) {
      const screen = makeScreen(columns)
      const lines = layOutListing(context.world, screen, listing, { rows }).map(({ text }) => text)
      expect(lines.length).toBeLessThanOrEqual(rows)
      expect(lines.filter((line) => screen.measure(line) > columns)).toEqual([])
      expect(lines.slice(0, 2).join('\n')).toMatch(/Vega +permission for bash .*tmux %3$/m)
    }
  }
  const namesIn = async (filter) =>
    (await listSessions(context, filter)).sessions.map(({ agents }) => agents.map(({ name }) => name))
  expect(await namesIn({ waiting: true })).toEqual([['Vega']])
  expect(await namesIn({ running: true })).toEqual([
    ['Masudi', 'Akechi'],
    ['Vega', 'Sirius'],
  ])
})

test('ls --watch follows answers, deaths and the size of its pane, and q ends it', async () => {
  const { box, sessions, setWait } = await useCrowd()
  const terminal = await Terminal.open(
    box,
    ['sh', '-c', '"$0" "$1" ls --watch; echo "exit $?"; read _', process.execPath, CLI],
    60,
    8,
  )
  await terminal.waitFor(/^▸ ! ⭐ Vega +permission for bash/)
  await terminal.tmux('resize-window', '-x', '120', '-y', '24')
  await terminal.waitFor(/WAITING FOR YOU[\s\S]*2 finished \(1 failed\)[\s\S]*\(project \d\d:\d\d\)/)
  await terminal.press('w')
  await terminal.waitFor(/permission for bash[\s\S]*esc: back/)
  await setWait({ tool: 'webfetch', since: Date.now() })
  await terminal.waitFor(/webfetch[\s\S]*esc: back/)
  await terminal.press('w', 'Down', 'Down', 'Down')
  await terminal.waitFor(/▸ +└─ ⭐ Sirius/)
  await terminal.press('Enter')
  await terminal.waitFor(/It is OpenCode in \S+project, process \d+\. No tmux pane of it is known\./)
  await setWait(null)
  await terminal.waitFor((screen) => !/waiting/i.test(screen) && /Masudi[\s\S]*▸ +└─ ⭐ Sirius/.test(screen))
  await sessions.c.kill()
  await terminal.waitFor((screen) => !screen.includes('Vega') && screen.includes('Masudi'))
  await terminal.press('q')
  expect(await terminal.waitFor(/exit \d/)).toContain('exit 0')
})
