import fs from 'node:fs'
import { expect, test } from 'vitest'
import { choosePane } from '../../../src/hosts/codex/pane.js'
import { codexTranscripts } from '../../../src/hosts/codex/transcript.js'
import { readLatestTurn } from '../../../src/hosts/codex/turn.js'
import { useSandbox } from '../../rig/use.js'

const NAME = 'rollout-2026-01-02T03-04-05-b.jsonl'
const SESSION = { host: 'codex', id: 'a', project: '/p' }

const event = (type, more = {}) => ({ type: 'event_msg', payload: { type, ...more } })
const item = (type, more = {}) => ({ type: 'response_item', payload: { type, ...more } })
const script = (id, input) => item('custom_tool_call', { call_id: id, name: 'exec', input })
const call = (id, name, input = {}) => item('function_call', { call_id: id, name, arguments: JSON.stringify(input) })
const result = (id, ...texts) =>
  item('function_call_output', { call_id: id, output: texts.length > 1 ? texts.map((text) => ({ text })) : texts[0] })
const count = (input) =>
  event('token_count', { info: { total_token_usage: { input_tokens: input, output_tokens: 1 } } })

/** Each entry is a second after the one before. */
const stamp = (entries) => entries.map((entry, index) => ({ timestamp: new Date((index + 1) * 1000), ...entry }))
const toLines = (entries) => stamp(entries).map((entry) => `${JSON.stringify(entry)}\n`)
const readTurn = (...entries) =>
  readLatestTurn(
    toLines([event('task_started'), ...entries])
      .map((line) => JSON.parse(line))
      .reverse(),
  )

function writeThread(entries, more = {}, box = useSandbox()) {
  const transcript = box.write(`../sessions/2026/01/02/${NAME}`, toLines(entries).join(''))
  return { id: 'b', transcript, ...more }
}

test.each([
  ['a command', [result(1, 'Chunk ID: 1\nProcess exited with code 2\nOutput:\n')], 1],
  ['a script', [result(1, 'Script failed\nOutput:\n', 'Script error')], 1],
  ["a script's command", [result(1, 'Script completed\nOutput:\n', '{"chunk_id":"1","exit_code":1}')], 1],
  [
    'a command that a script hides',
    [event('item_completed', { item: { status: 'failed' } }), result(1, 'Script completed')],
    1,
  ],
  ['a patch that does not fit', [result(1, 'apply_patch verification failed: no such line')], 1],
  ['a command that prints of failure', [result(1, 'Process exited with code 0\nOutput:\nExit code: 1')], 0],
  ['a command that still runs', [result(1, 'Process running with session ID 4\nOutput:\n')], 0],
])('the failure of %s is told', (_, entries, failures) => {
  expect(readTurn(call(1, 'exec_command'), ...entries).failuresInARow).toBe(failures)
})

test('a long command stays what the agent is doing while it polls, and does not break a run of failures', () => {
  const running = (id) => result(id, 'Script completed\nOutput:\n', '{"chunk_id":"1","session_id":4}')
  const run = (id) => [script(id, 'await tools.exec_command({cmd: "make \\"all\\"\\nls"})'), running(id)]
  const poll = (id) => script(id, 'await tools.write_stdin({session_id: 4})')
  const failing = (id) => [...run(id), poll(id + 1), result(id + 1, 'Script failed')]
  expect(readTurn(...failing(1), ...failing(3), ...run(5), poll(6), running(6), poll(7))).toMatchObject({
    failuresInARow: 2,
    awaited: { tool: 'exec_command', detail: 'make "all"', since: 10_000 },
  })
  expect(readTurn(...run(1), poll(2), running(2)).awaited).toBeUndefined()
})

test.each([
  [event('task_complete'), { state: 'completed' }],
  [event('turn_aborted', { reason: 'interrupted' }), { state: 'stopped' }],
  [event('turn_aborted', { reason: 'budget_limited' }), { state: 'failed', limit: 'token budget' }],
  [event('task_complete', { error: { message: 'boom' } }), { state: 'failed', failure: 'boom' }],
  [
    event('task_complete', { error: { message: 'Full', codex_error_info: 'context_window_exceeded' } }),
    { state: 'failed', failure: 'Full', limit: 'context limit' },
  ],
])('a turn ends as %j says, whatever a command writes afterwards', (last, ending) => {
  expect(readTurn(last, event('item_completed')).ending).toEqual({ ...ending, at: 2000 })
  expect(readTurn(last, event('task_started')).ending).toBeUndefined()
})

test("without a daemon a request may be waiting until its own call's result, whatever another call does", async () => {
  const entries = [event('task_started'), call(1, 'exec_command'), call(2, 'exec_command'), result(2, '')]
  const peek = (more) => codexTranscripts.peek(SESSION, writeThread([...entries, ...more], { wait: { since: 3500 } }))
  expect((await peek([])).wait).toEqual({ since: 3500, isUncertain: true })
  expect((await peek([result(1, ''), call(3, 'exec_command')])).wait).toBeNull()
})

test('of a legacy fork with only running totals, nothing that it inherited counts', () => {
  const patch = (path) =>
    event('patch_apply_end', { call_id: path, success: true, changes: { [path]: { type: 'add' } } })
  const turn = (id, total) => [
    event('task_started', { turn_id: id }),
    patch(`/p/${id}`),
    count(total),
    event('task_complete', { last_agent_message: `from ${id}` }),
  ]
  const head = { type: 'session_meta', payload: { id: 'b', forked_from_id: 'a' } }
  expect(codexTranscripts.read(SESSION, writeThread([head, ...turn('a1', 100), ...turn('b1', 130)]))).toMatchObject({
    changes: [{ path: '/p/b1' }],
    tokens: { input: 30 },
    report: 'from b1',
    replies: [],
  })
})

test("a failed patch is credited only with what the disk shows from the patch's time", () => {
  const box = useSandbox()
  const files = { applied: ['a\nB\n', 5], untouched: ['a\nB\n', 1], another: ['a\nC\n', 5], since: ['a\nB\n', 9] }
  const changes = {}
  for (const [name, [text, seconds]] of Object.entries(files)) {
    fs.utimesSync(box.write(name, text), seconds, seconds)
    changes[box.path(name)] = { type: 'update', unified_diff: '@@ -1,2 +1,2 @@\n a\n-b\n+B\n' }
  }
  const failed = event('item_completed', {
    started_at_ms: 4000,
    item: { type: 'FileChange', status: 'failed', changes },
  })
  const found = codexTranscripts.read(SESSION, writeThread([{ ...failed, timestamp: new Date(6000) }], {}, box))
  expect(found.changes.map(({ path, added, isUncertain }) => [path, added, isUncertain])).toEqual([
    [box.path('applied'), 1, undefined],
    [box.path('since'), undefined, true],
  ])
})

test('a thread that was last seen in the archive is found once it is back', () => {
  const agent = writeThread([event('task_complete', { last_agent_message: 'Here.' })])
  const transcript = agent.transcript.replace(/sessions.*/, `archived_sessions/${NAME}`)
  expect(codexTranscripts.read(SESSION, { ...agent, transcript })).toMatchObject({ report: 'Here.' })
})

const ASKING = '[ ! ] Action Required | '

test.each([
  [{ title: 'Fix | it' }, ['Other | app', '⠋ Fix | it | app'], '%1'],
  [{ title: 'A very long name' }, ['A very lo... | app'], '%0'],
  [{ title: 'Fix' }, ['Fix | another', 'Fix it | app', 'Fix'], undefined],
  [{ title: 'Fix' }, ['Fix | app', `${ASKING}Fix | app`], undefined],
  [{ title: 'Fix', isWaiting: true }, ['Fix | app', `${ASKING}Fix | app`], '%1'],
  [{ isWaiting: true }, ['app', `${ASKING}Fix | app`, `${ASKING}app`], '%2'],
  [{}, ['app'], undefined],
])('the session %j among the titles %j is in the pane %s', (session, titles, id) => {
  const panes = titles.map((title, index) => ({ id: `%${index}`, command: 'codex', title }))
  const left = { id: '%9', command: 'bash', title: titles.at(-1) }
  expect(choosePane([...panes, left], { ...session, project: '/work/app/src' })).toBe(id)
})
