import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { addSession, idOf, makeAgent } from '../core/rename/world.js'
import { CLI, until } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

const DAY_MS = 86_400_000

test('ls draws the live sessions of every host as a tree, and knows a killed one as dead', async () => {
  const box = useSandbox()
  expect((await box.cli(['ls'])).stdout).toBe('No live sessions. --all shows those that have ended.\n')
  const agents = [
    makeAgent('Hudson', { emoji: '🧭' }),
    makeAgent('Plato', { emoji: '🤔', role: 'Plan', task: '为什么 \u001b[2J', state: 'completed' }),
    makeAgent('Bosch', { emoji: '🔍', parentId: 'a-Hudson' }),
  ]
  await addSession(box, idOf('a'), 'auth', { agents })
  const codex = await addSession(box, idOf('b'), 'stale', { host: 'codex', agents: [makeAgent('Nansen')] })
  box.write(join(box.home, '.codex/session_index.jsonl'), `{"id":"${codex.id}","thread_name":"billing"}\n`)
  const list = async (...flags) =>
    (await box.cli(['ls', ...flags])).stdout.replaceAll(box.project, 'P').replace(/\b\d+s\b/g, 'Ns')
  expect(await list()).toBe(`  AGENT           TASK    STATE    TIME
● auth  claude  aaaaaaaa  idle, up Ns  P
  └─ 🧭 Hudson    map it  running  Ns
     └─ 🔍 Bosch  map it  running  Ns
  1 finished: Plato
● billing  codex  bbbbbbbb  live, up Ns  P
  └─ Nansen       map it  running  Ns
`)
  await codex.kill()
  expect(await list()).not.toContain('billing')
  expect(await list('--all')).toMatch(
    /Plato +Plan +为什么 \[2J .* completed .*\n○ billing {2}codex {2}bbbbbbbb {2}ended Ns ago {2}P\n.*Nansen.* stopped/,
  )
  expect(JSON.parse(await list('--all', '--json')).sessions).toMatchObject([
    { host: 'claude', title: 'auth', live: true, agents: [{ name: 'Hudson' }, {}, { parent_id: 'a-Hudson' }] },
    { host: 'codex', title: 'billing', live: false, agents: [{ state: 'stopped' }] },
  ])
})

test('ls names a record that it cannot read, leaves it, and lists the rest', async () => {
  const box = useSandbox()
  const path = box.write(join(box.state, 'sessions/claude-x/7-1.jsonl'), '\n{"version":2}')
  box.write(join(box.state, 'open/claude-x.7-1'), '')
  await addSession(box, idOf('a'), 'auth')
  box.write(join(box.state, 'sessions/.DS_Store'), '')
  box.write(join(box.home, '.claude/sessions/7.json'), '{"pid":')
  expect(await box.cli(['ls'])).toEqual({
    code: 0,
    stdout: expect.stringContaining('auth'),
    stderr: `named-subagents: The log in ${dirname(path)} was written by a newer named-subagents. Upgrade this one.\n`,
  })
  expect(box.exists(path)).toBe(true)
})

test('ls --watch prints each change', async () => {
  const box = useSandbox()
  let output = ''
  box.start(process.execPath, [CLI, 'ls', '--watch', '--json']).stdout?.on('data', (text) => {
    output += text
  })
  await until(() => output.endsWith('\n'))
  await addSession(box, idOf('a'), 'auth')
  await until(() => output.includes('auth') && output.endsWith('\n'))
  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).sessions.length)
      .slice(0, 2),
  ).toEqual([0, 1])
})

test('records and audit entries expire after 30 days, unless the session still runs', async () => {
  const box = useSandbox()
  const age = async (letter, days, isLive = false) => {
    const session = await addSession(box, idOf(letter), letter, {
      host: 'codex',
      updatedAt: Date.now() - days * DAY_MS,
    })
    if (!isLive) await session.kill()
    return dirname(session.inbox)
  }
  const entry = (days) => box.write(join(box.state, `audit/${(Date.now() - days * DAY_MS).toString(36)}-a.json`), '{}')
  const paths = [await age('a', 31), await age('b', 29), await age('c', 31, true), entry(31), entry(29)]
  const { sessions } = JSON.parse((await box.cli(['ls', '--all', '--json'])).stdout)
  expect(sessions.map(({ title }) => title)).toEqual(['c', 'b'])
  expect(paths.map((path) => box.exists(path))).toEqual([false, true, true, false, true])
})

test('who tells the namesake and what the agent did, in any spelling', async () => {
  const box = useSandbox()
  const startedAt = Date.now() - 3_600_000
  const agent = makeAgent('ZhengHe-2', {
    startedAt,
    endedAt: startedAt + 65_000,
    state: 'failed',
    transcript: '/t/a.jsonl',
  })
  await addSession(box, idOf('a'), 'auth', { agents: [agent] })
  const bio = (await box.cli(['bio', 'ZhengHe'])).stdout.trim()
  expect(
    (await box.cli(['who', 'zheng he·2'])).stdout.replace(/\d{4}-\d\d-\d\d [\d:]{8}/, 'THEN'),
  ).toBe(`🧭 ZhengHe-2: ${bio}

  task        map it
  role        Explore
  outcome     failed: reason unknown
  started     THEN (1h 0m ago)
  worked      1m 5s
  model       unknown
  tokens      unknown
  cost        unknown
  session     claude session ${idOf('a')} "auth"
  folder      ${box.project}
  branch      unknown
  files       unknown
  report      unknown: its transcript cannot be read from here
  transcript  /t/a.jsonl
`)
  expect(JSON.parse((await box.cli(['who', 'ZhengHe', '--json'])).stdout)).toEqual({
    name: 'ZhengHe',
    category: 'explore',
    bio,
    agents: [expect.objectContaining({ name: 'ZhengHe-2' })],
  })
  expect(await box.cli(['who', 'Hudsen'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('Did you mean "Hudson"?'),
  })
})
