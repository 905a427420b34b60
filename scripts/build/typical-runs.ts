/** What the programs are mostly asked to do. Their bytecode holds only the functions that these runs call. */

export interface TypicalRun {
  args?: readonly string[]
  /** Given as JSON on standard input. */
  event?: object
  /** Files to put into the run's home first, by their path there. */
  files?: Readonly<Record<string, string>>
  /** A part of what it prints when it has done its work. */
  prints: string
}

const TASK = 'map the auth module'

function startAgent(id: string): TypicalRun {
  const note = `"description":"${TASK}"\n"agentId":"${id}"\n"tool_use_id":"call-${id}"\n`
  return {
    files: { [`.local/state/named-subagents/queue/claude/session/note-v1-${id}`]: note },
    event: { session_id: 'session', hook_event_name: 'SubagentStart', agent_id: id, agent_type: 'general-purpose' },
    prints: 'explorers',
  }
}

const NAME_A_CALL: TypicalRun = {
  args: ['--name'],
  event: {
    session_id: 'session',
    hook_event_name: 'PreToolUse',
    permission_mode: 'default',
    tool_name: 'Agent',
    tool_use_id: 'call',
    tool_input: { description: TASK, prompt: 'Go on.', subagent_type: 'general-purpose' },
  },
  prints: 'updatedInput',
}

export const TYPICAL_RUNS: Readonly<Record<string, readonly TypicalRun[]>> = {
  cli: [{ args: ['allocate', '--task', TASK], prints: '\n' }],
  hook: [startAgent('first'), startAgent('second'), NAME_A_CALL],
}
