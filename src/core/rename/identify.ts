import type { Environment } from '../base/environment.js'
import type { ProcessMark } from '../base/machine.js'
import type { Session } from '../sessions/listing.js'
import type { HostKey } from '../sessions/record.js'
import type { Caller } from './caller.js'

interface Signs {
  /** Set in every shell that the host's agents run. */
  marks: readonly string[]
  /** The variables that hold the session's id, and that of the calling agent where it differs for a subagent. */
  session?: string
  agent?: string
}

const SIGNS: Readonly<Record<HostKey, Signs>> = {
  claude: { marks: ['CLAUDECODE', 'CLAUDE_CODE_SESSION_ID', 'CLAUDE_PID'], session: 'CLAUDE_CODE_SESSION_ID' },
  codex: {
    marks: ['CODEX_THREAD_ID', 'CODEX_SESSION_ID', 'CODEX_SANDBOX', 'CODEX_SANDBOX_NETWORK_DISABLED'],
    session: 'CODEX_SESSION_ID',
    agent: 'CODEX_THREAD_ID',
  },
  opencode: {
    marks: ['OPENCODE', 'OPENCODE_PID', 'OPENCODE_SESSION_ID'],
    session: 'NAMED_SUBAGENTS_ROOT_SESSION',
    agent: 'OPENCODE_SESSION_ID',
  },
  gemini: { marks: ['GEMINI_CLI', 'GEMINI_SESSION_ID'], session: 'GEMINI_SESSION_ID' },
}

/**
 * Who runs this process. The nearest ancestor that hosts a live session decides, whatever the environment says. In a
 * sandbox no ancestor shows, and the environment is all there is. Any sign of an agent means an agent.
 */
export function identifyCaller(
  env: Environment,
  ancestors: readonly ProcessMark[],
  sessions: readonly Session[],
): Caller {
  const isHostedBy =
    ({ pid, started }: ProcessMark) =>
    ({ isLive, process }: Session): boolean =>
      isLive && process?.pid === pid && (!process.started || !started || process.started === started)
  const hosted = ancestors.map((ancestor) => sessions.filter(isHostedBy(ancestor))).find((found) => found.length > 0)
  const hosts = hosted ? [(hosted[0] as Session).host] : listMarkedHosts(env)
  if (hosts.length === 0 && !env.AI_AGENT) return { kind: 'human' }
  const [host] = hosts
  if (!host || hosts.length > 1) return { kind: 'agent' }

  const signs = SIGNS[host]
  const agentId = env[signs.agent ?? ''] || undefined
  const parent = sessions.find((session) => session.host === host && session.agents.some(({ id }) => id === agentId))
  const claimed = parent?.id ?? (env[signs.session ?? ''] || agentId)
  // One process of Codex or OpenCode may serve many sessions, and we may have no record of some.
  const id = hosted?.length === 1 && (!signs.agent || !claimed) ? hosted[0]?.id : claimed
  return { kind: 'agent', session: id ? { host, id } : undefined, subagent: agentId === id ? undefined : agentId }
}

function listMarkedHosts(env: Environment): HostKey[] {
  return (Object.keys(SIGNS) as HostKey[]).filter((host) => SIGNS[host].marks.some((name) => env[name]))
}
