import { describe, expect, test } from 'vitest'
import { themeOf } from '../adapters/claude-hooks/play.js'
import { readSessions, runHookCommand } from '../rig/install-hooks.js'
import type { Sandbox } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'
import { readReleasedSettings, restoreReleasedState } from './release.js'

const LIVE_SESSION = '22222222-2222-4222-8222-222222222222'

/** A process that is no ancestor of the CLI, which would otherwise count as its agent. */
const startHost = (box: Sandbox) => box.start('sleep', ['120']).pid
const ask = async (box: Sandbox, words: string) => JSON.parse((await box.cli([...words.split(' '), '--json'])).stdout)

/** Sends one session's events through the commands that the release installed. */
function openSession(box: Sandbox, settings, id: string, hostPid?: number) {
  const { hooks } = readReleasedSettings(settings)
  const env = hostPid ? { CLAUDE_PID: String(hostPid), CLAUDE_CODE_SESSION_ID: id } : {}
  return async (event: string, fields: object = {}) => {
    const input = JSON.stringify({ session_id: id, cwd: box.project, hook_event_name: event, ...fields })
    const { code, stdout, stderr } = await box.run('sh', ['-c', hooks[event][0].hooks[0].command], { input, env })
    expect([code, stderr]).toEqual([0, ''])
    expect(stdout).not.toContain('named-subagents:')
    return JSON.parse(stdout || '{}').hookSpecificOutput
  }
}

const toldName = (text: string) => /You are \*\*(.+?)\*\*/.exec(text)?.[1]

describe.skipIf(process.platform === 'win32')('after an upgrade from release 1.0.0', () => {
  test('its whole state opens, and each command answers at least what the release answered', async () => {
    const box = useSandbox()
    const answers = restoreReleasedState(box, startHost(box))
    expect(Object.keys(answers)).toHaveLength(5)
    for (const [words, answer] of Object.entries(answers)) expect(await ask(box, words), words).toMatchObject(answer)
    expect((await ask(box, 'stats')).totals).toMatchObject({ used: 5, retired: 1, total_allocated: 5 })
    const { stdout } = await box.cli(['doctor', '--json'], { env: { PATH: box.project } })
    const failures = JSON.parse(stdout).checks.filter(
      ({ status, check }) => status === 'FAIL' && !/selftest/.test(check),
    )
    expect(failures).toEqual([])
    expect(await box.cli(['approve'])).toMatchObject({ code: 0, stdout: expect.stringContaining('"asked for"') })
  })

  test('its sessions go on where they were, through the hooks that it installed', async () => {
    const box = useSandbox()
    const hostPid = startHost(box)
    restoreReleasedState(box, hostPid)
    const before = (await ask(box, 'ls --all')).sessions
    const live = openSession(box, 'claude-context', LIVE_SESSION, hostPid)
    const waiting = await live('SubagentStart', { agent_id: 'a2', agent_type: 'general-purpose' })
    expect(themeOf(toldName(waiting.additionalContext))).toBe('docs')
    expect(await live('UserPromptSubmit')).toMatchObject({
      sessionTitle: 'upload audit',
      additionalContext: expect.stringMatching(/Argus.*a1/),
    })

    const drawElsewhere = async (id: string, description: string) => {
      const tool_input = { description, prompt: 'Go on.', subagent_type: 'general-purpose' }
      const call = { permission_mode: 'default', tool_name: 'Agent', tool_use_id: 'toolu', tool_input }
      return (await openSession(box, 'claude-name', id, startHost(box))('PreToolUse', call)).updatedInput.name
    }
    expect(await drawElsewhere('b', 'translate the guide')).toBe('Ogham')
    const whilePinIsHeld = await drawElsewhere('c', 'check for XSS vulnerabilities')
    expect([whilePinIsHeld === 'Argus', themeOf(whilePinIsHeld)]).toEqual([false, 'security'])
    await live('SubagentStop', { agent_id: 'a1', agent_type: 'general-purpose' })
    expect(await drawElsewhere('d', 'check for XSS vulnerabilities')).toBe('Argus')

    const codex = openSession(box, 'codex', before.find(({ host }) => host === 'codex').id)
    const followUp = { tool_name: 'collaborationfollowup_task', tool_input: { target: 'debug_the_crash' } }
    expect((await codex('PreToolUse', followUp)).updatedInput).toEqual({ target: '/root/akechi_debug_the_crash' })

    const gemini = openSession(box, 'gemini', 'e')
    const invocation = {
      tool_name: 'invoke_agent',
      tool_input: { agent_name: 'generalist', prompt: 'Write unit tests.' },
    }
    expect(themeOf(toldName((await gemini('BeforeTool', invocation)).tool_input.prompt))).toBe('test')

    const listNames = (sessions) => sessions.flatMap(({ agents }) => agents.map(({ id, name }) => `${id} ${name}`))
    expect(listNames(readSessions(box))).toEqual(expect.arrayContaining(listNames(before)))
    expect(box.readJson(box.ledger).explore).toMatchObject({ used: ['Masudi'], retired: ['Tasman'] })
  })

  test.each([
    ['claude-context', 'claude', []],
    ['claude-name', 'claude', ['--name']],
    ['codex', 'codex', []],
    ['gemini', 'gemini', []],
  ] as const)('an install replaces the settings of %s, and an uninstall removes them', async (name, host, flags) => {
    const box = useSandbox()
    for (const file of ['old.json', 'removed.json']) box.write(file, readReleasedSettings(name))
    for (const file of ['old.json', 'new.json'])
      await runHookCommand(box, 'install', host, [...flags, '--settings', file])
    expect(box.readJson('old.json')).toEqual(box.readJson('new.json'))
    await runHookCommand(box, 'uninstall', host, ['--settings', 'removed.json'])
    expect(box.exists('removed.json')).toBe(false)
  })
})
