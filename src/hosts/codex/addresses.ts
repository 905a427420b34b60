import { lastSegment } from '../../core/base/paths.js'
import { toNameKey } from '../../core/names/spelling.js'
import { type AgentRecord, wasNamedByUs } from '../../core/sessions/record.js'

/** A spawn of Codex's current subagent system, which addresses agents by task path: `/root/hudson_map_auth`. */
export type Spawn = Pick<AgentRecord<SpawnFields>, 'name' | 'category' | 'hostFields'>

export interface SpawnFields {
  /** The `task_name` that the model chose, and may go on using. */
  asked: string
  path: string
  /** That of the tool which spawned it, where it is known. */
  namespace?: string
  /** Set once Codex has confirmed the spawn. */
  hasStarted?: boolean
}

export type Address = { kind: 'path'; path: string } | { kind: 'ambiguous'; paths: string[] }

export const ROOT_PATH = '/root'

/** Codex refuses any other. A prefix must not turn such a refusal into a spawn. */
export function isValidTaskName(name: unknown): name is string {
  return typeof name === 'string' && /^[a-z0-9_]+$/.test(name) && name !== 'root'
}

export function prefixTaskName(handle: string, taskName: string): string {
  return `${handle.toLowerCase().replaceAll('-', '_')}_${taskName}`
}

/** Models copy the prefix of an earlier agent, which would give its name to a second one. */
export function dropCopiedPrefix(taskName: string, handles: readonly string[]): string {
  const prefixes = handles.map((handle) => prefixTaskName(handle, '')).sort((a, b) => b.length - a.length)
  const copied = prefixes.find((prefix) => taskName.startsWith(prefix) && taskName !== prefix)
  return taskName.slice(copied?.length)
}

export function describeTask(taskName: string): string {
  return taskName.replaceAll('_', ' ').trim()
}

export function toAbsolutePath(target: string, callerPath: string): string {
  return target.startsWith('/') ? target : `${callerPath}/${target}`
}

/** The real path of an agent that is addressed by the model's own task names, or by its nickname alone. */
export function resolveTarget(target: string, callerPath: string, spawns: readonly Spawn[]): Address {
  const started = spawns
    .filter(({ hostFields }) => hostFields.hasStarted)
    .map((spawn) => ({ ...spawn, path: '', ...spawn.hostFields }))
  const exists = (path: string): boolean => path === ROOT_PATH || started.some((spawn) => spawn.path === path)
  let path = ''
  for (const segment of toAbsolutePath(target, callerPath).split('/').slice(1)) {
    const parent = path
    path = `${parent}/${segment}`
    if (exists(path)) continue
    const paths = started
      .filter((spawn) => spawn.asked === segment && spawn.path === `${parent}/${lastSegment(spawn.path)}`)
      .map((spawn) => spawn.path)
    if (paths.length > 1) return { kind: 'ambiguous', paths }
    path = paths[0] ?? path
  }
  if (exists(path) || target.includes('/')) return { kind: 'path', path }
  const namesake = started.find((spawn) => wasNamedByUs(spawn) && toNameKey(spawn.name) === toNameKey(target))
  return { kind: 'path', path: namesake?.path ?? path }
}
