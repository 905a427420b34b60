/** Hooks get a tool's namespace and name run together, and `features.multi_agent_v2.tool_namespace` changes this one. */
export const USUAL_NAMESPACE = 'collaboration'

export const SPAWN_TOOL = 'spawn_agent'

/**
 * With the spawn tool, the only tools whose input we rewrite, each with the argument that holds a task path. A rewrite
 * needs an allow decision, so a tool belongs here only if Codex never asks the user about it.
 */
export const ADDRESS_ARGUMENTS: Readonly<Record<string, string>> = {
  followup_task: 'target',
  send_message: 'target',
  interrupt_agent: 'target',
  list_agents: 'path_prefix',
}

/** These give a finished agent more work. The second is the older system's. */
const WAKING_TOOLS = ['followup_task', 'send_input']

export const TOOLS_SEEN_BEFORE = [...new Set([SPAWN_TOOL, ...Object.keys(ADDRESS_ARGUMENTS), ...WAKING_TOOLS])]

/** After all but the first, an agent may have ended without a hook of its own. */
export const TOOLS_SEEN_AFTER = [SPAWN_TOOL, 'wait_agent', 'interrupt_agent', 'close_agent']

/** Any namespace but an MCP server's, which begins with `mcp__`. Codex's patterns cannot look ahead. */
const NAMESPACE = '(?:[^m]|m[^c]|mc[^p]|mcp[^_]|mcp_[^_]).*|m|mc|mcp_?'

export interface Tool {
  namespace: string
  name: string
}

/** A matcher for these tools, in whichever namespace a session has them. */
export function matchTools(names: readonly string[]): string {
  return `^(${NAMESPACE})(${names.join('|')})$`
}

export function parseTool(toolName: unknown): Tool | undefined {
  const pattern = new RegExp(matchTools([...TOOLS_SEEN_BEFORE, ...TOOLS_SEEN_AFTER]))
  const [, namespace, name] = pattern.exec(String(toolName)) ?? []
  return namespace && name ? { namespace, name } : undefined
}

export function isWaking({ name }: Tool): boolean {
  return WAKING_TOOLS.includes(name)
}
