import { expect, test } from 'vitest'
import { readAuditLog } from '../../core/rename/world.js'
import { Copilot, type CopilotOptions, runShell, startTask } from '../../rig/copilot.js'
import {
  breakConfig,
  installHooks,
  readAllState,
  readSessions,
  readStates,
  writeThemes,
} from '../../rig/install-hooks.js'
import { CLI, createGate, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

const TASKS = { explore: 'explore the codebase', debug: 'debug the crash', docs: 'write the docs' }
const FAN_OUT = Object.entries(TASKS).map(([part, description]) => startTask(part, { description }))
const THEMES = { zebra: ['Nile'], yak: ['Volga'], emu: ['Rhine'], gnu: ['Seine'], owl: ['Thames'] }

async function useCopilot(options: CopilotOptions) {
  const copilot = await Copilot.prepare(useSandbox(), options)
  await copilot.install()
  writeThemes(copilot.box, THEMES)
  return copilot
}

/** The arguments of a call, as the parent's history replays them. */
function argumentsOf({ body }, id) {
  const calls = body.messages.flatMap((message) => message.tool_calls ?? [])
  return JSON.parse(calls.find((call) => call.id === id).function.arguments)
}

const list = async (box) => JSON.parse((await box.cli(['ls', '--json'])).stdout).sessions

test('in the terminal: three names agree, a prompt for permission says whose it is, and Esc is seen', async () => {
  const copilot = await useCopilot({
    script: {
      main: [FAN_OUT],
      ask: [startTask('asker', { description: 'zebra' })],
      asker: [runShell('touch made')],
      last: [startTask('slow', { description: 'yak', mode: 'background' }), 'waiting'],
      slow: [() => createGate().opened],
    },
  })
  const { box, model } = copilot
  const terminal = await copilot.open()
  await terminal.say('<<main>>')
  const screen = await terminal.waitFor(/done main/)

  const [session] = readSessions(box)
  expect(session).toMatchObject({ host: 'copilot', project: box.project })
  expect(new Set(session.agents.map(({ name }) => name)).size).toBe(3)
  for (const [part, task] of Object.entries(TASKS)) {
    const agent = session.agents.find((other) => other.task === task)
    expect(agent).toMatchObject({ category: part, role: 'general-purpose', state: 'completed' })
    expect(model.toldNames(part)).toEqual([agent.name])
    expect(model.first(part).heard).toContain(`<<${part}>>\n\nYou are **${agent.name}**`)
    expect(screen).toContain(`${agent.name} · ${task}`)
    expect(model.last('main').results[`call_${part}`]).toBe(`[${agent.name}]\ndone ${part}`)
    expect(argumentsOf(model.last('main'), `call_${part}`).name).toBe('worker')
  }

  await terminal.say('/rename billing: lead')
  await terminal.waitFor(/Session renamed/)
  await terminal.say('<<ask>>')
  await terminal.waitFor(/Do you want to run/)
  await until(async () => /Nile.*waiting/.test((await box.cli(['ls'])).stdout))
  await terminal.waitFor(/Nile asks to use shell · zebra/)
  await terminal.press('Enter')
  await terminal.waitFor(/done ask\b/)
  expect((await list(box))[0].title).toBe('billing: lead')

  await terminal.say('<<last>>')
  await model.heardFrom('slow')
  await terminal.waitFor(/esc esc stop agents/)
  await terminal.press('C-c')
  await until(async () =>
    (await list(box))[0].agents.some(({ name, state }) => name === 'Volga' && state === 'stopped'),
  )
  await terminal.close()
  await until(() => readStates(box).Volga === 'stopped')
  expect(readAllState(box)).not.toMatch(/Go on|<</)
})

test('failed, refused and nested calls are told apart, a nickname is an address, and JSON arrives untouched', async () => {
  const copilot = await useCopilot({
    script: {
      main: [
        [
          startTask('parent', { description: 'zebra' }),
          startTask('failing', { description: 'emu' }),
          startTask('unknown', { description: 'gnu', agent_type: 'nobody' }),
        ],
        startTask('behind', { description: 'owl', mode: 'background' }),
        { name: 'read_agent', input: { agent_id: 'Thames', wait: true } },
        { name: 'write_agent', input: { agent_ids: ['thames'], message: '<<again>>' } },
        { name: 'read_agent', id: 'call_read', input: { agent_id: 'Thames', wait: true } },
        runShell(`node ${CLI} rename mine`, 'call_own'),
      ],
      parent: [startTask('child', { description: 'yak' }), '{"ok":true}'],
      child: [
        () => ({ name: 'create', input: { path: copilot.box.path('new.txt'), file_text: 'a\nb\n' } }),
        runShell(`node ${CLI} rename mine`, 'call_rename'),
        runShell(`node ${CLI} permissions grant default agent.rename`, 'call_grant'),
      ],
      failing: [{ error: 'no such luck' }],
    },
  })
  const { box, model } = copilot
  await box.cli(['setup', '--install-default-agent-permissions'])
  expect((await copilot.headless('<<main>>', ['--allow-all'])).code).toBe(0)

  const [{ id, agents, endedAt }] = readSessions(box)
  expect(readStates(box)).toEqual({ Nile: 'completed', Volga: 'completed', Rhine: 'failed', Thames: 'completed' })
  expect(agents.find(({ name }) => name === 'Volga').parentId).toBe(agents.find(({ name }) => name === 'Nile').id)
  expect(endedAt).toBeTypeOf('number')
  const last = model.last('main')
  expect(last.results.call_parent).toBe('{"ok":true}')
  expect(argumentsOf(last, 'call_parent').description).toBe('🌊 Nile · zebra')
  expect(last.results.call_read).toContain('[Thames]\ndone again')

  expect(last.results.call_own).toContain('Renaming is unsupported in Copilot CLI')
  expect(model.last('child').results.call_rename).toContain('A subagent is not its session')
  expect(model.last('child').results.call_grant).toContain('Only the human')
  const byAgents = (await readAuditLog(box)).filter(({ caller }) => caller.kind === 'agent')
  expect(byAgents.map(({ caller_conv }) => caller_conv)).toEqual([id, id, id])

  const { stdout } = await box.cli(['who', 'Volga'])
  for (const fact of ['new.txt', 'scripted-model', 'done child']) expect(stdout).toContain(fact)
  expect((await box.cli(['who', 'Rhine'])).stdout).toContain('no such luck')
})

test("with our hooks twice over, Claude Code's too and a broken config, each agent is named once, with one notice", async () => {
  const copilot = await useCopilot({ script: { main: [FAN_OUT] } })
  const { box, model } = copilot
  await copilot.install(['--project', '.'])
  await installHooks(box, 'claude', ['--project', '.', '--name'])
  breakConfig(box)
  const { code, stdout } = await copilot.headless()
  expect(code).toBe(0)
  const names = Object.keys(TASKS).flatMap((part) => model.toldNames(part))
  expect(readSessions(box).map(({ host }) => host)).toEqual(['copilot'])
  expect(Object.keys(readStates(box)).sort()).toEqual(names.sort())
  expect(stdout.match(/\w+(?= · (?:explore|debug|write) the)/g).sort()).toEqual(names)
  expect(model.last('main').results.call_docs).toBe(`[${model.toldName('docs')}]\ndone docs`)
  expect(stdout.match(/named-subagents: /g), stdout).toHaveLength(1)
})

test('a hook that crashes denies no dispatch', async () => {
  const copilot = await useCopilot({ script: { main: [startTask('plain')] } })
  const { box, model } = copilot
  const broken = box.write('../broken.cjs', 'process.exit(1)')
  box.write(copilot.hooks, box.read(copilot.hooks).replaceAll(CLI.replace('cli.cjs', 'hook-copilot.cjs'), broken))
  await copilot.headless()
  expect(model.last('main').results.call_plain).toBe('done plain')
})
