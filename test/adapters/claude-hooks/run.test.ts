import fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { addSession } from '../../core/rename/world.js'
import { readSessions } from '../../rig/sessions.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'
import { Player, themeOf } from './play.js'

const FOREGROUND = { run_in_background: false }
const DEBUG = { description: 'root-cause the flaky test' }
const DOCS = { description: 'write the changelog' }
const SIGNED = 'You are **Ada** (pioneers), one of the parallel agents in this run.\nGo on.'

const readState = (box) =>
  fs
    .readdirSync(box.state, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))

describe('hook run', () => {
  test('names an agent from the barest event', async () => {
    const input = '{"hook_event_name":"SubagentStart","agent_type":"Explore"}'
    const { code, stdout } = await useSandbox().cli(['hook', 'run'], { input })
    const { hookEventName, additionalContext } = JSON.parse(stdout).hookSpecificOutput
    expect([code, hookEventName]).toEqual([0, 'SubagentStart'])
    expect(themeOf(/^You are \*\*(\w+)\*\*/.exec(additionalContext)?.[1])).toBe('explore')
  })

  test.each(['', 'not json', '[]', '{"hook_event_name":7}', '{"hook_event_name":"PreToolUse","tool_name":"Agent"}'])(
    'exits with 0 and no answer on %j, whatever its flags',
    async (input) => {
      const outcome = await useSandbox().cli(['hook', 'run', '--name', '--unknown', '--managed-by', 'x'], { input })
      expect(outcome).toMatchObject({ code: 0, stdout: '' })
    },
  )
})

describe.each([
  ['the installed commands', false],
  ['hook run', true],
])('through %s', (_, direct) => {
  const usePlayer = (flags: string[] = []) => Player.start(useSandbox(), flags, direct)

  describe('context mode', () => {
    test('rewrites nothing, and themes a lone dispatch by its task', async () => {
      const host = await usePlayer()
      expect(await host.call('t1', DEBUG)).toBeUndefined()
      expect(themeOf(await host.start('a1'))).toBe('debug')
      expect(await host.agents()).toMatchObject([{ id: 'a1', task: DEBUG.description, state: 'running' }])
    })

    test('pairs by the id in the result, not by order', async () => {
      const host = await usePlayer()
      await host.call('t1', DEBUG)
      await host.call('t2', DOCS)
      await host.launched('t2', 'a2', DOCS)
      expect(themeOf(await host.start('a2'))).toBe('docs')
      expect(themeOf(await host.start('a1'))).toBe('debug')
    })

    test('themes by role where the pairing is uncertain, and learns the task at the end', async () => {
      const host = await usePlayer()
      await host.call('t1', { ...DEBUG, ...FOREGROUND })
      await host.call('t2', { ...DOCS, ...FOREGROUND })
      expect(themeOf(await host.start('a2'))).toBe('code')
      expect(await host.agents()).toMatchObject([{ task: '' }])
      host.writeHostRecord('a2', { toolUseId: 't2', ...DOCS })
      await host.finish('a2')
      expect(await host.agents()).toMatchObject([{ task: DOCS.description, state: 'completed' }])
    })

    test('reads the prompt when the description says nothing', async () => {
      const host = await usePlayer()
      const input = { description: 'T-2249', prompt: 'Debug the crash at login.' }
      host.box.write(host.transcript, JSON.stringify({ message: { content: [{ type: 'tool_use', id: 't1', input }] } }))
      await host.call('t1', input)
      expect(themeOf(await host.start('a1'))).toBe('debug')
    })

    test.each([{ name: 'Compliance-Worker' }, { prompt: SIGNED }, { description: '🧭 Nansen · map it' }])(
      'leaves %j alone, and stays silent where an agent could be it',
      async (named) => {
        const host = await usePlayer()
        await host.call('t1', { ...DEBUG, ...FOREGROUND, ...named })
        expect(await host.start('a1')).toBeUndefined()
        await host.call('t2', { ...DEBUG, ...FOREGROUND, ...named })
        await host.call('t3', { ...DOCS, ...FOREGROUND })
        expect(await host.start('a3')).toBeUndefined()
      },
    )

    test('a resumed agent keeps its name, and a newcomer does not get it', async () => {
      const host = await usePlayer()
      const first = await host.start('a1', 'Explore')
      await host.finish('a1')
      expect(await host.start('a2', 'Explore')).not.toBe(first)
      expect(await host.start('a1', 'Explore')).toBe(first)
      expect(await host.agents()).toMatchObject([{ state: 'running' }, { state: 'running' }])
    })

    test('tells the main thread the nicknames at its next prompt, once', async () => {
      const host = await usePlayer()
      const name = await host.start('a1')
      expect((await host.send('UserPromptSubmit')).hookSpecificOutput.additionalContext).toContain(`${name} is a1`)
      expect(await host.send('UserPromptSubmit')).toBeUndefined()
    })

    test('a running agent moves to the session that /clear starts', async () => {
      const host = await usePlayer()
      const name = await host.start('a1')
      host.sessionId = 'after-clear'
      await host.finish('a1')
      expect(await host.agents()).toMatchObject([{ name, state: 'completed' }])
    })

    test('after /clear a running agent is listed under the new session, and settled when its turn ends', async () => {
      const host = await usePlayer()
      const name = await host.start('a1')
      host.sessionId = 'after-clear'
      host.box.write(join(host.box.home, `.claude/sessions/${process.pid}.json`), {
        pid: process.pid,
        sessionId: 'after-clear',
        name: 'mine',
      })
      expect(await host.agents()).toMatchObject([{ name, state: 'running' }])
      await host.stop()
      expect(await host.agents()).toMatchObject([{ name, state: 'stopped' }])
      expect(readSessions(host.box).find(({ id }) => id === 'after-clear').title).toBe('mine')
    })

    test('a waiting title is applied and recorded, unless another session has taken it since', async () => {
      const host = await usePlayer()
      const folder = join(host.box.state, `sessions/claude-${host.sessionId}`)
      await addSession(host.box, 'other', 'taken')
      for (const title of ['taken', 'free']) {
        host.box.write(join(folder, 'title-request.json'), { version: 1, title, at: 1 })
        expect((await host.send('UserPromptSubmit'))?.hookSpecificOutput.sessionTitle).toBe(
          title === 'free' ? title : undefined,
        )
      }
      expect(readSessions(host.box).find(({ id }) => id === host.sessionId).title).toBe('free')
    })

    test('an agent that ends without a word is stopped when the turn ends', async () => {
      const host = await usePlayer()
      await Promise.all(['killed', 'failing', 'busy'].map((id) => host.start(id)))
      await host.send('StopFailure', { agent_id: 'failing', agent_type: 'general-purpose' })
      await host.stop(['busy'])
      const states = Object.fromEntries((await host.agents()).map(({ id, state }) => [id, state]))
      expect(states).toEqual({ killed: 'stopped', failing: 'failed', busy: 'running' })
    })

    test('12 dispatches at once get 12 names, and no file is public or holds a prompt', async () => {
      const host = await usePlayer()
      const prompt = 'SECRET "description":"SECRET" \\", "name":"SECRET"'
      const names = await Promise.all(
        Array.from({ length: 12 }, async (_, index) => {
          await host.call(`t${index}`, { description: 'map "it" \\ é\n', prompt })
          await host.launched(`t${index}`, `a${index}`, { description: 'map "it" \\ é\n', prompt })
          return host.start(`a${index}`)
        }),
      )
      expect(new Set(names.map(themeOf))).toEqual(new Set(['explore']))
      expect(new Set(names).size).toBe(12)
      expect((await host.agents())[0].task).toBe('map "it" \\ é')
      for (const path of readState(host.box)) {
        expect(fs.readFileSync(path, 'utf8'), path).not.toContain('SECRET')
        skipOnWindows('POSIX file modes')
        expect(fs.statSync(path).mode & 0o777, path).toBe(0o600)
      }
    })
  })

  describe('name mode', () => {
    test('sets name, label and identity, keeps every other field and decides nothing', async () => {
      const host = await usePlayer(['--name'])
      const others = { subagent_type: 'Explore', model: 'haiku', run_in_background: true, future_field: 1 }
      const prompt = 'p $HOME `id` \\n\nEVENT\n'
      const output = await host.call('t1', { description: 'x', prompt, ...others })
      const { name } = output.hookSpecificOutput.updatedInput
      expect(output).toEqual({
        hookSpecificOutput: {
          hookEventName: 'PreToolUse',
          additionalContext: expect.stringContaining(name),
          updatedInput: {
            ...others,
            name,
            description: `🧭 ${name} · x`,
            prompt: expect.stringContaining(`**${name}**`),
          },
        },
      })
      expect(output.hookSpecificOutput.updatedInput.prompt.startsWith(`${prompt}\n\nYou are`)).toBe(true)
      expect(await host.start('a1', 'Explore')).toBeUndefined()
    })

    test.each([
      [{ permission_mode: 'auto' }, {}],
      [{ permission_mode: 'plan' }, {}],
      [{ permission_mode: 'future' }, {}],
      [{ permission_mode: undefined }, {}],
      [{}, { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' }],
    ])('behaves as context mode with %j %j, even after a rewrite', async (fields, env) => {
      const host = await usePlayer(['--name'])
      await host.call('t0', { ...DOCS, subagent_type: 'Plan' })
      host.env = env
      expect(await host.call('t1', DEBUG, fields)).toBeUndefined()
      expect(themeOf(await host.start('a1'))).toBe('debug')
    })

    test('does not rewrite in a session that has had a team', async () => {
      const host = await usePlayer(['--name'])
      host.box.write(join(host.box.home, '.claude/teams/t/config.json'), { leadSessionId: host.sessionId })
      expect(await host.call('t1', DEBUG)).toBeUndefined()
    })

    test('frees the name of a refused dispatch, and only that', async () => {
      const host = await usePlayer(['--name'])
      const draw = async (id) => (await host.call(id, DEBUG)).hookSpecificOutput.updatedInput.name
      const [refused, launched, interrupted] = [await draw('t1'), await draw('t2'), await draw('t3')]
      await host.launched('t2', 'a2', { ...DEBUG, name: launched })
      host.writeHostRecord('a3', { toolUseId: 't3', name: interrupted })
      expect(await host.stop(['a2'])).toBeUndefined()
      expect(host.box.readJson(host.box.ledger).debug.used).toEqual([launched, interrupted].sort())
      expect(await host.agents()).toMatchObject([
        { id: 'a2', name: launched, state: 'running' },
        { id: 'a3', name: interrupted, state: 'stopped' },
      ])
      expect(await draw('t4')).toBe(refused)
    })

    test('says once, at Stop, that the host dropped a name', async () => {
      const host = await usePlayer(['--name'])
      for (const id of ['1', '2']) {
        await host.call(`t${id}`, DEBUG)
        host.writeHostRecord(`a${id}`, { toolUseId: `t${id}`, ...DEBUG })
        expect(await host.finish(`a${id}`)).toBeUndefined()
        const notice = (await host.stop())?.systemMessage
        expect(notice).toEqual(
          id === '1' ? expect.stringMatching(/^named-subagents: [^\n]*did not keep[^\n]*$/) : undefined,
        )
      }
      expect(await host.agents()).toEqual([])
    })
  })

  test('a corrupt ledger and a bad config leave the agent named, with one notice at Stop', async () => {
    const host = await usePlayer()
    host.box.write(host.box.ledger, '{"explore":')
    host.box.write(host.box.config, '{"pins":[]}')
    expect(await host.start('a1')).toBeDefined()
    expect((await host.stop()).systemMessage).toMatch(/^named-subagents: (?=.*The ledger)(?=.*The config).*$/)
    expect(host.box.read(host.box.ledger)).toBe('{"explore":')
  })

  test('a state folder that cannot be made is told of at once, and once', async () => {
    const host = await usePlayer()
    host.box.write(host.box.state, 'a file')
    expect((await host.call('t1', DEBUG)).systemMessage).toMatch(
      /^named-subagents: The state folder .* cannot be written \(it is not a folder\)/,
    )
    expect(await host.call('t2', DEBUG)).toBeUndefined()
  })

  test.each([
    { NAMED_SUBAGENTS_HOOK_DISABLE: '1' },
    { NAMED_SUBAGENTS_HOOK_DISABLE: 'yes' },
    { NAMED_SUBAGENTS_MOD_PID: String(process.pid) },
  ])('with %j nothing is done', async (env) => {
    const host = await usePlayer(['--name'])
    host.env = env
    expect([await host.call('t1', DEBUG), await host.start('a1'), await host.stop()]).toEqual([
      undefined,
      undefined,
      undefined,
    ])
    expect(host.box.exists(host.box.state)).toBe(false)
  })

  test.each([
    ['Copilot CLI and VS Code', { timestamp: '2026-01-01T00:00:00Z' }],
    ['Cursor', { conversation_id: 'c', cursor_version: '2.0' }],
  ])('in %s, which load these hooks too, nothing is named or recorded', async (_, fields) => {
    const host = await usePlayer(['--name'])
    expect(await host.call('t1', DEBUG, fields)).toBeUndefined()
    expect(await host.send('SubagentStart', { agent_id: 'a1', agent_type: 'Explore', ...fields })).toBeUndefined()
    expect(host.box.exists(host.box.state)).toBe(false)
  })

  test("honours the bio, ledger and queue variables, pins, and another process's plugin", async () => {
    const host = await usePlayer()
    const { box } = host
    box.write(box.config, { pins: { explore: 'Nansen' } })
    host.env = {
      NAMED_SUBAGENTS_HOOK_BIO: '1',
      NAMED_SUBAGENTS_LEDGER: box.path('l.json'),
      NAMED_SUBAGENTS_QUEUE_DIR: box.path('my queue'),
      NAMED_SUBAGENTS_MOD_PID: '1',
    }
    await host.call('t1', { description: 'map it' })
    const { hookSpecificOutput } = await host.send('SubagentStart', { agent_id: 'a1', agent_type: 'general-purpose' })
    expect(hookSpecificOutput.additionalContext).toMatch(/\*\*Nansen\*\*[\s\S]*Your namesake: \w/)
    expect(await host.start('a2', 'Explore')).not.toBe('Nansen')
    await host.stop()
    expect([box.exists('l.json'), box.exists(box.ledger), box.exists(join(box.state, 'queue'))]).toEqual([
      true,
      false,
      false,
    ])
  })

  test("prunes its own old state and the original's", async () => {
    const host = await usePlayer()
    const old = ['claude/gone/due', 'claude/process-999999999-1/roster.json', 'q-gone.jsonl', 'notes.txt'].map((name) =>
      host.box.write(join(host.box.state, 'queue', name), ''),
    )
    for (const path of old) for (const aged of [path, join(path, '..')]) fs.utimesSync(aged, 0, 0)
    await host.start('a1')
    await host.stop()
    expect(old.map((path) => fs.existsSync(path))).toEqual([false, false, false, true])
  })
})

test.each([[[]], [['--name']]])(
  'with %j a dispatch starts Node once, and a turn without agents never',
  async (flags) => {
    const box = useSandbox()
    const host = await Player.start(box, flags)
    const counter = box.write('count.cjs', `require('fs').appendFileSync(${JSON.stringify(box.path('starts'))}, '.')`)
    host.env = { NODE_OPTIONS: `--require ${counter}` }
    await host.send('UserPromptSubmit')
    await host.stop()
    expect(box.exists('starts')).toBe(false)
    for (const permission_mode of ['default', 'auto']) {
      await host.call(`t-${permission_mode}`, DEBUG, { permission_mode })
      await host.launched(`t-${permission_mode}`, `a-${permission_mode}`, DEBUG)
      await host.start(`a-${permission_mode}`)
    }
    expect(box.read('starts')).toBe('..')
  },
)
