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
  await terminal.waitFor(new RegExp(`Sent .*(${a} and .*${b}|${b} and .*${a})`))

  asked.open()
  const lines = { aa: `${a} asks to use Bash · map auth`, bb: `${b} asks to use Bash · review billing` }
  for (const _prompt of [1, 2]) {
    const folder = /rm -rf (aa|bb)/.exec(await terminal.waitFor(/rm -rf (aa|bb)[\s\S]*proceed/))?.[1] as 'aa' | 'bb'
    const screen = await terminal.waitFor((shown) => shown.includes(lines[folder]))
    await terminal.waitFor((shown) => !shown.includes('plugin line not shown'))
    expect(screen).not.toContain(lines[folder === 'aa' ? 'bb' : 'aa'])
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

test('in the panel, looking stops nobody, stopping and retiring ask first, and it outlasts a reload but not /clear', async () => {
  const gate = createGate()
  const hold = () => gate.opened.then(() => 'All is well.')
  const claude = await useInstalled({
    script: {
      main: [dispatch('a', { description: 'map auth' }), dispatch('b', { description: 'review billing' })],
      a: [{ name: 'Bash', input: { command: 'ls nothing' } }, hold, 'It is mapped.'],
      b: [hold],
    },
  })
  const terminal = await claude.open([], 60, 24)
  const press = async (key: string, wanted: RegExp) => {
    await terminal.press(key)
    return terminal.waitFor(wanted)
  }
  await terminal.say('<<main>>')
  const [a, b] = await namesOf(claude, 'a', 'b')
  await terminal.waitFor(/done main/)
  await terminal.say('/reload-plugins')
  await terminal.waitFor(new RegExp(`Reloaded[\\s\\S]*◯ ${a} +🧭 map auth`))

  await terminal.say('/names')
  await terminal.waitFor(new RegExp(`2 running.*\\n.*❯ 🧭 ${a} +map auth`))
  await press('Enter', /enter: back[\s\S]*✗ Bash ls nothing[\s\S]*task +map auth/)
  await press('Escape', /2 running[\s\S]*enter: open/)
  await press('s', new RegExp(`Stop ${a}\\?`))
  await press('Escape', /2 running[\s\S]*enter: open/)
  await press('m', new RegExp(`To ${a}`))
  await terminal.say('look here')
  await terminal.waitFor(new RegExp(`Sent to ${a}`))

  // There is no ledger until the first claims have been folded.
  const { box } = claude
  const listRetired = () => (box.exists(box.ledger) ? (box.readJson(box.ledger).review.retired ?? []) : [])
  await press('Down', new RegExp(`❯ .*${b}`))
  await press('r', new RegExp(`Never draw ${b} again\\?`))
  await press('n', /enter: open/)
  expect(listRetired()).toEqual([])
  await press('r', /y: retire it/)
  await press('y', new RegExp(`Retired ${b}`))
  expect(listRetired()).toHaveLength(1)
  await press('s', new RegExp(`Stop ${b}\\?`))
  await press('y', /1 running · 1 stopped/)

  gate.open()
  await heardBy(claude, 'a', 'look here')
  await terminal.waitFor(new RegExp(`${a} +map auth +completed.*\\n❯ .*${b}`))
  await press('Up', new RegExp(`❯ .*${a}`))
  await press('Enter', /outcome +completed/)
  await press('Enter', /enter: open/)
  await press('Escape', /^(?![\s\S]*enter: open)/)
  await terminal.say('/clear')
  await terminal.waitFor((screen) => !screen.includes('finished'))
  await terminal.say('/names')
  await terminal.waitFor(/No agent has started/)
})

test('the tree, the panel and ls tell an agent that fails and hangs from one in a long command', async () => {
  const run = (command: string, more = {}) => ({ name: 'Bash', input: { command, ...more } })
  const claude = await useClaude({
    settings: { permissions: { allow: ['Bash'] } },
    script: {
      main: [['builder', 'stuck', 'idler'].map((part) => dispatch(part))],
      stuck: [...Array(6).fill(run('ls nothing')), () => createGate().opened],
      builder: [run('tail -f /dev/null')],
      idler: [run('tail -f /dev/null', { run_in_background: true }), 'I wait for my command.'],
    },
  })
  const terminal = await claude.open([], 80, 24)
  await terminal.say('<<main>>')
  const [stuck, builder, idler] = await namesOf(claude, 'stuck', 'builder', 'idler')
  const rows = [new RegExp(`${stuck} .*6 failed in a row`), new RegExp(`${builder} .*Bash for \\d+s`)]
  const tellsApart = (text: string) => rows.every((row) => row.test(text))
  expect((await terminal.waitFor(tellsApart)).match(/failed in a row/g)).toHaveLength(1)
  await until(async () => tellsApart((await claude.box.cli(['ls'])).stdout))

  await terminal.say('/names')
  const panel = await terminal.waitFor(/enter: open[\s\S]*✗ 6× Bash ls nothing/)
  expect(panel).toMatch(new RegExp(`${stuck} may be stuck · 2 running.*\\n❯ .*${stuck}`))
  expect(tellsApart(panel)).toBe(true)
  await terminal.press('Escape')
  await terminal.waitFor(/● main/)

  await terminal.say(`/names stop ${idler}`)
  await terminal.waitFor(new RegExp(`Stopped ${idler}`))
  await terminal.say(`/names stop ${stuck}`)
  await terminal.waitFor(/task stuck" was stopped by you/)
})

test('a message reaches all whom it addresses, or the main conversation and says so, and later keys stay whole', async () => {
  const gate = createGate()
  const hold = () => gate.opened.then(() => 'All is well.')
  const claude = await useClaude({
    script: { main: [[dispatch('a'), dispatch('b'), dispatch('c')]], a: [hold], b: [hold], c: [hold] },
  })
  claude.box.write('src/a.ts', 'const marker = 1\n')
  const terminal = await claude.open([], 140, 50)
  await terminal.say('<<main>>')
  const [a, b, c] = await namesOf(claude, 'a', 'b', 'c')
  await terminal.waitFor(/done main/)

  // Each key is sent on its own, so that some come before the host has put the message back, and some after.
  const typed = 'the quick brown fox jumps over the lazy dog, 0123456789'
  await terminal.say(`@${a} @${b} leave the lockfile alone`)
  for (const key of typed) await terminal.press('-l', key)
  await terminal.waitFor(new RegExp(`Sent to .*${a} and .*${b}: leave the lockfile alone[\\s\\S]*❯\\s${typed}\\n─`))
  await terminal.press('C-u')

  await terminal.say(`@${a} see @src/a.ts`)
  await terminal.waitFor(new RegExp(`main conversation, to pass on to ${a}: an agent cannot be sent @src/a.ts`))
  const { heard } = await heardBy(claude, 'main', 'const marker = 1')
  expect(heard).toContain(`${a} is the nickname of the agent with the id ${claude.model.first('a')?.agentId}.`)
  expect(heard).not.toContain('lockfile')
  await terminal.say(`@${a} @Nobody hello`)
  await terminal.waitFor(/@Nobody is no nickname in this session/)

  // An agent that the person stops in the task tree is stopped for good.
  await terminal.press('Down')
  await terminal.waitFor(/❯ ● main/)
  const row = (await terminal.screen()).match(/◯ \w+/g)?.indexOf(`◯ ${c}`) as number
  await terminal.press(...Array(row + 1).fill('Down'))
  await terminal.waitFor(new RegExp(`❯ ◯ ${c}`))
  await terminal.press('x')
  await terminal.waitFor(/was stopped by user/)
  await terminal.press('Escape')
  await terminal.waitFor((screen) => !/❯ [◯●]/.test(screen))
  await terminal.say(`@${c} carry on`)
  await terminal.waitFor(new RegExp(`Not sent to ${c}: you stopped it.* Ask Claude[\\s\\S]*❯\\s@${c} carry on`))

  gate.open()
  const requests = await Promise.all(['a', 'b'].map((part) => heardBy(claude, part, 'leave the lockfile alone')))
  for (const request of requests) expect(request.heard).not.toMatch(/a\.ts|hello|quick brown/)
})

test('the name of who asks is next to the dialog at any height and in either layout, and is never a guess', async () => {
  const claude = await useClaude({
    settings: ASK_BEFORE_RM,
    script: {
      main: [dispatch('a')],
      a: [remove('aa')],
      twins: [[dispatch('b'), dispatch('c')]],
      b: [{ name: 'Bash', id: 'call_0', input: { command: 'touch began; sleep 100' } }],
      c: [() => until(() => claude.box.exists('began')).then(() => ({ ...remove('cc'), id: 'call_0' }))],
      plain: [dispatch('d')],
      d: [remove('dd')],
    },
  })
  const besideDialog = (line: string) => new RegExp(`${line}\\n─+\\n Bash command`)
  const tall = await claude.open([], 80, 60)
  await tall.say('<<main>>')
  const [a] = await namesOf(claude, 'a')
  const line = `${a} asks to use Bash · task a`
  for (const height of [60, 24]) {
    await tall.resize(80, height)
    const isNext = async () => {
      const rows = await tall.rows()
      const heading = rows.findIndex((row) => row.includes('Bash command'))
      return heading > 0 && heading < height && rows.slice(heading - 3, heading).some((row) => row.includes(line))
    }
    await until(isNext, () => tall.screen())
  }
  await tall.resize(80, 14)
  await tall.waitFor(new RegExp(`${a} asks +│`))
  await tall.close()

  const twins = await claude.open(['--allowedTools', 'Bash'], 80, 40)
  await twins.say('<<twins>>')
  const [, c] = await namesOf(claude, 'b', 'c')
  await twins.waitFor(besideDialog(`Waiting for you: .*${c}`))
  await twins.close()

  claude.box.env.CLAUDE_CODE_NO_FLICKER = '0'
  const plain = await claude.open([], 120, 40)
  await plain.say('<<plain>>')
  const [d] = await namesOf(claude, 'd')
  await plain.waitFor(besideDialog(`${d} asks to use Bash · task d`))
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
  await run('/names help', /⎿ +\/names +see who is stuck[\s\S]*Also: .*retire/)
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

test('a slip in an address is pointed out, and a finished agent is reached from a branch', async () => {
  const script = { main: [[dispatch('a'), dispatch('b')]] }
  const claude = await useClaude({ script })
  const terminal = await claude.open([], 160, 50)
  await terminal.say('<<main>>')
  const [a, b] = await namesOf(claude, 'a', 'b')
  await until(() => claude.model.last('main').heard.match(/done [ab]\b/g)?.length === 2)
  await terminal.waitFor((screen) => !screen.includes('esc to interrupt'))
  await terminal.say(`@${a}x go on`)
  await terminal.waitFor(new RegExp(`@${a}x is no nickname in this session. Did you mean "${a}"\\?`))
  await terminal.say(`@${a} and ${b}, go on`)
  await terminal.waitFor(new RegExp(`it may be for ${b} too`))
  await heardBy(claude, 'main', `and ${b}, go on`)
  await terminal.waitFor((screen) => !screen.includes('esc to interrupt'))
  await terminal.say('/branch')
  await terminal.waitFor(/Branched/)
  await terminal.say(`@${a}! one more thing`)
  await heardBy(claude, 'a', 'one more thing')
})
