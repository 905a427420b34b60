import fs from 'node:fs'
import { expect, test } from 'vitest'
import { readAllState, writeThemes } from '../../rig/install-hooks.js'
import { prepareKilo } from '../../rig/kilo.js'
import { OpenCode, runShell, startTask } from '../../rig/opencode.js'
import { createGate, type Sandbox, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

const HOSTS = [
  ['OpenCode', (box, options) => OpenCode.prepare(box, options)],
  ['Kilo', prepareKilo],
] as const

const THEMES = { zebra: ['Nile'], yak: ['Volga'], emu: ['Rhine'], gnu: ['Seine'] }

const json = async (box: Sandbox, ...args: string[]) => JSON.parse((await box.cli([...args, '--json'])).stdout)
const who = async (box: Sandbox, ...args: string[]) => (await json(box, 'who', ...args)).agents?.[0]
const whoUntil = (box: Sandbox, name: string, isSo: (agent) => unknown) =>
  until(
    () => who(box, name).then((agent) => agent && isSo(agent) && agent),
    async () => JSON.stringify(await who(box, name)),
  )
const after = (gate, reply) => () => gate.opened.then(() => reply)
const edit = (filePath, oldString, newString) => ({ name: 'edit', input: { filePath, oldString, newString } })

/** The host accepts a message before it has stored it. This plugin leaves a file once it has stored our last part. */
const watchForMessage = (signal: string) => `
  import fs from 'node:fs'
  export const Watcher = async () => ({
    async event({ event }) {
      if (event.properties?.part?.text?.startsWith('The user sent this')) fs.writeFileSync(${JSON.stringify(signal)}, '')
    },
  })`

test.each(HOSTS)(
  'in %s, the person sees who asks, who is stuck and who changed what, and messages and stops agents by name',
  async (_, prepare) => {
    const box = useSandbox()
    const [mayAsk, mayGoOn] = [createGate(), createGate()]
    const shared = box.write('shared.txt', '\t\tone\r\n\t\tkept\r\n\t\ttwo\r\n')
    const script = {
      main: [
        Object.keys(THEMES).map((theme) =>
          startTask(theme, { description: theme, ...(theme === 'gnu' && { subagent_type: 'brief' }) }),
        ),
        {
          name: 'question',
          input: {
            questions: [{ question: 'Is that all?', header: 'All', options: [{ label: 'Yes', description: 'It is' }] }],
          },
        },
        { name: 'write', input: { filePath: 'main.txt', content: 'by the main agent\n' } },
      ],
      zebra: [
        edit('shared.txt', 'one', 'first by Nile'),
        runShell('touch asked-1'),
        ...[1, 2].map((code) => runShell(`sh -c "exit ${code}"`)),
        { name: 'no_such_tool', input: {} },
        after(mayGoOn, { name: 'glob', input: { pattern: '*' } }),
      ],
      yak: [after(mayAsk, edit(shared, 'two', 'second by Volga')), runShell('touch asked-2'), runShell('sleep 600')],
      emu: [{ error: 'the scripted fault' }],
      gnu: [{ name: 'glob', input: { pattern: '*' } }, 'I ran out of steps'],
      steered: ['report of Nile\nwith a second line'],
    }
    const settings = {
      permission: { bash: { '*': 'allow', 'touch *': 'ask' } },
      agent: { brief: { mode: 'subagent', description: 'Has two steps', steps: 2 } },
    }
    const host = await prepare(box, { script, settings })
    const { model } = host
    await host.install()
    writeThemes(box, THEMES)
    const stored = `${box.home}/stored`
    box.write(`${host.configFolder}/plugins/watcher.js`, watchForMessage(stored))
    const terminal = await host.open()
    await terminal.say('<<main>>')

    await terminal.waitFor(/Nile asks to use bash[\s\S]+Permission required/, 150_000)
    mayAsk.open()
    const both = await terminal.waitFor(/Waiting for you: Nile, Volga[\s\S]+shared\.txt/)
    expect(both).not.toContain('asks to use')
    for (const name of ['Nile', 'Volga']) await whoUntil(box, name, ({ waiting }) => waiting?.tool === 'bash')
    await terminal.press('Enter')
    const last = await terminal.waitFor(/asks to use bash[\s\S]+\$ touch asked/)
    expect(/(\w+) asks to use[\s\S]+\$ touch asked-(\d)/.exec(last).slice(1).join()).toMatch(/^(?:Nile,1|Volga,2)$/)
    await terminal.press('Enter')
    await terminal.waitFor((screen) => !/asks to use|Permission required/.test(screen))

    await model.heardFrom('zebra', 5)
    expect(
      await whoUntil(box, 'Nile', (agent) => agent.failures_in_a_row === 3 && agent.tokens.input === 500),
    ).toMatchObject({
      doing: null,
      waiting: null,
      cost_usd: expect.any(Number),
    })
    await model.heardFrom('yak', 2)
    await whoUntil(
      box,
      'Volga',
      (agent) => agent.doing?.tool === 'bash' && !agent.waiting && agent.failures_in_a_row === 0,
    )
    expect((await box.cli(['ls'])).stdout).toMatch(/Nile.*3 failed in a row/)

    await terminal.say('/names @Nile @Nlie stop that')
    await terminal.waitFor(/Nothing was done/)
    box.write('notes.txt', 'an attached note')
    await terminal.type('/names @nile read @notes')
    await terminal.waitFor(/notes\.txt/)
    await terminal.press('Tab')
    await terminal.say('!`touch ran` <<steered>>')
    await terminal.waitFor(/Sent to Nile\./)
    await terminal.say('/names stop Volga')
    await terminal.waitFor(/Stopped Volga\./)
    await until(() => box.exists(stored))
    mayGoOn.open()
    await terminal.waitFor(/Is that all\?/)
    expect(model.first('steered')).toMatchObject({
      sessionId: model.first('zebra').sessionId,
      tools: model.first('zebra').tools,
    })
    expect(model.first('steered').heard).toMatch(/read @notes\.txt +!`touch ran`[\s\S]+an attached note/)
    expect(box.exists('ran')).toBe(false)
    expect(model.last('main').results.call_zebra).toContain('[Nile]\nreport of Nile')
    expect(model.last('main').heard).not.toMatch(/stop that|steered|stop Volga/)
    await until(async () => (await json(box, 'ls')).sessions[0].waiting)
    await terminal.press('Enter')
    await terminal.waitFor(/done main/)
    expect(
      await until(async () => (await json(box, 'ls')).sessions.find(({ idle_since }) => idle_since)),
    ).toMatchObject({ waiting: null })

    await terminal.say('/names @Nile <<later>>')
    await whoUntil(box, 'Nile', ({ state, tokens }) => state === 'completed' && tokens.input === 800)
    expect(await who(box, 'Nile', '--report')).toMatchObject({
      tokens: { input: 800, output: 80, cached: 0 },
      worktree: box.project,
      files: [{ path: shared, added: 1, removed: 1 }],
      report: 'report of Nile\nwith a second line',
      replies: ['done later'],
    })
    expect(await who(box, 'Volga')).toMatchObject({ state: 'stopped' })
    expect(await who(box, 'Rhine')).toMatchObject({
      state: 'failed',
      failure: expect.stringContaining('the scripted fault'),
      tokens: null,
    })
    expect(await who(box, 'Seine')).toMatchObject({ state: 'failed', limit: 'step limit' })
    expect((await json(box, 'who', 'main.txt')).sessions).toHaveLength(1)
    expect((await json(box, 'blame', 'shared.txt')).lines.map(({ name }) => name)).toEqual(['Nile', null, 'Volga'])
    expect((await box.cli(['diff', 'Nile'])).stdout).toContain('-\t\tone\r\n+\t\tfirst by Nile\r\n')
    expect(readAllState(box)).not.toMatch(/report of|touch|sleep|attached/)
  },
  400_000,
)

test.each(HOSTS)(
  'in %s, a patch that half applies, replaces, moves or deletes is recorded as it happened, through a link too',
  async (_, prepare) => {
    const box = useSandbox()
    const patch = (...lines: string[]) => ({
      name: 'apply_patch',
      input: { patchText: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') },
    })
    const files = {
      'packages/ui/half.txt': '  old\n',
      'over.txt': '1\n2\n3\n',
      'from.txt': '  a\n  b\n',
      'gone.txt': 'x\n',
      'same.txt': 'same\n',
      blocker: '',
    }
    for (const [path, text] of Object.entries(files)) box.write(path, text)
    fs.symlinkSync('packages/ui', box.path('ui'))
    const zebra = [
      patch('*** Update File: ui/half.txt', '@@', '-  old', '+  new', '*** Add File: blocker/never.txt', '+never'),
      patch('*** Update File: same.txt', '@@', '-absent', '+never'),
      patch('*** Add File: over.txt', '+only', '*** Add File: same.txt', '+same', '*** Delete File: gone.txt'),
      patch('*** Update File: from.txt', '*** Move to: to.txt', '@@', '   a', '-  b', '+  c'),
    ]
    const host = await prepare(box, {
      script: { main: [startTask('zebra', { description: 'zebra' })], zebra },
      model: 'gpt-5',
    })
    await host.install()
    writeThemes(box, THEMES)
    await host.headless()

    expect([box.read('ui/half.txt'), box.exists('blocker/never.txt')]).toEqual(['  new\n', false])
    expect((await who(box, 'Nile')).files).toMatchObject([
      { path: box.path('packages/ui/half.txt'), added: 1, removed: 1 },
      { path: box.path('over.txt'), added: 1, removed: 3 },
      { path: box.path('gone.txt'), added: 0, removed: 1 },
      { path: box.path('to.txt'), added: 1, removed: 1 },
    ])
    expect(await who(box, 'ui/half.txt')).toMatchObject({ name: 'Nile' })
    const reversed = await box.run('git', [
      'apply',
      '-R',
      box.write('../undo.patch', (await box.cli(['diff', 'Nile'])).stdout),
    ])
    expect(reversed).toMatchObject({ code: 0 })
    expect(Object.keys(files).map((path) => box.read(path))).toEqual(Object.values(files))
  },
  400_000,
)
