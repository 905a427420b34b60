import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { answerDialog, dispatch } from '../../rig/claude.js'
import { readAllState } from '../../rig/install-hooks.js'
import { createGate, until } from '../../rig/sandbox.js'
import { FOREGROUND } from '../claude-plugin/helpers.js'
import { after, bash, edit, ROUTES, useRoute, write } from './helpers.js'

const BACKGROUND = { run_in_background: true }
const PATIENCE = { timeout: 40_000, interval: 300 }
const FORMS = {
  mcpServers: { forms: { command: process.execPath, args: [join(import.meta.dirname, 'form-server.mjs')] } },
}

/** A command that runs until the test makes this file. */
const waitFor = (file: string) => `while [ ! -e ${file} ]; do sleep 0.2; done`

describe.each(ROUTES)('with %s', (_, plugin) => {
  test('an agent waits for the person only while it is asked, and a stuck one differs from a busy one', async () => {
    const [isSecondsTurn, isFormsTurn, never] = [createGate(), createGate(), createGate()]
    const script = {
      main: [['first', 'second', 'stuck', 'parked', 'form'].map((part) => dispatch(part, BACKGROUND))],
      first: [bash(`touch first; ${waitFor('go')}`)],
      second: [after(isSecondsTurn, bash('touch second'))],
      stuck: [...Array(6).fill(bash('false')), after(never, '')],
      parked: [bash(waitFor('go'), BACKGROUND), 'I wait.', 'The report.'],
      form: [after(isFormsTurn, { name: 'mcp__forms__ask', input: {} })],
    }
    const permissions = { allow: ['Bash', 'mcp__forms__ask'], ask: ['Bash(touch *)'] }
    const { claude, box, json, who } = await useRoute(plugin, { script, settings: { permissions } })
    const terminal = await claude.open(['--mcp-config', JSON.stringify(FORMS)])
    await terminal.say('<<main>>')
    await Promise.all(Object.keys(script).map((part) => claude.model.heardFrom(part)))
    const look = async () => {
      const { agents = [] } = (await json('ls')).sessions[0] ?? {}
      return Object.fromEntries(agents.map((agent) => [agent.task.slice('task '.length), agent]))
    }
    const isAsked = { status: 'waiting_for_you', waiting: { tool: 'Bash' } }
    // No hook hears that the first is answered while the second keeps the host waiting.
    const mayBeAnswered = plugin ? isAsked : { status: 'may_be_waiting' }
    await terminal.waitFor(/touch first/)
    await expect.poll(look, PATIENCE).toMatchObject({ first: isAsked })
    isSecondsTurn.open()
    await expect.poll(look, PATIENCE).toMatchObject({
      first: mayBeAnswered,
      second: isAsked,
      stuck: { status: 'running', failures_in_a_row: 6, doing: null, tokens: { output: 240 } },
      parked: { state: 'running', status: 'waiting_on_own_work' },
    })

    await answerDialog(terminal, 'Enter')
    await terminal.waitFor(/touch second/)
    const isBusy = { status: 'running', doing: { tool: 'Bash' }, failures_in_a_row: 0 }
    await expect.poll(look, PATIENCE).toMatchObject({ first: plugin ? isBusy : mayBeAnswered, second: isAsked })
    await answerDialog(terminal, 'Enter')
    await until(() => box.exists('second'))

    isFormsTurn.open()
    await terminal.waitFor(plugin ? new RegExp(`${claude.toldName('form')} waits for this form`) : /Which colour/)
    await expect.poll(look, PATIENCE).toMatchObject({
      first: isBusy,
      form: { status: 'waiting_for_you', waiting: { kind: 'form' } },
      parked: { status: 'waiting_on_own_work' },
    })
    await answerDialog(terminal, 'Escape')
    box.write('go', '')
    await expect.poll(() => who('parked'), PATIENCE).toMatchObject({ state: 'completed', report: 'The report.' })
    await expect.poll(() => json('ls'), PATIENCE).toMatchObject({ sessions: [{ idle_since: expect.any(String) }] })
    expect((await json('ls', '--waiting')).sessions).toEqual([])
    expect(readAllState(box)).not.toMatch(/touch first|The report/)
  }, 180_000)

  test("a menu of the person's own is no wait", async () => {
    const { claude, json } = await useRoute(plugin, { script: { main: [dispatch('a', FOREGROUND)] } })
    const terminal = await claude.open()
    await terminal.say('<<main>>')
    await terminal.waitFor(/done main/)
    await terminal.say('/model')
    const isAtRest = { status: null, waiting: null, idle_since: expect.any(String) }
    await expect.poll(() => json('ls'), PATIENCE).toMatchObject({ sessions: [isAtRest] })
  })

  test('an agent is one through /clear and /branch, Esc shows, and a title outlives the session', async () => {
    const [isCleared, isBranched, never] = [createGate(), createGate(), createGate()]
    const script = {
      main: [dispatch('a', BACKGROUND)],
      a: [
        ...edit('shared.txt', 'one', '1\n1b'),
        after(isCleared, write('cleared.txt', 'x\n')),
        after(isBranched, write('branched.txt', 'x\n')),
        'report of a',
      ],
      own: edit('shared.txt', 'two', '2'),
      again: [dispatch('e', FOREGROUND)],
      e: [after(never, '')],
    }
    const files = { 'shared.txt': 'one\nkept\ntwo\n' }
    const { claude, box, json, who } = await useRoute(plugin, { script }, files)
    const hasReached = (turn: number) => until(() => claude.model.last('a')?.turn === turn)
    const terminal = await claude.open(['--permission-mode', 'acceptEdits'])
    await terminal.say('<<main>>')
    await Promise.all([terminal.waitFor(/done main/), hasReached(2)])
    await terminal.say('/clear')
    await terminal.waitFor((screen) => !screen.includes('done main'))
    isCleared.open()
    await hasReached(3)
    await terminal.say('<<own>>')
    await terminal.waitFor(/done own/)
    await terminal.say('/branch')
    await terminal.waitFor(/Branched/)
    isBranched.open()
    await expect
      .poll(() => who('a'), PATIENCE)
      .toMatchObject({
        state: 'completed',
        report: 'report of a',
        tokens: { input: 6000, output: 200 },
        files: [{ added: 2, removed: 1 }, { path: box.path('cleared.txt') }, { path: box.path('branched.txt') }],
      })
    expect(await json('who', 'shared.txt')).toMatchObject({ agents: [{ name: claude.toldName('a') }], sessions: [{}] })
    if (plugin) {
      await terminal.say(`/names who ${claude.toldName('a')}`)
      await terminal.waitFor(/branched\.txt +\+1 -0\s+report +report of a/)
    }

    await terminal.say('<<again>>')
    await claude.model.heardFrom('e')
    await terminal.press('Escape')
    await expect.poll(() => who('e'), PATIENCE).toMatchObject({ state: 'stopped' })
    await terminal.say('/rename the-last-word')
    await terminal.waitFor(/renamed to/)
    await terminal.say('/exit')
    await expect.poll(async () => (await json('ls')).sessions, PATIENCE).toEqual([])
    await terminal.close()
    expect((await box.cli(['ls', '--all'])).stdout).toContain('the-last-word')
  }, 180_000)
})

test("with command hooks the main agent's edits are known while it runs, and after the host is killed", async () => {
  const script = { main: [write('new.txt', 'x\n')], more: edit('a.txt', 'one', '1') }
  const { claude, json } = await useRoute(false, { script }, { 'a.txt': 'one\n' })
  const terminal = await claude.open(['--permission-mode', 'acceptEdits'])
  await terminal.say('<<main>>')
  await expect.poll(() => json('who', 'new.txt'), PATIENCE).toMatchObject({ sessions: [{ live: true }] })
  await terminal.waitFor(/done main/)
  await terminal.say('<<more>>')
  await expect.poll(() => readAllState(claude.box), PATIENCE).toContain('a.txt')
  process.kill(terminal.pid, 'SIGKILL')
  await expect.poll(() => json('who', 'new.txt'), PATIENCE).toMatchObject({ sessions: [{ live: false }] })
})

test('with the plugin, a web search goes on in the background when a message is sent now', async () => {
  const search = { name: 'WebSearch', input: { query: '<<search>>' } }
  const script = { main: [dispatch('a', FOREGROUND), search], search: [after(createGate(), '')] }
  const { claude } = await useRoute(true, { script, settings: { permissions: { allow: ['WebSearch'] } } })
  const terminal = await claude.open(['--mcp-config', JSON.stringify(FORMS)])
  await terminal.say('<<main>>')
  await claude.model.heardFrom('search')
  await terminal.say('<<later>>')
  await terminal.waitFor(/to send now/)
  await terminal.press('C-x', 'C-s')
  const { results } = await claude.model.heardFrom('later')
  expect(claude.toldName('a')).toBeDefined()
  expect(Object.values(results).at(-1)).toEqual({ isError: false, text: expect.stringContaining('Still running') })
})

test('with the plugin, MCP calls that fail, are refused or find no tool are counted, until one succeeds', async () => {
  const [mayTry, never] = [createGate(), createGate()]
  const call = (isError: boolean) => ({ name: 'mcp__forms__ask', input: { isError } })
  const refused = { name: 'mcp__closed__ask', input: {} }
  const script = {
    main: [dispatch('a', FOREGROUND)],
    a: [call(true), refused, { name: 'mcp__gone__ask', input: {} }, after(mayTry, call(false)), after(never, '')],
  }
  const { claude, who } = await useRoute(true, { script, settings: { permissions: { allow: ['mcp__forms__ask'] } } })
  const mcpServers = { ...FORMS.mcpServers, closed: FORMS.mcpServers.forms }
  const terminal = await claude.open(['--permission-mode', 'dontAsk', '--mcp-config', JSON.stringify({ mcpServers })])
  await terminal.say('<<main>>')
  await claude.model.heardFrom('a')
  await expect.poll(() => who('a'), PATIENCE).toMatchObject({ failures_in_a_row: 3, doing: null })
  mayTry.open()
  await expect.poll(() => who('a'), PATIENCE).toMatchObject({ failures_in_a_row: 0, doing: null, state: 'running' })
})

test('with the plugin, web calls that fail are counted, and one that goes on is what the agent is doing', async () => {
  const refused = { name: 'WebFetch', input: { url: 'https://example.invalid/', prompt: 'Read it.' } }
  const search = { name: 'WebSearch', input: { query: '<<search>>' } }
  const isFound = createGate()
  const script = {
    main: [dispatch('a', FOREGROUND)],
    a: [refused, refused, search, after(createGate(), '')],
    search: [after(isFound, 'Found.')],
  }
  const { claude, who } = await useRoute(true, { script, settings: { permissions: { allow: ['WebSearch'] } } })
  const terminal = await claude.open(['--permission-mode', 'dontAsk'])
  await terminal.say('<<main>>')
  await claude.model.heardFrom('search')
  await expect.poll(() => who('a'), PATIENCE).toMatchObject({ failures_in_a_row: 2, doing: { tool: 'WebSearch' } })
  isFound.open()
  await expect.poll(() => who('a'), PATIENCE).toMatchObject({ failures_in_a_row: 0, doing: null, state: 'running' })
})
