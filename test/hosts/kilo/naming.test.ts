import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  installHooks,
  listFiles,
  readDiagnosis,
  readSessions,
  readStates,
  runHookCommand,
  writeThemes,
} from '../../rig/install-hooks.js'
import { prepareKilo } from '../../rig/kilo.js'
import { OpenCode, runShell, startTask } from '../../rig/opencode.js'
import { CLI, createGate, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

/** Kilo does much work at each start, and takes minutes for it on a busy machine. */
const SLOW_MS = 400_000

const TASKS = { explore: 'explore the codebase', debug: 'debug the crash', docs: 'write the docs' }

test(
  'in the terminal: three names agree, a failure and a cancellation are recorded, and only the session renames itself',
  async () => {
    const fanOut = Object.entries(TASKS).map(([part, description]) => startTask(part, { description }))
    const kilo = await prepareKilo(useSandbox(), {
      script: {
        main: [fanOut, { name: 'rename_session', id: 'call_title', input: { title: 'billing' } }],
        explore: [runShell(`node ${CLI} rename mine`, 'call_rename')],
        second: [[startTask('failing', { description: 'zebra' }), startTask('slow', { description: 'yak' })]],
        failing: [{ error: 'no' }],
        slow: [() => createGate().opened],
      },
    })
    const { box, model } = kilo
    await kilo.install()
    await box.cli(['setup', '--install-default-agent-permissions'])
    writeThemes(box, { zebra: ['Nile'], yak: ['Volga'] })
    const terminal = await kilo.open()
    await terminal.say('<<main>>')
    const screen = await terminal.waitFor(/done main/, 150_000)

    const [session] = readSessions(box)
    expect(session).toMatchObject({ host: 'kilo', id: model.first('main').sessionId })
    expect(new Set(session.agents.map(({ name }) => name)).size).toBe(3)
    for (const [part, task] of Object.entries(TASKS)) {
      const { name } = session.agents.find(({ id }) => id === model.first(part).sessionId)
      expect(model.toldNames(part)).toEqual([name])
      expect(screen).toContain(`${name} · ${task}`)
      expect(model.last('main').results[`call_${part}`]).toContain(`<task_result>\n[${name}]\ndone ${part}`)
    }
    expect(model.last('explore').results.call_rename).toContain('A subagent is not its session')

    await terminal.say('<<second>>')
    await model.heardFrom('slow')
    await until(() => readStates(box).Nile === 'failed')
    await terminal.press('Escape')
    await terminal.waitFor(/again to interrupt/)
    await terminal.press('Escape')
    await until(() => readStates(box).Volga === 'stopped')

    expect(model.last('main').results.call_title).toContain('"ok":true')
    expect([readSessions(box)[0].title, await terminal.title()]).toEqual([
      'billing',
      expect.stringContaining('billing'),
    ])
  },
  SLOW_MS,
)

test(
  "Kilo with OpenCode's plugin stays apart from OpenCode, resumes by nickname, and tells who what an agent did",
  async () => {
    const box = useSandbox()
    const write = { name: 'write', input: { filePath: box.path('new.txt'), content: 'a\nb\n' } }
    const script = {
      main: [startTask('first', { description: 'zebra' }), startTask('again', { task_id: 'Nile' })],
      first: [write],
    }
    const kilo = await prepareKilo(box, { script })
    const opencode = await OpenCode.prepare(box, { script: { main: [startTask('other', { description: 'yak' })] } })
    await installHooks(box, 'opencode', ['--settings', join(kilo.configFolder, 'kilo.json')])
    await opencode.install(['--user'])
    writeThemes(box, { zebra: ['Nile'], yak: ['Volga'] })
    await kilo.headless()
    // As in a shell of Kilo's.
    await box.run(opencode.program, ['run', '<<main>>'], { env: { KILO: '1', KILO_PID: '1' } })

    const { sessions } = JSON.parse((await box.cli(['ls', '--all', '--json'])).stdout)
    const names = sessions.map(({ host, agents }) => [host, agents.map(({ name }) => name)])
    expect(Object.fromEntries(names)).toEqual({ kilo: ['Nile'], opencode: ['Volga'] })
    expect(kilo.model.first('again').sessionId).toBe(kilo.model.first('first').sessionId)
    const { stdout } = await box.cli(['who', 'Nile', '--report'])
    expect(stdout).toContain('new.txt')
    expect(stdout).toMatch(/done first[\s\S]+done again/)

    expect(await readDiagnosis(box, 'kilo')).toEqual([
      `PASS Kilo 7.7.7 (${kilo.program})`,
      `PASS agents are named by the plugin in ${kilo.plugin}`,
    ])
    await runHookCommand(box, 'uninstall', 'kilo')
    expect(listFiles(join(kilo.configFolder, 'plugins'))).toEqual([])
    expect(box.exists(opencode.plugin)).toBe(true)
  },
  SLOW_MS,
)
