import fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { claudeTranscripts } from '../../../src/hosts/claude/transcript.js'
import { useSandbox } from '../../rig/use.js'

let serial = 0
const stamp = (entry) => ({ uuid: `u${++serial}`, timestamp: new Date(serial * 1000).toJSON(), cwd: '/p', ...entry })
const USAGE = { input_tokens: 10, cache_read_input_tokens: 90, output_tokens: 5 }
const respond = (block, more = {}) =>
  stamp({ type: 'assistant', message: { id: `m${serial}`, model: 'm', content: [block], usage: USAGE, ...more } })
const say = (text, more?) => respond({ type: 'text', text }, { stop_reason: 'end_turn', ...more })
const ask = (id, name, input = {}) => respond({ type: 'tool_use', id, name, input })
const answer = (id, block = {}, more = {}) =>
  stamp({ type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: id, ...block }] }, ...more })
const hear = (content, more = {}) => stamp({ type: 'user', message: { content }, ...more })
const use = (name, input, block?, more?) => [ask(`t${serial + 1}`, name, input), answer(`t${serial}`, block, more)]
const create = (file_path) => use('Write', { file_path, content: 'x\n' }, { content: 'File created successfully' })
const handBack = (message, block?) => use('SubagentHandback', { message }, block, { toolEndsTurn: !block })
const fail = () => use('Bash', { command: 'make' }, { is_error: true })
const timeOf = ({ timestamp }) => Date.parse(timestamp)

function setUp() {
  const box = useSandbox()
  const locate = (path) => join(box.home, '.claude/projects', path)
  const registry = join(box.home, '.claude/sessions')
  const session = {
    host: 'claude',
    id: 's1',
    project: '/p',
    transcript: locate('p/s1.jsonl'),
    registry,
    process: { pid: 7 },
  }
  const agent = { id: 'a', sessionId: 's1', earlierSessionIds: [], state: 'running' }
  const write = (path, ...entries) => {
    const lines = entries.flat().map((entry) => `${JSON.stringify(entry)}\n`)
    fs.utimesSync(box.write(locate(path), lines.join('')), ++serial, serial)
  }
  return {
    write,
    writeAgent: (...entries) => write('p/s1/subagents/agent-a.jsonl', ...entries),
    list: (entry) => box.write(join(registry, '7.json'), { sessionId: 's1', ...entry }),
    read: () => claudeTranscripts.read(session, agent),
    readMain: (options?) => claudeTranscripts.read(session, undefined, options),
    peek: (more = {}) => claudeTranscripts.peek(session, { ...agent, ...more }),
    peekAtMain: () => claudeTranscripts.peek(session),
  }
}

test('an agent is read whole and once from all the sessions that it ran through, also after they have moved', async () => {
  const { write, read } = setUp()
  const [first, second] = [create('/p/one'), create('/p/two')]
  write('moved/s1.jsonl')
  write('moved/s1/subagents/agent-a.jsonl', first)
  write('moved/cleared/subagents/agent-a.jsonl', second)
  write('moved/branched/subagents/agent-a.jsonl', second, say('All done.'))
  expect(await read()).toMatchObject({
    changes: [{ path: '/p/one' }, { path: '/p/two' }],
    tokens: { input: 300, cached: 270, output: 15 },
    report: 'All done.',
    isPartial: false,
  })
})

test.each([
  ['a follow-up', [say('A'), hear('More', { isMeta: true, origin: { kind: 'coordinator' } }), say('B')], 'A', ['B']],
  ['a follow-up in an older version', [say('A'), hear('More'), say('B')], 'A', ['B']],
  ['a follow-up before any answer', [say('Hm', { id: 'x' }), ...fail(), hear('Go on'), say('A')], 'A', []],
  ['its own command', [say('Waiting'), hear('Over', { origin: { kind: 'task-notification' } }), say('A')], 'A', []],
  ['a reminder', [say('Hm'), hear('Hand it back', { isMeta: true }), ...handBack('A'), say('Sent.')], 'A', []],
  ['a hand-back that fails', [...handBack('No', { is_error: true }), ...handBack('A')], 'A', []],
  ['a hand-back that is refused', [...handBack('No', { content: '{"success":false}' })], undefined, []],
  ['a response of two blocks', [say('A', { id: 'x' }), say('B', { id: 'x' })], 'A\nB', []],
])('the report and the replies after %s', async (_, entries, report, replies) => {
  const { writeAgent, read } = setUp()
  writeAgent(hear('The task'), entries)
  expect(await read()).toMatchObject({ report, replies })
})

test("tokens hold an advisor's, leave out a fork's parent's, and are a lower bound after a compaction", async () => {
  const { writeAgent, read } = setUp()
  const iterations = [
    { type: 'message', input_tokens: 2000, output_tokens: 1 },
    { type: 'advisor_message', input_tokens: 70_000, output_tokens: 2 },
  ]
  const own = [
    say('A', { id: 'x', usage: { input_tokens: 2000 } }),
    say('B', { id: 'x', usage: { input_tokens: 2000, output_tokens: 1, iterations } }),
  ]
  writeAgent({ type: 'fork-context-ref' }, use('Agent', {}), own)
  expect((await read()).tokens).toEqual({ input: 72_000, cached: 0, output: 3 })
  writeAgent(own, { type: 'system', subtype: 'compact_boundary' })
  expect((await read()).tokens).toEqual({ input: 72_000, cached: 0, output: 3, isLowerBound: true })
})

test('only a call that changed a file is a change, with its text and its own folder', async () => {
  const { writeAgent, read } = setUp()
  const bashEditDiff = {
    files: [{ filePath: '/p/sed', hunks: [{ oldStart: 1, newStart: 1, lines: ['-one', '+two'] }] }],
    changedFiles: ['/p/sed', '/p/saved'],
  }
  writeAgent(
    use('Edit', { file_path: 'a', old_string: 'one\nkept\ntwo', new_string: '1\nkept\n2\n3' }, {}, { cwd: '/tree' }),
    use('Edit', { file_path: '/p/refused', old_string: 'a', new_string: 'b' }, { is_error: true }),
    use('Write', { file_path: '/p/same' }, {}, { toolUseResult: { content: 'x', originalFile: 'x' } }),
    use('Write', { file_path: '/p/overwritten', content: 'a\n' }),
    use('Bash', { command: 'sed -i s/one/two/ sed' }, {}, { toolUseResult: { bashEditDiff } }),
  )
  const { changes } = await read()
  expect(changes).toMatchObject([
    { path: join('/tree/a'), added: 3, removed: 2, difference: { replacement: { after: '1\nkept\n2\n3' } } },
    { path: '/p/overwritten', difference: { before: undefined, after: 'a\n' } },
    { path: '/p/sed', added: 1, removed: 1 },
    { path: '/p/saved', isUncertain: true },
  ])
  expect(changes[1].added).toBeUndefined()
})

test("the main agent's edits leave out those of the session that it was forked from, and none is lost between readings", async () => {
  const { write, readMain } = setUp()
  const copied = create('/p/copied').map((entry) => ({ ...entry, sessionId: 's1', requestSessionId: 's0' }))
  const [own, late] = [create('/p/own'), create('/p/late')]
  write('p/s1.jsonl', copied, own)
  const first = await readMain()
  write('p/s1.jsonl', copied, own, late[0])
  const { readTo } = await readMain({ from: first.readTo })
  write('p/s1.jsonl', copied, own, late)
  expect(first.changes).toMatchObject([{ path: '/p/own', kind: 'created', added: 1 }])
  expect((await readMain({ from: readTo })).changes).toMatchObject([{ path: '/p/late' }])
})

describe('a look at the end', () => {
  test('tells the open call and the failures since the last success, also across /clear', async () => {
    const { write, writeAgent, list, peek } = setUp()
    writeAgent(fail(), create('/p/a'), fail())
    const call = ask('open', 'Bash', { command: 'npm test' })
    write('p/s2/subagents/agent-a.jsonl', fail(), call)
    list({ sessionId: 's2', status: 'busy' })
    expect(await peek()).toMatchObject({
      doing: { tool: 'Bash', since: timeOf(call), detail: 'npm test' },
      failuresInARow: 2,
      tokens: { input: 500 },
      wait: null,
    })
  })

  test.each([
    ['at its turn limit', fail(), true, { state: 'failed', limit: 'turn limit' }],
    ['between two steps', fail(), false, undefined],
    ['with a hand-back', handBack('A'), true, undefined],
    ['by Esc', [hear('[Request interrupted by user]')], false, { state: 'stopped' }],
    [
      'by a hook',
      [...fail(), stamp({ type: 'attachment', attachment: { type: 'hook_stopped_continuation' } })],
      true,
      { state: 'stopped' },
    ],
  ])('tells the ending of a transcript that stops %s', async (_, entries, finished, ending) => {
    const { write, writeAgent, peek } = setUp()
    writeAgent(entries)
    write('p/s1/subagents/agent-a.meta.json', { finished })
    expect((await peek()).ending).toEqual(ending && { ...ending, at: timeOf(entries.at(-1)) })
  })

  test('keeps a request only while the host has been waiting since it was made', async () => {
    const { writeAgent, list, peek } = setUp()
    const call = ask('open', 'Bash')
    writeAgent(call)
    const wait = { tool: 'Bash', since: timeOf(call) + 100 }
    const look = async (entry) => list(entry) && (await peek({ wait })).wait
    expect(await look({ status: 'waiting', statusUpdatedAt: wait.since })).toEqual(wait)
    expect(await look({ status: 'busy' })).toBeNull()
    expect(await look({ status: 'waiting', statusUpdatedAt: wait.since + 60_000 })).toBeNull()
    expect(await look({})).toEqual({ ...wait, isUncertain: true })
  })

  test('says since when the main agent is idle, whatever commands the person has run since', async () => {
    const { write, list, peekAtMain } = setUp()
    const last = say('Done.')
    list({ status: 'busy' })
    write('p/s1.jsonl', last, hear('<command-name>/cost</command-name>'), hear('Named', { isMeta: true }))
    expect((await peekAtMain()).idleSince).toBe(timeOf(last))
    write('p/s1.jsonl', last, hear('Next'))
    expect((await peekAtMain()).idleSince).toBeNull()
  })
})
