/** What the programs are mostly asked to do. Their bytecode holds only the functions that these runs call. */
import { formatLine } from '../../src/core/sessions/events.js'
import { THEMES } from '../../src/core/themes/index.js'
import { markProcess } from '../../src/node/processes.js'

export interface TypicalRun {
  args?: readonly string[]
  /** Given as JSON on standard input. */
  event?: object
  /** Files to put into the run's home first, by their path there. */
  files?: Readonly<Record<string, string>>
  /** A part of what it prints when it has done its work. */
  prints?: string
}

const TASK = 'map the auth module'
const STATE = '.local/state/named-subagents'
const SESSION = { session_id: 'session', transcript_path: 'session.jsonl' }

function startAgent(id: string, files: TypicalRun['files'] = {}): TypicalRun {
  const note = `"description":"${TASK}"\n"agentId":"${id}"\n"tool_use_id":"call-${id}"\n`
  return {
    files: { ...files, [`${STATE}/queue/claude/session/note-v1-${id}`]: note },
    event: { ...SESSION, hook_event_name: 'SubagentStart', agent_id: id, agent_type: 'general-purpose' },
    prints: 'explorers',
  }
}

const NAME_A_CALL: TypicalRun = {
  args: ['--name'],
  event: {
    ...SESSION,
    hook_event_name: 'PreToolUse',
    permission_mode: 'default',
    tool_name: 'Agent',
    tool_use_id: 'call',
    tool_input: { description: TASK, prompt: 'Go on.', subagent_type: 'general-purpose' },
  },
  prints: 'updatedInput',
}

const SPENT_THEME = {
  [`${STATE}/hook-ledger.json`]: JSON.stringify({ explore: { used: Object.keys(THEMES.explore.names) }, _v: 2 }),
}

export const HOOK_RUNS: readonly TypicalRun[] = [
  startAgent('first'),
  startAgent('second', SPENT_THEME),
  NAME_A_CALL,
  { event: { ...SESSION, hook_event_name: 'SubagentStop', agent_id: 'first', agent_type: 'general-purpose' } },
]

export const DRAWING_RUNS: readonly TypicalRun[] = [{ args: ['allocate', '--task', TASK], prints: '\n' }]

/** The build's own process stands for the host. */
function describeLiveSession(route: 'plugin' | 'hooks'): Record<string, string> {
  const at = Date.now()
  const process = markProcess(globalThis.process.pid)
  const facts = { host: 'claude', id: route, route, project: '', process, transcript: `./talks/${route}.jsonl` }
  const agent = { key: route, callId: 'call', agentId: 'a', name: 'Hudson', role: 'Explore', task: TASK }
  const message = { id: 'a', content: [{ type: 'tool_use', id: 'call', name: 'Read' }], usage: { input_tokens: 1 } }
  const transcript = `${JSON.stringify({ type: 'assistant', message: { role: 'assistant', ...message } })}\n`
  return {
    [`${STATE}/open/claude-${route}.host`]: '',
    [`${STATE}/sessions/claude-${route}/host.jsonl`]: formatLine([
      { type: 'opened', facts, at },
      { type: 'named', ...agent, hostFields: {}, at },
      { type: 'started', key: route, at },
    ]),
    [`talks/${route}.jsonl`]: transcript,
    [`talks/${route}/subagents/agent-a.jsonl`]: transcript,
  }
}

const LIVE_SESSIONS = { ...describeLiveSession('plugin'), ...describeLiveSession('hooks') }

export const BRIEF_RUNS: readonly TypicalRun[] = [{ files: LIVE_SESSIONS, prints: '2 running' }]

export const READING_RUNS: readonly TypicalRun[] = [
  { args: ['ls'], files: LIVE_SESSIONS, prints: 'Hudson' },
  { args: ['who', 'Hudson'], prints: TASK },
  { args: ['who', './run.cjs'], prints: 'run.cjs' },
]
