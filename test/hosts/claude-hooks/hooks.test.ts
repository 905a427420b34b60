import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { themeOf } from '../../adapters/claude-hooks/play.js'
import { CLAUDE, CLAUDE_BEFORE_MODS, type ClaudeOptions, dispatch, parts, sendMessage } from '../../rig/claude.js'
import { installHooks } from '../../rig/install-hooks.js'
import { createGate, until } from '../../rig/sandbox.js'
import { FOREGROUND, labelsOf, useClaude } from '../claude-plugin/helpers.js'

const TASKS = { explore: 'map the module', debug: 'root-cause the crash', docs: 'write the changelog' }
const themeFor = (index: number) => Object.keys(TASKS)[index % 3]
const taskFor = (index: number) => ({ description: TASKS[themeFor(index)] })

const DENY = JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny' } })

/** Someone else's hooks: they hold each event for up to 200 ms, and refuse the calls whose id ends in "no". */
const UNRULY = {
  type: 'command',
  command: `e=$(cat); sleep 0.$(($$ * 7 % 2))$(($$ * 13 % 10)); case $e in *'no"}'*) echo '${DENY}';; esac`,
}
const UNRULY_SETTINGS = {
  hooks: { PreToolUse: [{ matcher: 'Agent', hooks: [UNRULY] }], SubagentStart: [{ hooks: [UNRULY] }] },
}

async function useHooks(flags: string[], options: ClaudeOptions) {
  const claude = await useClaude({ plugin: false, ...options })
  await installHooks(claude.box, 'claude', flags)
  return claude
}

const countIdentities = (claude, part) => claude.model.first(part).heard.match(/You are \*\*/g)?.length

describe.each([
  ['the pinned version', CLAUDE],
  ['a version from before mods', CLAUDE_BEFORE_MODS],
])('on %s', (_, program) => {
  test.each([[[]], [['--name']]])(
    'with %j, 75 dispatches among jitter and refusals get no wrong name',
    async (flags) => {
      const rounds = parts(5, 'r').map((round) => parts(15, `${round}p`))
      const background = { run_in_background: true }
      const main = rounds.map((round) => [
        ...round.map((part, index) => dispatch(part, { ...taskFor(index), ...background })),
        dispatch(`${round[0]}no`, { description: 'audit the login for XSS', ...background }),
      ])
      for (const calls of main) calls.splice(2, 0, calls.pop())
      const env = { CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS: '100' }
      const claude = await useHooks(flags, { program, script: { main }, settings: UNRULY_SETTINGS, env })
      const outcome = await claude.headless()
      const names = rounds.flat().map((part) => claude.toldName(part))
      expect(new Set(names).size).toBe(75)
      expect(rounds.flat().map((part) => countIdentities(claude, part))).toEqual(Array(75).fill(1))
      // Under load a result may come too late to pair with, and the agent then has its role's theme.
      const allowed = (index: number) => (flags.length > 0 ? [themeFor(index % 15)] : [themeFor(index % 15), 'code'])
      expect(names.filter((name, index) => !allowed(index).includes(themeOf(name)))).toEqual([])
      expect(names.filter((name) => themeOf(name) !== 'code').length).toBeGreaterThan(37)
      expect(claude.model.first('r0p0no')).toBeUndefined()
      expect(claude.box.readJson(claude.box.ledger).security?.used ?? []).toEqual([])
      const { sessions } = JSON.parse((await claude.box.cli(['ls', '--all', '--json'])).stdout)
      expect(sessions[0].agents.map(({ name }) => name).sort()).toEqual(names.toSorted())
      if (flags.length > 0) {
        const labels = labelsOf(outcome)
        expect(rounds.flat().map((part) => labels[part].split(' ')[1])).toEqual(names)
      }
    },
  )

  test.each(['auto', 'plan'])('in %s mode, name mode has no dispatch refused', async (mode) => {
    // The older version asks a model of its own whether to block each call.
    const script = { main: [parts(3).map((part) => dispatch(part))], side: ['<severity>0</severity>'] }
    const claude = await useHooks(['--name'], { program, script })
    const { code } = await claude.headless('<<main>>', ['--permission-mode', mode])
    expect(Object.values(claude.model.last('main')?.results ?? {}).filter(({ isError }) => isError)).toEqual([])
    expect([code, new Set(parts(3).map((part) => claude.toldName(part) ?? expect.unreachable())).size]).toEqual([0, 3])
  })

  test.each(['default', 'acceptEdits', 'dontAsk', 'bypassPermissions'])(
    'in %s mode the nickname is an address',
    async (mode) => {
      // The host resumes an agent from its transcript, which it writes a moment after the agent has ended.
      const isWrittenDown = () => {
        const projects = join(claude.configFolder, 'projects')
        const paths = readdirSync(projects, { recursive: true, encoding: 'utf8' })
        return paths.some(
          (path) => /agent-\w+\.jsonl$/.test(path) && claude.box.read(join(projects, path)).includes('done a'),
        )
      }
      const followUp = () =>
        until(isWrittenDown).then(() => sendMessage(claude.toldName('a') as string, 'More. <<again>>'))
      const awaitReply = () => claude.model.heardFrom('again').then(() => 'done')
      const script = { main: [dispatch('a', FOREGROUND), followUp, awaitReply] }
      // Without IS_SANDBOX, root may not bypass permissions.
      const claude = await useHooks(['--name'], { program, script, env: { IS_SANDBOX: '1' } })
      await claude.headless('<<main>>', ['--permission-mode', mode])
      expect(claude.model.last('main')?.heard).toContain(`is named ${claude.toldName('a')}`)
      expect(claude.model.first('again')?.agentId).toBe(claude.model.first('a')?.agentId)
      expect(countIdentities(claude, 'again')).toBe(1)
    },
  )

  test('with the plugin too, each agent is named once, and where its mod loads no Node starts', async () => {
    const claude = await useHooks(['--name'], {
      program,
      plugin: true,
      script: { main: [parts(4).map((part) => dispatch(part))] },
    })
    const { box } = claude
    const counter = box.write('count.cjs', `require('fs').appendFileSync(${JSON.stringify(box.path('starts'))}, '.')`)
    box.env.NODE_OPTIONS = `--require ${counter}`
    await claude.headless()
    expect(parts(4).map((part) => countIdentities(claude, part))).toEqual([1, 1, 1, 1])
    expect(box.exists('starts')).toBe(program === CLAUDE_BEFORE_MODS)
    expect((await box.cli(['hook', 'status'])).stdout).toContain('names used: 4')
  })

  test('with teams on, the agent stays a subagent and the task tree shows its name', async () => {
    const gate = createGate()
    const script = { main: [dispatch('a', taskFor(1))], a: [() => gate.opened.then(() => 'found it')] }
    const claude = await useHooks(['--name'], { program, script, env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' } })
    const terminal = await claude.open()
    await terminal.say('<<main>>')
    const { agentId } = await claude.model.heardFrom('a')
    await terminal.waitFor(new RegExp(`◯ ${claude.toldName('a')} +🔍 root-cause the crash · \\d+s`))
    gate.open()
    await terminal.waitFor(/Agent "root-cause the crash" finished/)
    await expect
      .poll(() => claude.model.last('main')?.heard, { timeout: 30_000 })
      .toContain(`${claude.toldName('a')} is ${agentId}`)
  })

  test('a dropped name is told of on screen when the turn ends', async () => {
    const env = { NAMED_SUBAGENTS_FAULT_DROP_NAME: '1' }
    const claude = await useHooks(['--name'], { program, script: { main: [dispatch('a')] }, env })
    const terminal = await claude.open()
    await terminal.say('<<main>>')
    expect(await terminal.waitFor(/named-subagents: /)).toMatch(/named-subagents: Claude Code did not keep/)
  })
})

test.each([
  ['the disk is read-only', [], (state) => ['--ro-bind', state, state], ''],
  [
    'the disk is full',
    ['--name'],
    (state) => ['--size', '4096', '--tmpfs', state],
    'cat /dev/zero >"$0/filler" 2>/dev/null;',
  ],
])('where %s, the hooks with %j let every agent run and give one true notice', async (cause, flags, mount, fill) => {
  const claude = await useHooks(flags, { script: { main: [parts(4).map((part) => dispatch(part))] } })
  const { box } = claude
  const folder = dirname(box.write(join(box.home, '.local/state/kept'), ''))
  const run = [CLAUDE, '-p', '<<main>>', '--output-format', 'stream-json', '--verbose', '--permission-mode', 'default']
  const { code, stdout } = await box.run('bwrap', [
    '--dev-bind',
    '/',
    '/',
    ...mount(folder),
    'sh',
    '-c',
    `${fill} exec "$@"`,
    folder,
    ...run,
  ])
  expect(code).toBe(0)
  expect(parts(4).map((part) => claude.model.first(part)?.part)).toEqual(parts(4))
  expect(stdout.match(/named-subagents: .*?, so agents may run unnamed|named-subagents: .{40}/g)).toEqual([
    `named-subagents: The state folder ${box.state} cannot be written (${cause}), so agents may run unnamed`,
  ])
})
