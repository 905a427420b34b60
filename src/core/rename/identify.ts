import type { Environment } from '../base/environment.js'
import { isSameProcess, type ProcessMark } from '../base/machine.js'
import { findProfile, type HostProfile, type World } from '../sessions/profile.js'
import type { Session } from '../sessions/record.js'
import type { Caller } from './caller.js'

/**
 * Who runs this process. The nearest ancestor that hosts a live session decides, whatever the environment says. In a
 * sandbox no ancestor shows, and the environment is all there is. Any sign of an agent means an agent.
 */
export function identifyCaller(
  world: Pick<World, 'env' | 'hosts' | 'unservedMarks'>,
  ancestors: readonly ProcessMark[],
  sessions: readonly Session[],
): Caller {
  const { env } = world
  const listHostedBy = (ancestor: ProcessMark): Session[] =>
    sessions.filter(({ isLive, process }) => isLive && isSameProcess(process, ancestor))
  const hosted = ancestors.map(listHostedBy).find((found) => found.length > 0)
  const hosts = hosted ? [(hosted[0] as Session).host] : listMarkedHosts(world.hosts, env)
  if (hosts.length === 0 && !world.unservedMarks.some((name) => env[name])) return { kind: 'human' }
  const [host] = hosts
  if (!host || hosts.length > 1) return { kind: 'agent' }

  const signs = findProfile(world, host)?.shell ?? { marks: [] }
  const agentId = env[signs.agent ?? ''] || undefined
  const parent = sessions.find((session) => session.host === host && session.agents.some(({ id }) => id === agentId))
  const isHiddenSubagent =
    signs.hidesAgentIds && !sessions.some((session) => session.host === host && session.id === agentId)
  const claimed = isHiddenSubagent ? undefined : (parent?.id ?? (env[signs.session ?? ''] || agentId))
  // One process of Codex or OpenCode may serve many sessions, and we may have no record of some.
  const id = hosted?.length === 1 && (!signs.agent || !claimed) ? hosted[0]?.id : claimed
  return { kind: 'agent', session: id ? { host, id } : undefined, subagent: agentId === id ? undefined : agentId }
}

function listMarkedHosts(hosts: readonly HostProfile[], env: Environment): string[] {
  const marked = hosts.filter(({ shell }) => shell.marks.some((name) => env[name]))
  const borrowed = marked.flatMap(({ shell }) => shell.borrowedMarks ?? [])
  const hasOwnMark = ({ shell }: HostProfile): boolean =>
    shell.marks.some((name) => env[name] && !borrowed.includes(name))
  return marked.filter(hasOwnMark).map(({ key }) => key)
}
