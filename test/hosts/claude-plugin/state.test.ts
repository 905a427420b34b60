import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { markProcess } from '../../../src/node/processes.js'
import { DAY_MS, listLeftovers, plantSession } from '../../core/sessions/world.js'
import type { ModelRequest } from '../../rig/anthropic.js'
import { CLAUDE, Claude, dispatch } from '../../rig/claude.js'
import { CLI, createGate, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'
import { FOREGROUND, poolConfig } from './helpers.js'

test("ls, who and doctor are true in Claude Code's Bash sandbox", async () => {
  const box = useSandbox()
  const looked = createGate()
  const bash = (id, command) => ({ name: 'Bash', id, input: { command } })
  const claude = await Claude.prepare(box, {
    settings: { sandbox: { enabled: true, autoAllowBashIfSandboxed: true } },
    script: {
      main: [
        dispatch('a', { run_in_background: true }),
        async () => {
          await until(async () => (await box.cli(['ls'])).stdout.includes('running'))
          return [
            bash('confined', `touch ${box.home}/outside`),
            bash('ls', `node ${CLI} ls --json`),
            bash('who', `node ${CLI} who ${await until(() => claude.toldName('a'))} --json`),
            bash('doctor', `node ${CLI} doctor`),
          ]
        },
        () => {
          looked.open()
          return 'looked'
        },
      ],
      a: [() => looked.opened.then(() => 'done')],
    },
  })
  // As a host's own list may mark a process.
  plantSession(box, 'older', { process: { pid: process.pid, started: markProcess(process.pid).started } })
  plantSession(box, 'ended', { endedAt: Date.now() })
  await claude.headless()

  const { results } = claude.model.requests.find(({ results }) => results.doctor) as ModelRequest
  expect(results.confined.text).toContain('Read-only file system')
  expect(JSON.parse(results.ls.text).sessions).toMatchObject([
    { id: 'older', live: true },
    { host: 'claude', live: true, process_seen: false, route: 'plugin', agents: [{ state: 'running' }] },
  ])
  expect(JSON.parse(results.who.text).agents).toMatchObject([{ state: 'running' }])
  expect(results.doctor.text).toMatch(/\[SKIP\] ledger-writable +This shell is in a sandbox/)
  expect(results.doctor.text).toMatch(/ 0 failed/)
})

test('the plugin gives a title that a killed session had, although its pid is in use again', async () => {
  const box = useSandbox()
  const rename = (id, title) => ({ name: 'rename_session', id, input: { title } })
  const claude = await Claude.prepare(box, { script: { main: [rename('held', 'billing'), rename('free', 'auth')] } })
  box.write(box.config, { agent: { default_permissions: ['self.rename'] } })
  const { pid, started, domain } = markProcess(process.pid)
  const entry = { pid, procStart: '1', pidDomain: domain, sessionId: 'killed', name: 'auth' }
  box.write(join(claude.configFolder, `sessions/${pid}.json`), entry)
  plantSession(box, 'killed', { title: 'auth', process: { pid, domain, started: '1' } })
  plantSession(box, 'live', { title: 'billing', process: { pid, domain, started } })
  await claude.headless('<<main>>', ['--allowedTools', 'rename_session'])
  expect(claude.model.requests.at(-1)?.results).toMatchObject({
    held: { isError: true, text: expect.stringContaining('is held by') },
    free: { isError: false },
  })
})

test('a headless run without agents leaves nothing of its own, and clears what has expired', async () => {
  const box = useSandbox()
  const claude = await Claude.prepare(box, { script: { main: ['done'] } })
  plantSession(box, 'old', { endedAt: Date.now() - 31 * DAY_MS })
  expect((await claude.headless()).code).toBe(0)
  expect(listLeftovers(box)).toEqual([])
})

const APART = ['--pid', '--fork', '--mount-proc', '--kill-child']

test.skipIf(spawnSync('unshare', [...APART, 'true']).status !== 0)(
  'two sessions with one pid in separate process namespaces do not share a pin, and both are live outside',
  async () => {
    const box = useSandbox()
    const looked = createGate()
    const wait = () => looked.opened.then(() => 'done')
    const script = { one: [dispatch('a', FOREGROUND)], two: [dispatch('b', FOREGROUND)], a: [wait], b: [wait] }
    const claude = await Claude.prepare(box, { script })
    box.write(box.config, poolConfig(['Nile', 'Volga'], { pins: { small: 'Argus' } }))
    const flags = ['--permission-mode', 'default', '--plugin-dir', join(box.dir, 'plugin')]
    const runs = ['one', 'two'].map((part) => box.run('unshare', [...APART, CLAUDE, '-p', `<<${part}>>`, ...flags]))
    const names = await Promise.all(['a', 'b'].map((part) => until(() => claude.toldName(part))))
    const sessions = await until(async () => {
      const listed = JSON.parse((await box.cli(['ls', '--json'])).stdout).sessions
      return listed.flatMap(({ agents }) => agents).length === 2 && listed
    })
    looked.open()
    await Promise.all(runs)
    expect(names.filter((name) => name === 'Argus')).toHaveLength(1)
    const running = { live: true, pid: 1, process_seen: false, agents: [{ state: 'running' }] }
    expect(sessions).toMatchObject([running, running])
  },
)
