import fs from 'node:fs'
import { expect, test } from 'vitest'
import { recordWait } from '../../../src/core/activity/record.js'
import { listSessions } from '../../../src/core/commands/ls.js'
import { claudeTranscripts } from '../../../src/hosts/claude/transcript.js'
import { codexTranscripts } from '../../../src/hosts/codex/transcript.js'
import { CLI } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'
import { makeContext } from '../commands/context.js'
import { addSession, idOf, makeAgent } from '../rename/world.js'

const SESSION = { host: 'any', id: 's', project: '/p' }
const toLines = (...entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('')
const respond = (id, block, output_tokens = 5) => ({
  type: 'assistant',
  message: {
    id,
    model: 'm',
    content: [block],
    usage: { input_tokens: 10, cache_read_input_tokens: 90, output_tokens },
  },
})
const call = (id, name, input) => respond(`m${id}`, { type: 'tool_use', id, name, input })
const result = (id, more = {}) => ({
  type: 'user',
  message: { content: [{ type: 'tool_result', tool_use_id: id, ...more }] },
})
const say = (text) => respond('last', { type: 'text', text })
const event = (ordinal, payload) => ({
  ordinal,
  timestamp: new Date(ordinal * 1000).toJSON(),
  type: 'event_msg',
  payload,
})

test("Claude Code's transcript gives each response once, only edits that were made, and a handed-back report", () => {
  const transcript = useSandbox().write(
    't.jsonl',
    toLines(
      respond('m1', { type: 'text', text: 'thinking aloud' }, 1),
      call('1', 'Edit', { file_path: '/p/a', old_string: 'one\nkept\ntwo', new_string: '1\nkept\n2\n3' }),
      result('1'),
      call('2', 'Edit', { file_path: '/p/refused', old_string: 'a', new_string: 'b' }),
      result('2', { is_error: true }),
      call('3', 'Write', { file_path: '/p/overwritten', content: 'a\n' }),
      result('3'),
      call('4', 'SubagentHandback', { message: 'the report' }),
      say('Sent.'),
    ),
  )
  expect(claudeTranscripts.read(SESSION, makeAgent('A', { transcript }))).toMatchObject({
    tokens: { input: 500, cached: 450, output: 25 },
    files: [{ path: '/p/a', added: 3, removed: 2 }, expect.not.objectContaining({ added: expect.anything() })],
    report: 'the report',
    isPartial: false,
  })
})

test("a Codex thread's ending is its own last turn's, whatever lines follow or were inherited", () => {
  const box = useSandbox()
  const inherited = [
    { ordinal: 0, type: 'session_meta', payload: { id: 'a-A', subagent_history_start_ordinal: 2 } },
    event(1, { type: 'turn_aborted' }),
  ]
  const agentOf = (...entries) =>
    makeAgent('A', { transcript: box.write('t.jsonl', toLines(...inherited, ...entries)) })
  expect(codexTranscripts.peek(SESSION, agentOf()).ending).toBeUndefined()
  const changes = {
    '/p/gone': { type: 'delete', content: 'a\nb' },
    '/p/old': { type: 'update', unified_diff: '@@ -1 +1 @@\n--- a\n+b\n', move_path: '/p/new' },
  }
  const agent = agentOf(
    event(2, { type: 'task_started' }),
    event(3, { type: 'task_complete', error: { message: 'boom' } }),
    event(4, { type: 'item_completed', item: { type: 'FileChange', status: 'completed', changes } }),
  )
  expect(codexTranscripts.peek(SESSION, agent).ending).toEqual({ state: 'failed', at: 3000, failure: 'boom' })
  expect(codexTranscripts.read(SESSION, agent).files).toMatchObject([
    { path: '/p/gone', removed: 2 },
    { path: '/p/old' },
    { path: '/p/new', added: 1, removed: 1 },
  ])
})

test('a transcript that is missing, cut off or 200 MB long costs a line of the answer, and not the memory', async () => {
  const box = useSandbox()
  const cut = box.write('cut.jsonl', toLines(say('an \u001b[2J earlier answer'), say('the last')).slice(0, -20))
  const huge = box.write('huge.jsonl', toLines(say('first')))
  // One line of 100 MB, and then a hundred of 1 MB.
  fs.truncateSync(huge, 100 * 2 ** 20)
  const line = `\n${JSON.stringify(result('0', { content: 'x'.repeat(2 ** 20) }))}`
  for (let count = 0; count < 100; count++) fs.appendFileSync(huge, line)
  const transcripts = { Gone: box.path('gone.jsonl'), Folder: box.project, Cut: cut, Huge: huge }
  const agents = Object.entries(transcripts).map(([name, transcript]) =>
    makeAgent(name, { transcript, state: 'completed' }),
  )
  await addSession(box, idOf('a'), 'auth', { agents })
  const peak = box.write(
    'peak.cjs',
    "process.on('exit', () => require('fs').writeSync(2, String(process.resourceUsage().maxRSS)))",
  )
  const expected = {
    Gone: /report +unknown: its transcript cannot be read/,
    Folder: /files +unknown/,
    Cut: /report +an \[2J earlier answer\n.*\(read only in part\)/,
    Huge: /files +unknown\n +report +first\n.*\(read only in part\)/,
  }
  for (const [name, pattern] of Object.entries(expected)) {
    const { code, stdout, stderr } = await box.run(process.execPath, ['--require', peak, CLI, 'who', name])
    expect([code, stdout]).toEqual([0, expect.stringMatching(pattern)])
    expect(Number(stderr) / 1024).toBeLessThan(190)
  }
})

test('a Codex agent waits until its transcript moves on, and one that failed unheard is not listed as running', async () => {
  const box = useSandbox()
  const transcript = box.write('t.jsonl', toLines(event(1, { type: 'task_started' })))
  const { id } = await addSession(box, idOf('a'), 'auth', {
    host: 'codex',
    agents: [makeAgent('A', { transcript, startedAt: 0 })],
  })
  const context = makeContext(box, { findReader: () => codexTranscripts })
  await recordWait(context.world, { host: 'codex', id }, 'a-A', { tool: 'Bash', since: 1500, isUnwatched: true })
  const look = async (from = context) => (await listSessions(from)).sessions[0].agents[0]
  expect((await look()).activity.wait).toMatchObject({ tool: 'Bash' })
  expect((await look(makeContext(box))).activity.wait).toBeUndefined()
  fs.appendFileSync(transcript, toLines(event(2, { type: 'function_call_output' })))
  expect(await look()).toMatchObject({ state: 'running', activity: { wait: undefined } })
  fs.appendFileSync(transcript, toLines(event(3, { type: 'task_complete', error: { message: 'boom' } })))
  expect(await look()).toMatchObject({ state: 'failed', endedAt: 3000, activity: { failure: 'boom' } })
})
