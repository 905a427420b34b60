import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Claude, dispatch } from '../rig/claude.js'
import { Codex, callFromScript, spawnAgent } from '../rig/codex.js'
import { installHooks, readAllState } from '../rig/install-hooks.js'
import { createGate, type Sandbox, until } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

const json = async (box: Sandbox, ...args: string[]) => JSON.parse((await box.cli([...args, '--json'])).stdout)
const listAgents = async (box: Sandbox, ...flags: string[]) =>
  (await json(box, 'ls', ...flags)).sessions.flatMap(({ agents }) => agents)

async function openClaude(box: Sandbox, script: object, plugin: boolean) {
  const settings = { permissions: { allow: ['Edit', 'Write'] } }
  const claude = await Claude.prepare(box, { script, plugin, settings, env: { CLAUDE_CODE_FORK_SUBAGENT: '0' } })
  await box.run('git', ['init', '-q'])
  if (!plugin) await installHooks(box, 'claude')
  return claude
}

const claudeHost = (plugin: boolean) => ({
  prepare: (box, script) => openClaude(box, script, plugin),
  start: (part) => dispatch(part, { run_in_background: false }),
  write: (file_path, content) => [{ name: 'Write', input: { file_path, content } }],
  edit: (file_path, old_string, new_string) => [
    { name: 'Read', input: { file_path } },
    { name: 'Edit', input: { file_path, old_string, new_string } },
  ],
  ask: { name: 'Bash', input: { command: 'touch asked' } },
  prompt: /Do you want to proceed/,
  tool: 'Bash',
  usage: { input: 1200, output: 40 },
  hasCost: plugin,
  isPlugin: plugin,
  hasCommand: plugin,
})

/** How each host's model does the same few things. `usage` is what the scripted model reports for one response. */
const HOSTS = {
  'Claude Code with the plugin': claudeHost(true),
  'Claude Code with command hooks': claudeHost(false),
  Codex: {
    async prepare(box, script) {
      const codex = await Codex.prepare(box, { script })
      await codex.install()
      const flags = ['--no-daemon', '-s', 'danger-full-access', '-a', 'on-request']
      box.write(join(codex.home, 'rules/default.rules'), 'prefix_rule(pattern=["touch"], decision="prompt")\n')
      return { model: codex.model, open: () => codex.open(flags) }
    },
    start: spawnAgent,
    write: (path, content) => [
      callFromScript('apply_patch', patch(`Add File: ${path}\n${mark('+', content.trimEnd())}`)),
    ],
    edit: (path, before, after) => [
      callFromScript('apply_patch', patch(`Update File: ${path}\n@@\n-${before}\n${mark('+', after)}`)),
    ],
    ask: callFromScript('exec_command', { cmd: 'touch asked' }),
    prompt: /Would you like to run/,
    tool: 'Bash',
    usage: { input: 9, output: 1 },
  },
}

const WARNING = /named-subagents: \w+ and \w+ both[\s\S]+shared\.txt/

const patch = (body: string) => `*** Begin Patch\n*** ${body}\n*** End Patch`
const mark = (sign: string, text: string) => text.replace(/^/gm, sign)
const after = (gate, reply) => () => gate.opened.then(() => reply)

describe.each(Object.entries(HOSTS))('in %s', (title, host) => {
  test('each agent is credited with its own work, one that is asked about shows as waiting, and Esc shows', async () => {
    const box = useSandbox()
    const shared = box.write('shared.txt', 'one\nkept\ntwo\n')
    const [hasEdited, mayEnd, never] = [createGate(), createGate(), createGate()]
    const [firstOfB, ...restOfB] = [
      ...host.write(join(box.project, 'b.txt'), 'secret\n'),
      ...host.edit(shared, 'two', '2'),
    ]
    // Codex's parent does not wait for its agents by itself.
    const onceAllEnded = async () => {
      await mayEnd.opened
      await until(async () => (await listAgents(box, '--running')).length === 0)
      return 'done main'
    }
    const script = {
      main: [[host.start('a'), host.start('b'), host.start('f')], onceAllEnded],
      a: [
        ...host.write(join(box.project, 'a.txt'), 'secret\nsecret\n'),
        ...host.edit(shared, 'one', '1\n1b'),
        async () => {
          hasEdited.open()
          await mayEnd.opened
          return 'report of a\nwith a second line'
        },
      ],
      b: [after(hasEdited, firstOfB), ...restOfB, host.ask, after(mayEnd, 'report of b')],
      f: [{ error: 'the scripted fault' }],
      again: [host.start('e'), after(never, 'never')],
      e: [after(never, 'never')],
    }
    const program = await host.prepare(box, script)
    const { model } = program
    const nameOf = (part) => /You are \*\*(.+?)\*\*(?![\s\S]*You are \*\*)/.exec(model.first(part).heard)[1]
    const terminal = await program.open()
    await terminal.say('<<main>>')

    await terminal.waitFor(host.prompt)
    const [a, b] = ['a', 'b'].map(nameOf)
    if (host.isPlugin) await terminal.waitFor(WARNING)
    if (host.saysWhoAsks) await terminal.waitFor(new RegExp(`${b} asks to use ${host.tool}`))
    await until(
      async () => (await listAgents(box, '--waiting')).length > 0,
      async () => (await box.cli(['ls'])).stdout,
    )
    expect(await listAgents(box, '--waiting')).toMatchObject([{ name: b, waiting: { tool: host.tool } }])
    const listing = (await box.cli(['ls'])).stdout
    expect(listing).toMatch(new RegExp(`^WAITING FOR YOU\n! .*${b} +permission for ${host.tool}`))
    await terminal.press('Enter')
    await until(() => box.exists(join(box.project, 'asked')))
    await until(
      async () => (await json(box, 'ls', '--waiting')).sessions.length === 0,
      async () => (await box.cli(['ls'])).stdout,
    )
    if (host.isPlugin) await terminal.waitFor((screen) => !screen.includes('asks to use'))
    const describeAgent = async (name, ...flags) => (await json(box, 'who', name, ...flags)).agents[0]
    await until(async () => (await describeAgent(b)).files?.length === 2)
    expect(await describeAgent(b)).toMatchObject({ state: 'running', model: expect.any(String) })

    mayEnd.open()
    if (!host.isPlugin) await terminal.waitFor(WARNING)
    await terminal.waitFor(/done main/)
    const tokensOf = (part) => ({
      input: host.usage.input * script[part].length,
      output: host.usage.output * script[part].length,
      cached: 0,
    })
    await until(
      async () =>
        (await describeAgent(a)).tokens?.input === tokensOf('a').input &&
        (await describeAgent(b)).tokens?.input === tokensOf('b').input,
      async () => JSON.stringify(await describeAgent(b)),
    )
    expect(await describeAgent(a, '--report')).toMatchObject({
      state: 'completed',
      tokens: tokensOf('a'),
      cost_usd: host.hasCost ? expect.any(Number) : null,
      worktree: box.project,
      files: [
        { path: join(box.project, 'a.txt'), added: 2, removed: 0 },
        { path: shared, added: 2, removed: 1 },
      ],
      report: 'report of a\nwith a second line',
    })
    expect(await describeAgent(b)).toMatchObject({
      tokens: tokensOf('b'),
      files: [{ added: 1 }, { path: shared, added: 1, removed: 1 }],
    })
    expect(await describeAgent(nameOf('f'))).toMatchObject({
      state: 'failed',
      failure: expect.stringContaining('the scripted fault'),
      tokens: null,
    })
    const editorsOf = async (path) => (await json(box, 'who', path)).agents.map(({ name }) => name)
    expect([await editorsOf('a.txt'), await editorsOf('b.txt'), await editorsOf('shared.txt')]).toEqual([
      [a],
      [b],
      [b, a],
    ])
    expect(readAllState(box)).not.toMatch(/secret|report of|touch/)

    if (host.hasCommand) {
      await terminal.say(`/names who ${a}`)
      await terminal.waitFor(/shared\.txt +\+2 -1\s+report +report of a/)
      await terminal.say('/names who shared.txt')
      await terminal.waitFor(new RegExp(`${b} .* \\+1 -1 .*\n.*${a} .* \\+2 -1 `))
    }

    // Codex's parent does not wait in a call that Esc could cancel.
    if (title === 'Codex') return
    await terminal.say('<<again>>')
    await model.heardFrom('e')
    await until(async () => (await listAgents(box, '--running')).length === 1)
    await terminal.press('Escape')
    await until(
      async () => (await describeAgent(nameOf('e'))).state === 'stopped',
      () => terminal.screen(),
    )
  }, 180_000)
})

test('in auto mode the report is the one handed back, and a headless run has recorded it all when it exits', async () => {
  const box = useSandbox()
  const handBack = { name: 'SubagentHandback', input: { message: 'the real report' } }
  const write = { name: 'Write', input: { file_path: join(box.project, 'a.txt'), content: 'one\n' } }
  const claude = await Claude.prepare(box, {
    script: { main: [dispatch('a', { run_in_background: false })], a: [write, handBack] },
  })
  await claude.headless('<<main>>', ['--permission-mode', 'auto'])
  expect(claude.model.last('main').heard).toContain('the real report')
  expect((await json(box, 'who', claude.toldName('a'))).agents).toMatchObject([
    { report: 'the real report', files: [{ added: 1 }], cost_usd: expect.any(Number) },
  ])
  expect((await json(box, 'who', 'a.txt')).agents).toHaveLength(1)
})

test('with activity off nothing is recorded, and /names pin keeps the link and mode of that config', async () => {
  const box = useSandbox()
  const real = box.write('../dotfiles/config.json', '{ "activity": false }\n')
  fs.chmodSync(real, 0o640)
  fs.mkdirSync(dirname(box.config), { recursive: true })
  fs.symlinkSync(real, box.config)
  const write = { name: 'Write', input: { file_path: join(box.project, 'a.txt'), content: 'one\n' } }
  const claude = await openClaude(box, { main: [dispatch('a', { run_in_background: false })], a: [write] }, true)
  await claude.headless()
  expect(box.exists(write.input.file_path)).toBe(true)
  expect(readAllState(box)).not.toContain('a.txt')
  expect((await json(box, 'who', claude.toldName('a'))).agents).toMatchObject([{ files: [{ added: 1 }] }])

  await claude.headless('/names pin hudso')
  expect(box.readJson(real)).toEqual({ activity: false, pins: { explore: 'Hudson' } })
  expect([fs.lstatSync(box.config).isSymbolicLink(), fs.statSync(real).mode & 0o777]).toEqual([true, 0o640])
})
