import type { Edit } from '../activity/edits.js'
import { asCount } from '../activity/work.js'
import { formatDuration, formatTime } from '../base/duration.js'
import { toOneLine } from '../base/text.js'
import type { AgentName, Session } from '../sessions/record.js'
import type { AgentStatus } from './agent-status.js'
import type { Screen } from './context.js'
import { describeStatus } from './status.js'

export const SHELL_CAVEAT = 'Edits made through a shell may not be seen.'

/** `🧭 Hudson` */
export function nameAgent({ emoji = '', name }: AgentName): string {
  return toOneLine(`${emoji} ${name}`)
}

export function paintStatus({ paint }: Screen, agent: AgentStatus): string {
  const { text, colour } = describeStatus(agent)
  return colour ? paint(colour, text) : text
}

/** A session's title, or else its folder and the time at which it started. */
export function nameSession({ title, project, startedAt }: Session): string {
  const folder = project.split(/[\\/]/).findLast(Boolean) ?? 'untitled'
  return toOneLine(title || `(${folder} ${formatTime(startedAt).slice(11, 16)})`)
}

export function shortenPath(path: string, home: string): string {
  const isAtHome = path === home || ['/', '\\'].some((slash) => path.startsWith(home + slash))
  return toOneLine(isAtHome ? `~${path.slice(home.length)}` : path)
}

/** `+3 -1`, with `?` for what the host did not tell. */
export function describeLines({ added, removed, kind }: Pick<Edit, 'added' | 'removed' | 'kind'>): string {
  return `+${asCount(added) ?? '?'} -${asCount(removed) ?? '?'}${kind === 'deleted' ? ' deleted' : ''}`
}

export function countNoun(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function describeAge(at: number, now = Date.now()): string {
  return `${formatDuration(now - at)} ago`
}

/** From the root, where the path is below it. */
export function showPath(path: string, root: string): string {
  return toOneLine(path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path)
}
