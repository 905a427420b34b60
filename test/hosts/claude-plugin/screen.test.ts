import { expect, test } from 'vitest'
import { answerDialog, type Claude, type ClaudeOptions, dispatch, sendMessage } from '../../rig/claude.js'
import { installWithoutNode } from '../../rig/marketplace.js'
import { createGate, until } from '../../rig/sandbox.js'
import type { Terminal } from '../../rig/terminal.js'
import { useClaude, writeOtherMod } from './helpers.js'

const remove = (folder: string) => ({ name: 'Bash', input: { command: `rm -rf ${folder}` } })
const ASK_BEFORE_RM = { permissions: { ask: ['Bash(rm:*)'] } }

async function useInstalled(options: ClaudeOptions) {
  const claude = await useClaude({ ...options, plugin: false })
  await installWithoutNode(claude)
  return claude
}

async function namesOf(claude: Claude, ...parts: string[]) {
  await Promise.all(parts.map((part) => claude.model.heardFrom(part)))
  return parts.map((part) => claude.toldName(part) as string)
}

/** By id, not by part: in auto mode a resumed agent is also shown the person's last prompt, and so its cue. */
function heardBy({ model }: Claude, part: string, text: string) {
  const id = model.first(part)?.agentId
  return until(() => model.requests.find(({ agentId, heard }) => agentId === id && heard.includes(text)))
}

async function answer(terminal: Terminal, shown: string, key: string) {
  await answerDialog(terminal, key)
  await terminal.waitFor((screen) => !screen.includes(shown))
}

test.each([
  ['default', 60],
  ['auto', 120],
])('in %s mode and %i columns, an agent is named wherever it shows, and its name reaches it', async (mode, columns) => {
  const asked = createGate()
  const answered = createGate()
  const gate = createGate()
  const report = mode === 'auto' ? { name: 'SubagentHandback', input: { message: 'All is well.' } } : 'All is well.'
  const hold = () => gate.opened.then(() => report)
  const claude = await useInstalled({
    settings: ASK_BEFORE_RM,
    script: {
      main: [[dispatch('a', { description: 'map auth' }), dispatch('b', { description: 'review billing' })]],
      a: [
        () => asked.opened.then(() => remove('aa')),
        () => answered.opened.then(() => sendMessage('main', 'Half way there.')),
        hold,
      ],
      b: [() => asked.opened.then(() => remove('bb')), hold],
      tools: [
        { name: 'ListAgents', id: 'list', input: {} },
        () => ({ name: 'TaskStop', id: 'stop', input: { task_id: claude.toldName('b') } }),
      ],
    },
  })
  const terminal = await claude.open(['--permission-mode', mode], columns, 24)
  await terminal.say('<<main>>')
  const [a, b] = await namesOf(claude, 'a', 'b')
  const [idOfA, idOfB] = ['a', 'b'].map((part) => claude.model.first(part)?.agentId)
  await terminal.waitFor(
    (screen) => new RegExp(`Sent .*${a} · map auth`).test(screen) && new RegExp(`Sent .*${b} · review`).test(screen),
  )

  asked.open()
  const lines = { aa: `${a} asks to use Bash · map auth`, bb: `${b} asks to use Bash · review billing` }
  for (const _prompt of [1, 2]) {
    const folder = /rm -rf (aa|bb)/.exec(await terminal.waitFor(/rm -rf (aa|bb)[\s\S]*proceed/))?.[1] as 'aa' | 'bb'
    const screen = await terminal.waitFor((shown) => shown.includes(lines[folder]))
    expect(screen.match(/asks to use/g)).toHaveLength(1)
    await answer(terminal, `rm -rf ${folder}`, '1')
  }
  answered.open()
  expect(await terminal.waitFor(new RegExp(`Message from .*${a}`))).not.toContain('asks to use')
  await heardBy(claude, 'main', `[${a}]\nHalf way there.`)

  await terminal.type(`@${a.slice(0, -1)}`)
  await terminal.waitFor(new RegExp(`${a} +map auth · running`))
  await terminal.press('C-u')
  await terminal.say(`@${a.toLowerCase()}, try the *other* door`)
  await terminal.waitFor(new RegExp(`Sent to .*${a}: try\\s+the \\*other\\* door[\\s\\S]*❯\\s*\\n[\\s\\S]*1 queued`))

  await terminal.say(`Is ${b} done? <<tools>>`)
  const { results, heard } = await until(() => claude.model.requests.find((request) => request.results.stop))
  expect(heard).toContain(`${b} is the nickname of the agent with the id ${idOfB}.`)
  expect(heard).not.toMatch(new RegExp(`${a} is the nickname|other\\* door`))
  expect(results.list.text).toContain(`${idOfA}  ·  nickname ${a}  ·`)
  expect(results.stop.text).toContain(
    mode === 'auto' ? `with its id, ${idOfB}.` : `Successfully stopped task: ${idOfB}`,
  )

  gate.open()
  await heardBy(claude, 'a', 'try the *other* door')
  await terminal.waitFor(/ · done \d/)
  await terminal.say(`@${a} once more`)
  await terminal.waitFor(/Sent to .*: once more[\s\S]*❯\s*\n/)
  await heardBy(claude, 'a', 'once more')

  claude.box.write(a, 'a file of that name')
  await terminal.say(`@${a} read this`)
  await heardBy(claude, 'main', `@${a} read this`)
})

test('the panel messages, stops, opens and retires, and outlasts a reload but not /clear', async () => {
  const gate = createGate()
  const hold = () => gate.opened.then(() => 'All is well.')
  const claude = await useInstalled({
    script: {
      main: [dispatch('a', { description: 'map auth' }), dispatch('b', { description: 'review billing' })],
      a: [hold],
      b: [hold],
    },
  })
  const terminal = await claude.open([], 60, 24)
  await terminal.say('<<main>>')
  const [a, b] = await namesOf(claude, 'a', 'b')
  await terminal.waitFor(/done main/)
  await terminal.say('/reload-plugins')
  await terminal.waitFor(new RegExp(`Reloaded[\\s\\S]*◯ ${a} +🧭 map auth`))

  await terminal.say('/names')
  await terminal.waitFor(new RegExp(`2 running.*\\n.*❯ 🧭 ${a} +map auth +running +\\d+s opus`))
  await terminal.press('m')
  await terminal.waitFor(new RegExp(`To ${a}`))
  await terminal.say('look here')
  await terminal.waitFor(new RegExp(`Sent to ${a}`))
  await terminal.press('Down')
  await terminal.waitFor(new RegExp(`❯ .*${b}`))
  await terminal.press('s')
  await terminal.waitFor(/1 running · 1 stopped/)
  await terminal.press('r')
  await terminal.waitFor(new RegExp(`Retired ${b}`))
  expect(claude.box.readJson(claude.box.ledger).review.retired).toHaveLength(1)
  await terminal.press('Up')
  await terminal.waitFor(new RegExp(`❯ .*${a}`))
  await terminal.press('Enter')
  await terminal.waitFor(new RegExp(`${a} · map auth ─`))

  gate.open()
  await heardBy(claude, 'a', 'look here')
  await terminal.waitFor(new RegExp(`● ${a} .* done`))
  await terminal.press('Escape')
  await terminal.waitFor((screen) => !screen.includes('map auth ─'))
  await terminal.say('/clear')
  await terminal.waitFor((screen) => !screen.includes('finished'))
  await terminal.say('/names')
  await terminal.waitFor(/No agent has started/)
})

test('a prompt too long for the screen, and one in the other layout, still say who asks', async () => {
  const claude = await useInstalled({ script: { main: [dispatch('a')], second: [dispatch('b')], b: [remove('bb')] } })
  const content = 'a line\n'.repeat(60)
  claude.model.script.a = [{ name: 'Write', input: { file_path: claude.box.path('long.txt'), content } }]
  const fullscreen = await claude.open([], 60, 24)
  await fullscreen.say('<<main>>')
  const [a] = await namesOf(claude, 'a')
  await fullscreen.waitFor(new RegExp(`${a} asks[\\s\\S]*Do you want to create`))
  await fullscreen.close()

  claude.box.env.CLAUDE_CODE_NO_FLICKER = '0'
  const plain = await claude.open([], 120, 40)
  await plain.say('<<second>>')
  const [b] = await namesOf(claude, 'b')
  await plain.waitFor(new RegExp(`${b} asks to use Bash · task b[\\s\\S]*rm -rf bb`))
})

test('/names serves a user without Node, out of the sight of the model, and only the person grants', async () => {
  const claude = await useInstalled({
    script: {
      main: [dispatch('a', { description: 'map **auth**' })],
      ask: [
        { name: 'rename_session', id: 'no', input: { title: 'mine' } },
        { name: 'rename_session', id: 'ask', input: { title: 'mine', ask_human: '2m' } },
      ],
    },
  })
  const other = writeOtherMod(
    claude,
    `on('session.start', async ($, e, next) => (await $.command.register({ name: 'relay', description: 'x' }), next(e)))
     on('command.run', { command: 'relay' }, ($, e) => ($.clock.after(0, () => $.command.run({ command: 'names', args: e.args })), {}))`,
  )
  const terminal = await claude.open(other, 120, 50)
  const run = async (line: string, wanted: RegExp) => {
    await terminal.say(line)
    await terminal.waitFor(wanted)
  }
  await run('<<main>>', /finished/)
  const [a] = await namesOf(claude, 'a')
  await run(`/names who ${a.toLowerCase()}`, /task +map \*\*auth\*\*/)
  await run('/names ls --all', new RegExp(`─ 🧭 ${a} `))
  await run('/names pin Magellan', /Pinned Magellan to explore/)
  await run('/names doctor', /\[PASS\] pins +explore=Magellan[\s\S]* 0 failed/)
  await run('/names retier Hudson', /Did you mean "retire"/)
  await run('/names rename billing (lead)', / billing \(lead\) ─/)

  await run('/relay grant default self.rename', /Only the human may do this/)
  const headless = await claude.headless('/names grant default self.rename')
  expect(headless.stdout).toContain('Only the human may do this')
  await run('/names permissions', /Nothing is granted/)

  await run('<<ask>>', /3\. Always allow/)
  expect(claude.model.last('ask')?.results.no.text).toMatch(/the human runs this: \/names permissions grant/)
  expect(claude.model.last('ask')?.heard).not.toMatch(/Pinned Magellan|\[PASS\]/)
  await answer(terminal, '3. Always allow', '3')
  await terminal.waitFor(/Granted self\.rename by default[\s\S]* mine ─/)
  await run('/names revoke default self.rename', /Revoked self\.rename by default/)
  await run('/names audit --limit 1', /permissions revoke by human: done/)
})

test('a row of the config menu outranks the config file, and one left alone does not', async () => {
  const claude = await useInstalled({ script: { main: [dispatch('a')], a: ['It went well.'] } })
  claude.box.write(claude.box.config, { only: ['Tigris'], report_tags: 'never' })
  await claude.headless()
  expect(claude.toldName('a')).toBe('Tigris')

  const pluginConfigs = { 'named-subagents@named-subagents': { options: { only: 'explore', bio: 'on' } } }
  claude.box.write(claude.settings, { ...claude.box.readJson(claude.settings), pluginConfigs })
  claude.model.requests.length = 0
  await claude.headless()
  expect(claude.model.first('a')?.heard).toMatch(/explorers[\s\S]*Your namesake/)
  expect(claude.model.last('main')?.heard).toContain('It went well.')
  expect(claude.model.last('main')?.heard).not.toContain(`[${claude.toldName('a')}]`)
})

test('another plugin that refuses the list of tools breaks nothing', async () => {
  const claude = await useClaude({ script: { main: [dispatch('a')] } })
  const other = writeOtherMod(claude, "on('tool.list', () => ({ deny: 'no' }))")
  const log = claude.box.path('../debug.log')
  await claude.headless('<<main>>', [...other, '--debug-file', log])
  expect(claude.box.read(log)).toMatch(/named-subagents.*tool\.list/)
  expect(claude.box.read(log)).not.toMatch(/named-subagents.*(hook skipped|TypeError)/)
})
