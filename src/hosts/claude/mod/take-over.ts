/**
 * An update or a change of options reloads the plugin, and the host does not warn the old copy. What that has not yet
 * written is lost, as is the result of each call that it was following. So the new copy takes nothing on trust.
 */
import { MAIN } from '../../../core/activity/work.js'
import { isRunning } from '../../../core/sessions/record.js'
import type { Runtime } from './runtime.js'

export async function takeOver({ agents, lifecycle, runs, sessions, waits }: Runtime): Promise<void> {
  const { journal, recorder } = lifecycle
  await sessions.known()
  // Another process may run the same session.
  const running = agents.list().filter((agent) => isRunning(agent) && agent.log === journal.log)
  const { turn, main } = journal.session ?? {}
  // A turn that an earlier process left open is not running.
  const isInTurn = turn && !turn.endedAt && turn.startedAt >= (journal.ownLog?.openedAt ?? Number.POSITIVE_INFINITY)
  for (const { id, wait } of [...running, ...(isInTurn ? [{ ...main, id: MAIN }] : [])]) {
    recorder.noteCoverage(id, false)
    if (wait) waits.takeOver(id)
  }
  if (agents.list().length > 0) await runs.takeOver(running)
}
