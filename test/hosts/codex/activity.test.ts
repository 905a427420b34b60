import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listSessions } from '../../../src/core/commands/ls.js'
import { makeContext } from '../../core/commands/context.js'
import { startRepository } from '../../core/patches/scene.js'
import { applyPatch, CODEX, Codex, callFromScript, collaborate, READY, runShell, spawnAgent } from '../../rig/codex.js'
import { readAllState, writeThemes } from '../../rig/install-hooks.js'
import { CLI, createGate, type Sandbox, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'
import { followUp, withClient } from './helpers.js'

const WAIT = collaborate('wait_agent', { timeout_ms: 170_000 })
const LINES = 'one\ntwo\nthree\n'

const json = async (box: Sandbox, ...args: string[]) => JSON.parse((await box.cli([...args, '--json'])).stdout)
const describeNile = async (box: Sandbox) => (await json(box, 'who', 'Nile', '--report')).agents[0]
const listSession = async (box: Sandbox) => (await json(box, 'ls')).sessions[0]
const listNile = async (box: Sandbox) => (await listSession(box))?.agents[0]
const expectSoon = (read) => expect.poll(read, { timeout: 60_000, interval: 300 })
const escalate = (cmd) =>
  callFromScript('exec_command', { cmd, sandbox_permissions: 'require_escalated', justification: 'May I?' })

async function prepare(script, toml = '', otherHooks?) {
  const box = useSandbox()
  const codex = await Codex.prepare(box, { script, toml })
  writeThemes(box, { zebra: ['Nile'], yak: ['Indus'] })
  if (otherHooks) box.write(codex.hooks, { hooks: otherHooks })
  await codex.install()
  return { box, codex }
}

test.each(['paginated', 'legacy'])(
  'in the %s history mode, edits, tokens and answers are as they happened, and outlast archiving',
  async (historyMode) => {
    const mayGoOn = createGate()
    const script = {
      first: [applyPatch('Add File: main.txt\n+by the parent'), 'An answer of the parent.'],
      main: [spawnAgent('zebra'), WAIT, followUp('zebra', 'more'), WAIT],
      zebra: [
        applyPatch('Update File: half.txt\n@@\n-two\n+2', 'Add File: same.txt/below\n+x', 'Add File: never.txt\n+x'),
        applyPatch('Add File: replaced.txt\n+new'),
        applyPatch('Update File: same.txt\n@@\n-two\n+two'),
        applyPatch('Update File: old.txt\n*** Move to: moved.txt\n@@\n-one\n+1', 'Delete File: gone.txt'),
        'Too early.',
        () => mayGoOn.opened.then(() => applyPatch('Add File: late.txt\n+late')),
        'The report.',
      ],
      // A reply that came before that request would be in it, and the last wait would then be for nothing.
      more: [() => codex.model.heardFrom('main', 3).then(() => 'A reply.')],
    }
    const sendBack = `grep -q 'Too early' && echo '{"decision":"block","reason":"Go on."}'; true`
    const { box, codex } = await prepare(script, '', {
      SubagentStop: [{ hooks: [{ type: 'command', command: sendBack }] }],
    })
    for (const name of ['half', 'replaced', 'same', 'old', 'gone']) box.write(`${name}.txt`, LINES)
    // The legacy mode does not say when a patch began, so a file of the last moments passes for a new one.
    await until(() => Date.now() - fs.statSync(box.path('replaced.txt')).birthtimeMs > 2000)

    const id = await withClient(codex, { historyMode, sandbox: 'danger-full-access' }, async ({ threadId, say }) => {
      await say('<<first>>')
      const turn = say('<<main>>')
      await codex.model.heardFrom('zebra', 5)
      expect(await listNile(box)).toMatchObject({ state: 'running', tokens: { input: 45 } })
      mayGoOn.open()
      await turn
      return threadId
    })

    const told = {
      state: 'completed',
      tokens: { input: 72, output: 8 },
      report: expect.stringMatching(/^The report\./),
      replies: ['A reply.'],
      files: [
        { path: box.path('half.txt'), added: 1, removed: 1 },
        { path: box.path('replaced.txt'), added: 1, removed: null },
        { path: box.path('gone.txt'), added: 0, removed: 3 },
        { path: box.path('moved.txt'), added: 1, removed: 1 },
        { path: box.path('late.txt'), added: 1, removed: 0 },
      ].sort(byPath),
    }
    const readTold = async () => describeNile(box).then((nile) => ({ ...nile, files: nile.files.sort(byPath) }))
    expect(await readTold()).toMatchObject(told)
    expect(await json(box, 'who', 'main.txt')).toMatchObject({ agents: [], sessions: [{ id }] })
    expect((await box.run(CODEX, ['archive', id])).code).toBe(0)
    expect(await readTold()).toMatchObject({ ...told, transcript: expect.stringContaining('archived_sessions') })
  },
)

function byPath(one, other) {
  return one.path.localeCompare(other.path)
}

const FORM_SERVER = `
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
let call
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  const results = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'f', version: '0' } },
    'tools/list': { tools: [{ name: 'ask', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }] },
  }
  if (method === 'tools/call') {
    call = id
    const requestedSchema = { type: 'object', properties: { isSure: { type: 'boolean', default: true } } }
    send({ id: 'form', method: 'elicitation/create', params: { message: 'Fill this in', requestedSchema } })
  } else if (id === 'form') send({ id: call, result: { content: [] } })
  else if (id !== undefined) send({ id, result: results[method] ?? {} })
})`

test('on the daemon an agent waits just while a person is asked, and is otherwise shown at its work', async () => {
  const options = ['Red', 'Blue'].map((label) => ({ label, description: label }))
  const questions = [{ id: 'colour', header: 'Colour', question: 'Which colour?', options }]
  const script = {
    main: [spawnAgent('zebra'), WAIT],
    zebra: [
      runShell('true'),
      ...Array(3).fill(runShell('exit 1')),
      escalate('cat gate'),
      callFromScript('mcp__forms__ask', {}),
    ],
    plan: [{ name: 'request_user_input', input: { questions } }, '<proposed_plan>\nPaint it.\n</proposed_plan>'],
  }
  const toml = `[mcp_servers.forms]\ncommand = "${process.execPath}"\nargs = ["-e", ${JSON.stringify(FORM_SERVER)}]\nrequired = true`
  const { box, codex } = await prepare(script, toml)
  await box.run('mkfifo', ['gate'])
  // The first terminal starts the daemon, whose hooks then have that one's pane in their environment.
  const terminal = await codex.open(['-a', 'on-request'])
  const openWindow = (...command) =>
    terminal.tmux('new-window', '-P', '-F', '#{pane_id}', '-c', box.project, ...command)
  const pane = await openWindow(CODEX, '-a', 'on-request')
  await terminal.waitFor(READY)
  await terminal.say('<<main>>')

  await terminal.waitFor(/May I\?/)
  expect(await listNile(box)).toMatchObject({ waiting: { tool: 'Bash', is_certain: true } })
  await openWindow(process.execPath, CLI, 'ls', '--watch')
  await terminal.waitFor(/Nile +permission for Bash/)
  await terminal.press('Enter')
  await terminal.waitFor(/May I\?/)
  expect(await terminal.tmux('display', '-p', '#{pane_id}')).toBe(pane)
  await terminal.press('Enter')
  const gate = await fs.promises.open(join(box.project, 'gate'), 'w')
  expect(await listNile(box)).toMatchObject({
    waiting: null,
    doing: { tool: 'exec_command' },
    failures_in_a_row: 3,
    tokens: { input: 45 },
  })
  expect((await box.cli(['ls'])).stdout).toContain('3 failed in a row')
  await gate.close()

  await terminal.waitFor(/Fill this in/)
  expect(await listNile(box)).toMatchObject({ waiting: { kind: 'form', is_certain: true }, failures_in_a_row: 0 })
  await terminal.press('Enter')
  await terminal.waitFor(/done main/)
  await expectSoon(() => listSession(box)).toMatchObject({ idle_since: expect.any(String), tmux: null })

  await terminal.say('/plan')
  await terminal.waitFor(/Plan mode/)
  await terminal.say('<<plan>>')
  await terminal.waitFor(/Which colour\?/)
  expect(await listSession(box)).toMatchObject({ waiting: { kind: 'question' }, idle_since: null })
  await terminal.press('Enter')
  await terminal.waitFor(/Implement this plan\?/)
  await expectSoon(() => listSession(box)).toMatchObject({ waiting: { kind: 'plan', is_certain: false } })
})

test("a request to the automatic reviewer is no wait, and the review is among the agent's tokens", async () => {
  const mayAnswer = createGate()
  const script = {
    main: [spawnAgent('zebra'), WAIT],
    zebra: [escalate('true')],
    side: [() => mayAnswer.opened.then(() => 'allow')],
  }
  const { box, codex } = await prepare(script)
  await withClient(codex, { approvalPolicy: 'on-request', approvalsReviewer: 'auto_review' }, async ({ say }) => {
    const turn = say('<<main>>')
    await codex.model.heardFrom('side')
    expect(await listNile(box)).toMatchObject({ state: 'running', waiting: null })
    mayAnswer.open()
    await turn
  })
  const reviews = codex.model.requests.filter(({ part }) => part === 'side').length
  expect((await describeNile(box)).tokens).toMatchObject({ input: 9 * (2 + reviews) })
})

test("without the daemon two agents' lines are blamed, a request may be waiting, and the pane is known", async () => {
  const change = (before, after) => applyPatch(`Update File: shared.txt\n@@\n-${before}\n+${after}`)
  const script = {
    main: [
      [spawnAgent('zebra'), spawnAgent('yak'), spawnAgent('failing')],
      () => mayEdit.opened.then(() => change('three', 'by the parent')),
    ],
    zebra: [change('one', 'by the zebra'), () => codex.model.heardFrom('yak', 1).then(() => escalate('echo SECRET'))],
    yak: [() => codex.model.heardFrom('zebra', 1).then(() => change('two', 'by the yak')), 'A SECRET report.'],
    failing: [{ error: 'the scripted fault' }],
  }
  const mayEdit = createGate()
  const { box, codex } = await prepare(script)
  startRepository(box, { 'shared.txt': `${LINES}four\n` })
  const terminal = await codex.open(['--no-daemon', '-s', 'workspace-write', '-a', 'on-request'])
  await terminal.say('<<main>>')

  await terminal.waitFor(/May I\?/)
  expect((await describeNile(box)).waiting).toMatchObject({ tool: 'Bash', is_certain: false })
  // A plugin's `/names ls` can read no transcript of Codex's.
  const [{ agents }] = (await listSessions(makeContext(box), { waiting: true })).sessions
  expect(agents).toMatchObject([{ name: 'Nile', wait: { isUncertain: true } }])
  await terminal.press('Enter')
  await expectSoon(async () => (await json(box, 'ls', '--running')).sessions).toEqual([])
  mayEdit.open()
  await terminal.waitFor(/Nile and Indus both|Indus and Nile both/)

  const session = await listSession(box)
  expect(session.tmux).toBe('%0')
  expect(session.agents.filter(({ state }) => state !== 'completed')).toMatchObject([
    { state: 'failed', failure: expect.stringContaining('the scripted fault'), tokens: null },
  ])
  const { lines } = await json(box, 'blame', 'shared.txt')
  expect(lines.map(({ name, session_id }) => [name, session_id])).toEqual([
    ['Nile', session.id],
    ['Indus', session.id],
    [null, session.id],
    [null, null],
  ])
  expect(readAllState(box)).not.toContain('SECRET')
})
