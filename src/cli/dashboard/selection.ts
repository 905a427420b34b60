/** What the dashboard decides as listings follow one another: which row is selected, and when to ring. */
import { listWaiters, type Row, type RowTarget } from '../../core/commands/attention.js'
import type { Listing } from '../../core/commands/ls.js'
import { isSameSession } from '../../core/sessions/record.js'

export interface Selection {
  target: RowTarget
  /** One that needs the person has a row at the top too. */
  isAtTop: boolean
  /** The person has put it there, so nothing that begins to wait takes it away. */
  isChosen: boolean
}

function isSameTarget(one: RowTarget | undefined, other: RowTarget | undefined): boolean {
  if (!one || !other) return false
  return one.agent || other.agent ? one.agent?.key === other.agent?.key : isSameSession(one.session, other.session)
}

export function isSelected({ target, isAtTop = false }: Row, selection: Selection | undefined): boolean {
  return isSameTarget(target, selection?.target) && isAtTop === selection?.isAtTop
}

/** The selection among new rows. It stays on its agent wherever that has moved, and `step` moves it by so many rows. */
export function select(rows: readonly Row[], before: Selection | undefined, step = 0): Selection | undefined {
  const choices = rows.filter(({ target }) => target)
  const same =
    choices.find((row) => isSelected(row, before)) ?? choices.find((row) => isSameTarget(row.target, before?.target))
  const isWaiting = (row: Row | undefined): boolean => (row?.target?.agent ?? row?.target?.session)?.wait !== undefined
  const yields = !before?.isChosen && !isWaiting(same) && isWaiting(choices[0])
  const position = same && !yields ? choices.indexOf(same) : 0
  const row = choices[Math.max(0, Math.min(choices.length - 1, position + step))]
  const isChosen = step !== 0 || (same !== undefined && before?.isChosen === true)
  return row?.target && { target: row.target, isAtTop: row.isAtTop === true, isChosen }
}

/** A host may list its session as waiting a moment before or after we know for which agent. That is one wait. */
export function hasBegunToWait(before: Listing, now: Listing): boolean {
  const [earlier, waiters] = [listWaiters(before), listWaiters(now)]
  const isNew = ({ session, agent, wait }: (typeof waiters)[number]): boolean => {
    const known = earlier.filter((other) => isSameSession(other.session, session))
    if (!agent) return known.length === 0
    const wasUnexplained = !session.wait && known.some((other) => !other.agent)
    return !wasUnexplained && !known.some((other) => other.agent?.key === agent.key && other.wait.since === wait.since)
  }
  return waiters.some(isNew) || now.requests.some(({ id }) => !before.requests.some((other) => other.id === id))
}
