import fs from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { readDirectory } from '../../src/core/sessions/listing.js'
import { KNOWN_HOSTS } from '../../src/hosts/profiles.js'
import { nodeWorld } from '../../src/node/machine.js'
import { markProcess } from '../../src/node/processes.js'
import { readAllState } from '../rig/install-hooks.js'
import { useSandbox } from '../rig/use.js'
import { type Adapter, makeId, type Task } from './adapter.js'

/** Every task of the suite routes to this pool. */
const RIVERS = { names: ['Avon', 'Tamar', 'Wye'], emoji: '🌊', theme: 'Rivers', keywords: ['wade'] }

export const wade = (more: Partial<Task> = {}): Task => ({
  description: 'wade in',
  prompt: 'Now wade. SECRET',
  ...more,
})

export function useMachine(adapter: Adapter, config: object = {}, names = RIVERS.names) {
  const box = useSandbox()
  box.write(box.config, { categories: { rivers: { ...RIVERS, names } }, ...config })
  box.write('.git/HEAD', '')
  const cwd = box.path('packages/app')
  fs.mkdirSync(cwd, { recursive: true })
  for (const [name, value] of Object.entries(box.env)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
  const world = nodeWorld(KNOWN_HOSTS, box.env)
  const notices: string[] = []

  async function start(sessionId = makeId('session-')) {
    const child = box.start(process.execPath, ['-e', 'process.stdin.resume()'])
    const host = await adapter.start({ box, world, process: markProcess(child.pid as number), sessionId, cwd, notices })
    const kill = () => new Promise((done) => child.on('close', done).kill('SIGKILL'))
    let isOver = false
    const end = async () => {
      if (isOver) return
      isOver = true
      await host.exit?.()
      await kill()
    }
    box.defer(end)
    return { ...host, sessionId, end }
  }

  /** Every agent that `ls --all` shows. A plugin writes behind, so tests poll this. */
  const listAgents = async () =>
    (await readDirectory(world)).sessions.flatMap(({ id, agents }) =>
      agents.map((agent) => ({ ...agent, session: id })),
    )
  const expectAgents = (agents: object[]) =>
    expect.poll(listAgents, { interval: 5, timeout: 20_000 }).toMatchObject(agents)
  return { box, notices, start, listAgents, expectAgents }
}

/** What every host's adapter must do, played through its own events. */
export function testAdapter(title: string, adapter: Adapter): void {
  const use = (config?: object, names?: string[]) => useMachine(adapter, config, names)

  describe(title, () => {
    test('siblings get distinct names after their prompts, and are recorded without them', async () => {
      const { start, expectAgents, notices, box } = use()
      const host = await start()
      const prompt = '<ROUTE>cheap</ROUTE>\r\n Now wade. SECRET\n'
      const agents = [await host.dispatch(wade({ prompt })), await host.dispatch(wade({ prompt }))]
      expect(new Set(agents.map(({ name }) => name)).size).toBe(2)
      for (const agent of agents) {
        expect(RIVERS.names).toContain(agent.name)
        expect(agent.prompt.slice(0, prompt.length)).toBe(prompt)
      }
      await expectAgents(agents.map(({ name }) => ({ name, category: 'rivers', state: 'running' })))
      expect(readAllState(box)).not.toContain('SECRET')
      expect(notices).toEqual([])
    })

    test('completion, failure and interruption are recorded, and none frees the name', async () => {
      const { start, expectAgents } = use()
      const host = await start()
      const done = await host.dispatch(wade())
      await host.finish(done, 'Found the ford.')
      const failed = await host.dispatch(wade())
      await host.fail(failed)
      const stopped = await host.dispatch(wade())
      await host.interrupt(stopped)
      await expectAgents([
        { name: done.name, state: 'completed' },
        { name: failed.name, state: 'failed' },
        { name: stopped.name, state: 'stopped' },
      ])
      expect((await host.dispatch(wade())).name).toMatch(/-2$/)
    })

    test('a refused call leaves no agent, and its name is the next to be given', async () => {
      const { start, expectAgents } = use({}, ['Wye'])
      const host = await start()
      await host.refuse(wade())
      expect((await host.dispatch(wade())).name).toBe('Wye')
      await expectAgents([{ name: 'Wye' }])
    })

    test("a retry that copies a refused call's name does not share it with another session", async () => {
      const { start, notices } = use({}, ['Wye'])
      const [host, other] = [await start(), await start()]
      const copied = await host.refuse(wade())
      expect((await other.dispatch(wade())).name).toBe('Wye')
      const retry = await host.dispatch(copied)
      expect(retry.name).toBe('Wye-2')
      expect(`${retry.description} ${retry.heard}`).not.toMatch(/Wye(?!-2)/)
      expect(notices).toEqual([])
    })

    test('a nested agent has a name of its own, under its parent', async () => {
      const { start, expectAgents } = use()
      const host = await start()
      const parent = await host.dispatch(wade())
      const child = await host.dispatch(wade({ parent }))
      expect(child.name).not.toBe(parent.name)
      await expectAgents([
        { name: parent.name },
        { name: child.name, ...(adapter.knowsParents !== false && { parentId: parent.id }) },
      ])
    })

    test('a name that a prompt gives is kept, and no session draws it', async () => {
      const { start, expectAgents } = use({}, ['Wye', 'Avon'])
      const [host, other] = [await start(), await start()]
      const prompt = 'You are **Wye** (rivers), one of the parallel agents in this run.\n--- YOUR TASK ---\nNow wade.'
      expect(await host.dispatch(wade({ prompt }))).toMatchObject({ prompt, name: 'Wye' })
      await expectAgents([{ name: 'Wye' }])
      expect([(await other.dispatch(wade())).name, (await other.dispatch(wade())).name]).toEqual([
        'Avon',
        expect.stringMatching(/-2$/),
      ])
    })

    test('a description that only looks like a label gets a name', async () => {
      const { start } = use()
      const host = await start()
      expect(RIVERS.names).toContain((await host.dispatch(wade({ description: '🔍 Review · wade' }))).name)
    })

    test("an installed agent's name is not drawn, even in a subfolder of its repository", async () => {
      const { start, box } = use({}, ['Wye'])
      adapter.installAgent(box, 'wye')
      expect((await (await start()).dispatch(wade())).name).toBe('Wye-2')
    })

    test('a name comes again, plain, once its session has ended', async () => {
      const { start } = use({}, ['Wye'])
      const first = await start()
      await first.finish(await first.dispatch(wade()), 'Found the ford.')
      const second = await start()
      expect((await second.dispatch(wade())).name).toBe('Wye-2')
      await first.end()
      expect((await (await start()).dispatch(wade())).name).toBe('Wye')
    })

    test('a pin is held by one running agent at a time', async () => {
      const { start } = use({ pins: { rivers: 'Solo' } })
      const [host, other] = [await start(), await start()]
      const pinned = await host.dispatch(wade())
      expect([pinned.name, RIVERS.names.includes((await other.dispatch(wade())).name as string)]).toEqual([
        'Solo',
        true,
      ])
      await host.finish(pinned, 'Found the ford.')
      expect((await other.dispatch(wade())).name).toBe('Solo')
    })

    test('a resumed agent keeps its name, and holds its pin again', async ({ skip }) => {
      const { start, expectAgents } = use({ pins: { rivers: 'Solo' } })
      const [host, other] = [await start(), await start()]
      if (!host.resume) return skip('The host resumes no agent.')
      const agent = await host.dispatch(wade())
      await host.finish(agent, 'Found the ford.')
      await host.resume(agent)
      await expectAgents([{ name: 'Solo', state: 'running' }])
      expect((await other.dispatch(wade())).name).not.toBe('Solo')
    })

    test.for([
      ['pin', { pins: { rivers: 'Wye' } }],
      ['name', {}],
    ] as const)('an agent that is resumed after its %s went to another is told apart', async ([, config], { skip }) => {
      const { start, listAgents, notices } = use(config, ['Wye'])
      const first = await start()
      if (!first.resume) return skip('The host resumes no agent.')
      const agent = await first.dispatch(wade())
      await first.finish(agent, 'Found the ford.')
      await first.end()
      expect((await (await start()).dispatch(wade())).name).toBe('Wye')
      const again = await start(first.sessionId)
      await again.resume?.(agent)
      const listRunning = async () =>
        (await listAgents()).flatMap(({ name, state }) => (state === 'running' ? name : [])).sort()
      await expect.poll(listRunning, { interval: 5, timeout: 20_000 }).toEqual(['Wye', 'Wye-2'])
      await again.finish(agent, 'Found the bridge.')
      expect(notices).toEqual([expect.stringContaining('The resumed agent Wye is now Wye-2')])
    })

    test('a running agent moves with /clear, and its pin comes free when it ends', async ({ skip }) => {
      const { start, expectAgents } = use({ pins: { rivers: 'Solo' } })
      const host = await start()
      if (!host.clear) return skip('No agent outlives its session in this host.')
      const agent = await host.dispatch(wade())
      await host.clear()
      await host.finish(agent, 'Found the ford.')
      await expectAgents([
        { name: 'Solo', state: 'completed', session: expect.not.stringMatching(`^${host.sessionId}$`) },
      ])
      expect((await (await start()).dispatch(wade())).name).toBe('Solo')
    })

    test('after compaction the parent still reaches an agent by name, and no agent is added', async ({ skip }) => {
      const { start, expectAgents } = use()
      const host = await start()
      if (!host.compact) return skip('The host has no messages by name.')
      const agent = await host.dispatch(wade())
      expect(await host.compact(agent)).toBe(agent.id)
      await expectAgents([{ name: agent.name, state: 'running' }])
    })

    test.each([
      ['auto', 'Found the ford.', true],
      ['auto', '{"ok":true}', false],
      ['always', '{"ok":true}', true],
      ['never', 'Found the ford.', false],
    ])('with report_tags %s, the report %j is tagged: %s', async (mode, text, isTagged) => {
      const host = await use({ report_tags: mode }, ['Wye']).start()
      const agent = await host.dispatch(wade())
      const { report, aside } = await host.finish(agent, text)
      const request = { auto: 'line [Wye], unless the task fixes its form.', always: 'line [Wye].' }[mode]
      expect(/line \[Wye\].*/.exec(agent.heard)?.[0]).toBe(adapter.tagging === 'agent' ? request : undefined)
      expect(report).toBe(adapter.tagging === 'we' && isTagged ? `[Wye]\n${text}` : text)
      expect(`${report} ${aside}`).toMatch(/wye/i)
    })

    test('with a broken config and ledger agents are still named, and each fault is told once', async () => {
      const { start, box, notices } = use()
      box.write(box.config, '{"pins":')
      box.write(box.ledger, '{"explore":')
      const host = await start()
      const agents = [await host.dispatch(wade()), await host.dispatch(wade())]
      for (const agent of agents) await host.finish(agent, 'Found the ford.')
      expect(new Set([...agents.map(({ name }) => name), undefined]).size).toBe(3)
      expect(
        notices
          .join()
          .match(/The (?:config|ledger)/g)
          ?.sort(),
      ).toEqual(['The config', 'The ledger'])
      expect(box.read(box.ledger)).toBe('{"explore":')
    })

    test('a state folder that is deleted in mid-session earns one notice, and agents are still named', async () => {
      const { start, box, notices, expectAgents } = use()
      const host = await start()
      await host.finish(await host.dispatch(wade()), 'Found the ford.')
      await expectAgents([{ state: 'completed' }])
      fs.renameSync(box.state, `${box.state}.deleted`)
      for (const agent of [await host.dispatch(wade()), await host.dispatch(wade())]) {
        expect(RIVERS.names).toContain(agent.name)
        await host.finish(agent, 'Found the ford.')
      }
      await expect.poll(() => notices.join().match(/has no record of this session's earlier agents/g)).toHaveLength(1)
    })

    test('while no state can be written an agent gets a name that stays distinct, or none, and one notice', async () => {
      const { start, box, notices, expectAgents } = use({}, ['Wye'])
      const host = await start()
      const agents = [await host.dispatch(wade())]
      await expectAgents([{ name: 'Wye' }])
      fs.renameSync(box.state, `${box.state}.away`)
      box.write(box.state, 'a file')
      agents.push(await host.dispatch(wade()), await host.dispatch(wade()))
      await expect.poll(() => notices.join().match(/cannot be written/g)).toHaveLength(1)
      fs.rmSync(box.state)
      fs.renameSync(`${box.state}.away`, box.state)
      agents.push(await host.dispatch(wade()), await host.dispatch(wade()))
      const names = agents.flatMap(({ name }) => name ?? [])
      expect(names).toEqual([...new Set(names)])
      expect(agents.at(-1)?.name).toMatch(/^Wye-/)
    })
  })
}
