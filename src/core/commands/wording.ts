import { asCount, type Edit, type Wait } from '../activity/activity.js'
import { formatDuration, formatTime } from '../base/duration.js'
import { toOneLine } from '../base/text.js'
import type { Session } from '../sessions/listing.js'
import type { AgentRecord, AgentState } from '../sessions/record.js'
import type { AgentStatus } from './agent-status.js'
import type { Colour, Screen } from './context.js'

export const SHELL_CAVEAT = 'Edits made through a shell are not seen.'

const STATE_COLOURS: Record<AgentState, Colour> = {
  running: 'green',
  completed: 'dim',
  failed: 'red',
  stopped: 'yellow',
}

export function nameAgent({ emoji = '', name }: AgentRecord): string {
  return toOneLine(`${emoji} ${name}`)
}

export function paintState({ paint }: Screen, { state, activity }: AgentStatus): string {
  return activity.wait ? paint('yellow', 'waiting') : paint(STATE_COLOURS[state] ?? 'dim', toOneLine(state))
}

export function describeWait({ tool }: Partial<Wait>): string {
  return tool ? `permission for ${toOneLine(tool)}` : 'an answer'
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
export function describeLines({ added, removed }: Pick<Edit, 'added' | 'removed'>): string {
  return `+${asCount(added) ?? '?'} -${asCount(removed) ?? '?'}`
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
