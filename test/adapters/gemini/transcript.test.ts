import fs from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { geminiTranscripts } from '../../../src/hosts/gemini/transcript.js'
import { markProcess } from '../../../src/node/processes.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'

const { read, peek } = geminiTranscripts

function useChats() {
  const box = useSandbox()
  const session = { id: '12345678-9', transcript: box.path('chats/session-2-12345678.jsonl') }
  const agent = { state: 'running', startedAt: 0, transcript: box.path('chats/12345678-9/child.jsonl') }
  let serial = 0
  const log = (path, entry) => {
    fs.mkdirSync(dirname(path), { recursive: true })
    fs.appendFileSync(path, `${JSON.stringify(entry)}\n`)
  }
  /** A response, as it is written when its calls are made. The function given back ends them. */
  const respond = (path, ...calls) => {
    const timestamp = new Date()
    const message = { id: `m${++serial}`, timestamp, type: 'gemini', tokens: { input: 9, output: 1 } }
    const write = (status) =>
      log(path, { ...message, toolCalls: calls.map((call, id) => ({ id, timestamp, status, ...call })) })
    write('scheduled')
    return (status = 'success') => write(status)
  }
  return { box, session, agent, log, respond }
}

const write = (filePath, originalContent, newContent, more) => ({
  name: 'write_file',
  resultDisplay: { filePath, originalContent, newContent, ...more },
})
const shell = (command, output) => ({
  name: 'run_shell_command',
  args: { command },
  result: [{ functionResponse: { response: { output } } }],
})

test.each([
  [{ result: { response: 'long\n'.repeat(99) } }, 'long\n'.repeat(99)],
  [{ result: 'plain' }, 'plain'],
  [{ report: { Summary: 'a', Files: [] } }, '{\n  "Summary": "a",\n  "Files": []\n}'],
])('the report is what the agent handed in, whole: %#', (args, report) => {
  const { session, agent, respond } = useChats()
  respond(agent.transcript, { name: 'complete_task', args: { result: 'refused' } })('error')
  expect(read(session, agent).report).toBeUndefined()
  respond(agent.transcript, { name: 'complete_task', args })()
  expect(read(session, agent).report).toBe(report)
})

test('changes are as they were on disk', () => {
  const { session, agent, respond } = useChats()
  const end = respond(
    agent.transcript,
    write('/same', 'a\r\n', 'a\n'),
    write('/crlf', 'a\r\nb\r\n', 'a\nB\n'),
    write('/rewritten', 'a\n', 'b\n', { diffStat: { user_added_lines: 1 } }),
    { name: 'replace', args: { file_path: 'new', old_string: '', new_string: 'x\n' }, resultDisplay: 'Created new' },
  )
  end()
  end()
  respond(agent.transcript, write('/declined', '', 'x'))('cancelled')
  expect(read(session, agent).changes).toMatchObject([
    { path: '/crlf', added: 1, removed: 1, difference: { after: 'a\r\nB\r\n' } },
    { path: '/rewritten', difference: undefined },
    { path: 'new', kind: 'created', added: 1, difference: { before: '', after: 'x\n' } },
  ])
})

test("a resumed session's edits are found in each of its files", () => {
  const { box, session, respond } = useChats()
  respond(box.path('chats/session-1-12345678.jsonl'), write('/before', '', 'x'))()
  respond(box.path('chats/session-1-87654321.jsonl'), write('/other', '', 'x'))()
  respond(session.transcript, write('/after', '', 'x'))()
  expect(read(session).changes.map(({ path }) => path)).toEqual(['/before', '/after'])
})

test('after a compaction the tokens are a lower bound', () => {
  const { session, agent, log, respond } = useChats()
  respond(agent.transcript, shell('ls'))()
  expect(read(session, agent).tokens).toEqual({ input: 9, output: 1, cached: 0 })
  log(agent.transcript, {
    $patch: { updates: [{ content: [{ text: 'Got it. Thanks for the additional context!' }] }] },
  })
  expect(read(session, agent).tokens.isLowerBound).toBe(true)
})

test('a command fails by its own exit code, not by one that it prints', () => {
  const { session, agent, respond } = useChats()
  respond(agent.transcript, shell('cat log', 'Output: a\nExit Code: 1\nb\nProcess Group PGID: 7'))()
  respond(agent.transcript, shell('false', 'Output: (empty)\nExit Code: 1\nProcess Group PGID: 8'))()
  respond(agent.transcript, { name: 'read_file' })('error')
  respond(agent.transcript, shell('make'))
  expect(peek(session, agent)).toMatchObject({
    failuresInARow: 2,
    doing: { tool: 'run_shell_command', detail: 'make' },
  })
})

test('a prompt is certain only where its answer would be seen', () => {
  const { session, agent, respond } = useChats()
  const ask = (call) => {
    const end = respond(agent.transcript, call)
    agent.wait = { since: Date.now(), isUncertain: true }
    return end
  }
  const end = ask({ name: 'replace' })
  expect(peek(session, agent).wait.isUncertain).toBe(false)
  end()
  expect(peek(session, agent).wait).toBeNull()
  ask({ name: 'mcp_desk_ask' })
  expect(peek(session, agent).wait.isUncertain).toBe(true)
  // This session's process is not known.
  ask(shell('make'))
  expect(peek(session, agent).wait.isUncertain).toBe(true)
})

test('a prompt has been answered once its very command runs, unless another agent asked for the same', () => {
  skipOnWindows('a POSIX shell or its tools')
  const { box, session, agent, respond } = useChats()
  const start = (command, offsetMs) => {
    const folder = fs.mkdtempSync(box.path('shell-'))
    fs.utimesSync(folder, new Date(), new Date(agent.wait.since + offsetMs))
    box.start('sh', ['-c', `_bgpids_file=${folder}/bgpids.tmp\n(\n  trap : EXIT\n${command}\n)\nexit`])
  }
  const command = 'read line\n\techo done'
  respond(agent.transcript, shell(command))
  agent.wait = { since: Date.now(), isUncertain: true }
  Object.assign(session, { process: markProcess(process.pid), agents: [agent, { wait: agent.wait }] })
  start(command, -10)
  start(`${command} twice`, 10)
  expect(peek(session, agent).wait.isUncertain).toBe(false)
  start(command, 10)
  expect(peek(session, agent).wait.isUncertain).toBe(true)
  session.agents.pop()
  expect(peek(session, agent).wait).toBeNull()
})
