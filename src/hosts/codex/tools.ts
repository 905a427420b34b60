/** Hooks get a tool's namespace and name run together. */
export const SPAWN_TOOL = 'collaborationspawn_agent'

/**
 * With the spawn tool, the only tools whose input we rewrite, each with the argument that holds a task path. A rewrite
 * needs an allow decision, so a tool belongs here only if Codex never asks the user about it.
 */
export const ADDRESS_ARGUMENTS: Readonly<Record<string, string>> = {
  collaborationfollowup_task: 'target',
  collaborationsend_message: 'target',
  collaborationinterrupt_agent: 'target',
  collaborationlist_agents: 'path_prefix',
}

/** These give a finished agent more work. */
export const WAKING_TOOLS: readonly string[] = ['collaborationfollowup_task', 'multi_agent_v1send_input']

/** After these, an agent may have ended without a hook of its own. */
export const SETTLING_TOOLS: readonly string[] = [
  'collaborationwait_agent',
  'collaborationinterrupt_agent',
  'multi_agent_v1wait_agent',
  'multi_agent_v1close_agent',
]
