import fs from 'node:fs'
import { expect, test } from 'vitest'
import { copilotTranscripts } from '../../../src/hosts/copilot/transcript.js'
import { useSandbox } from '../../rig/use.js'

const AGENT = { id: 'a', state: 'running' }
const USAGE = { inputTokens: 100, outputTokens: 10 }

function useTranscript() {
  const transcript = useSandbox().write('events.jsonl', '')
  let clock = 0
  const log = (type, agentId, data = {}, at = ++clock * 1000) => {
    fs.appendFileSync(transcript, `${JSON.stringify({ type, data, agentId, id: `e${at}`, timestamp: new Date(at) })}\n`)
    return at
  }
  const create = (agentId, path, at) => {
    log('tool.execution_start', agentId, { toolCallId: path, arguments: { path, file_text: 'x\n' } }, at)
    log('tool.execution_complete', agentId, { toolCallId: path, fileEdits: [{ path, kind: 'create' }] }, at)
  }
  const { read, peek } = copilotTranscripts
  return { log, create, read: (...rest) => read({ transcript }, ...rest), peek: (agent) => peek({ transcript }, agent) }
}

test('the report is the last answer to the task, replies follow it, and a compaction counts', () => {
  const { log, read } = useTranscript()
  const say = (content, more) => log('assistant.message', 'a', { content, toolRequests: [], ...more })
  log('user.message', 'a', { source: 'agent-main' })
  say('Let me look.', { toolRequests: [{}] })
  expect(read(AGENT).report).toBeUndefined()
  say('too soon')
  log('user.message', 'a', { source: 'system' })
  say('The ', { chunkIndex: 0 })
  say('report', { chunkIndex: 1 })
  log('user.message', 'a', { source: 'agent-main' })
  say('A reply')
  log('session.usage_record', 'a', { usage: USAGE })
  log('session.usage_record', 'sibling', { usage: USAGE })
  log('session.compaction_complete', 'a', { compactionTokensUsed: USAGE })
  expect(read(AGENT)).toMatchObject({ report: 'The report', replies: ['A reply'], tokens: { input: 200, output: 20 } })
})

test('of an agent that the transcript does not mention, nothing is known', () => {
  const { create, read } = useTranscript()
  create('sibling', '/theirs')
  expect(read(AGENT)).toBeUndefined()
})

test("the main agent has neither its subagents' edits nor those that a fork copied, and is read on from an offset", () => {
  const { log, create, read } = useTranscript()
  log('session.start')
  create(undefined, '/copied', 1)
  create(undefined, '/first')
  create('a', '/theirs')
  const { changes, readTo } = read()
  expect(changes).toMatchObject([{ path: '/first', kind: 'created', difference: { before: '', after: 'x\n' } }])
  create(undefined, '/second')
  expect(read(undefined, { from: readTo }).changes).toMatchObject([{ path: '/second', added: 1 }])
})

test('an agent waits until its request is answered, however much a sibling writes', () => {
  const { log, peek } = useTranscript()
  log('subagent.started', 'a')
  const since = log('permission.requested', 'a', { requestId: 'r', permissionRequest: { kind: 'shell' } })
  // An agent's other entries are written later than its requests.
  log('assistant.turn_end', 'a')
  for (let call = 0; call < 30; call++) log('tool.execution_complete', 'sibling', { result: 'x'.repeat(100_000) })
  expect(peek(AGENT).wait).toEqual({ kind: 'permission', tool: 'shell', since })
  log('permission.completed', 'a', { requestId: 'r' })
  expect(peek(AGENT).wait).toBeNull()
})

test.each([
  ['permission.requested', { resolvedByHook: true }, null],
  ['permission.requested', { promptRequest: { assistedApproval: { recommendation: 'approve' } } }, null],
  ['tool.execution_start', { toolName: 'ask_user' }, { kind: 'question', since: 1000 }],
  ['tool.execution_start', { toolName: 'exit_plan_mode' }, { kind: 'plan', since: 1000 }],
  ['tool.execution_start', { mcpServerName: 'desk' }, { kind: 'form', since: 1000, isUncertain: true }],
  ['tool.execution_start', { mcpServerName: 'github', mcpConfigSource: 'builtin' }, null],
])('after %s with %j the wait is %j', (type, data, wait) => {
  const { log, peek } = useTranscript()
  log(type, undefined, data)
  expect(peek().wait).toEqual(wait)
})

test.each(['abort', 'session.error'])("%s ends the main agent's turn, until the next begins", (type) => {
  const { log, peek } = useTranscript()
  log('tool.execution_start', undefined, { toolName: 'ask_user' })
  const idleSince = log(type)
  log('permission.completed')
  expect(peek()).toEqual({ idleSince, wait: null })
  log('user.message')
  expect(peek().idleSince).toBeUndefined()
})
