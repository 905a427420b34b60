import { join } from 'node:path'
import { type Observation, observeEvent } from '../../core/activity/record.js'
import type { TranscriptReader } from '../../core/activity/transcript.js'
import { makeToken } from '../../core/base/update.js'
import type { AgentEvent } from '../../core/lifecycle/lifecycle.js'
import type { AgentRecord, SessionFacts } from '../../core/sessions/record.js'
import { nodeDisk } from '../disk.js'

const WARNING_PREFIX = 'warning-v1-'

/**
 * What a lifecycle's event adds to an agent's activity, in a host with command hooks. No process runs for an edit, so
 * the transcript is read once, when the agent ends.
 */
export async function observeFromTranscript(
  reader: TranscriptReader | undefined,
  event: AgentEvent,
  agent: AgentRecord,
  session: SessionFacts,
): Promise<Observation> {
  if (event !== 'ended') return observeEvent(event, agent)
  const read = await reader?.read(session, agent)
  // An ending that fired no hook is noticed only at some later event.
  const ending = agent.state === 'completed' ? undefined : (await reader?.peek?.(session, agent))?.ending
  const endedAt = ending && ending.at >= agent.startedAt ? ending.at : agent.endedAt
  return { ...read, endedAt }
}

/** An agent's own hooks are not shown to the person, so a warning waits for one that is. */
export function keepWarning(folder: string, warning: string): void {
  nodeDisk.write(join(folder, WARNING_PREFIX + makeToken()), warning)
}

export function takeWarnings(folder: string): string[] {
  const paths = nodeDisk
    .list(folder)
    .filter((name) => name.startsWith(WARNING_PREFIX))
    .map((name) => join(folder, name))
  const warnings = paths.flatMap((path) => nodeDisk.read(path) ?? [])
  for (const path of paths) nodeDisk.remove(path)
  return warnings
}
