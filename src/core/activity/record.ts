import { updateDocument } from '../base/document.js'
import type { Machine } from '../base/machine.js'
import { cutToCodePoints, toOneLine } from '../base/text.js'
import { withoutPendingName } from '../base/update.js'
import type { AgentRecord, SessionKey } from '../sessions/record.js'
import {
  ACTIVITY_FORMAT,
  type Activity,
  activityPath,
  addTokens,
  type Edit,
  EditTally,
  readActivity,
  type Tokens,
  type Wait,
  type Work,
} from './activity.js'
import { type Checkout, Checkouts, resolvePath } from './checkout.js'
import { addToEditIndex, type IndexEntry } from './edit-index.js'
import { warnOfOverlaps } from './overlap.js'

/** What a host has just learnt of an agent. What it leaves out stays as it was. */
export interface Observation extends Work {
  /** Changes since the last observation, for a host that tells of each. `files` replaces them all. */
  edits?: readonly Edit[]
  hasMoreFiles?: boolean
  /** It comes from a transcript that was read only in part. */
  isPartial?: boolean
  /** Likewise, for a host that tells what each run has used. */
  moreTokens?: Tokens
  moreCostUsd?: number
  /** Its run has ended, or it runs again. */
  endedAt?: number
  resumedAt?: number
  /** Null once the person has answered. */
  wait?: Wait | null
}

const MAX_TEXT_LENGTH = 200
const PATIENCE_MS = 2000

/**
 * Stores observations of one agent, oldest first. Gives the warnings that the person should see. `movedFrom` is the
 * session that it ran in until its process went on to this one.
 */
export async function recordActivity(
  machine: Machine,
  session: SessionKey & { project: string },
  agent: AgentRecord,
  observations: readonly Observation[],
  movedFrom?: SessionKey,
): Promise<string[]> {
  const checkouts = new Checkouts(machine.disk)
  const folder = observations.findLast((seen) => seen.folder)?.folder
  const checkout = folder ? await findCheckout(checkouts, folder) : undefined
  const isEnding = observations.some(({ endedAt }) => endedAt !== undefined)
  const usual = isEnding && !folder ? await findCheckout(checkouts, session.project) : undefined
  const carried = movedFrom && (await readActivity(machine, movedFrom, agent.id))
  const { before, after } = await changeActivity(machine, session, agent.id, (stored) => ({
    ...observations.reduce((activity, seen) => observe(activity, seen, session.project), carried ?? stored),
    checkout: checkout ?? stored.checkout ?? usual,
  }))
  const entries = await describeNewEdits(checkouts, before, after)
  if (entries.length === 0) return []
  const key = { host: session.host, id: session.id }
  const added = entries.map((entry) => ({ ...entry, session: key, agentId: agent.id }))
  const earlier = await addToEditIndex(machine, added)
  const run = { ...agent, endedAt: after.endedAt }
  return (await Promise.all(added.map((entry) => warnOfOverlaps(machine, run, entry, earlier)))).flat()
}

/** For a session's own question, `agentId` is MAIN. */
export async function recordWait(
  machine: Machine,
  session: SessionKey,
  agentId: string,
  wait: Wait | null,
): Promise<void> {
  await changeActivity(machine, session, agentId, (stored) => observe(stored, { wait }, ''))
}

/** What a lifecycle's event says for the time worked. */
export function observeEvent(event: 'started' | 'ended' | 'resumed', agent: AgentRecord): Observation {
  if (event === 'ended') return { endedAt: agent.endedAt }
  return event === 'resumed' ? { resumedAt: Date.now() } : {}
}

/** The activity with one more observation. */
export function observe(before: Activity, seen: Observation, project: string): Activity {
  const clean = (text: string | undefined): string | undefined =>
    text && cutToCodePoints(toOneLine(text), MAX_TEXT_LENGTH)
  const after: Activity = {
    ...before,
    model: clean(seen.model) || before.model,
    tokens: seen.moreTokens ? addTokens(before.tokens, seen.moreTokens) : (seen.tokens ?? before.tokens),
    costUsd: seen.moreCostUsd ? (before.costUsd ?? 0) + seen.moreCostUsd : (seen.costUsd ?? before.costUsd),
    failure: clean(seen.failure) || before.failure,
    folder: seen.folder || before.folder,
    transcript: seen.transcript || before.transcript,
  }
  // That a part of a transcript has no edit does not show that there were none.
  const tellsOfFiles = seen.isPartial ? seen.files?.length : (seen.files ?? seen.edits)
  if (tellsOfFiles) {
    const tally = new EditTally()
    for (const edit of [...(seen.files ?? before.files ?? []), ...(seen.edits ?? [])]) {
      tally.add({ ...edit, path: resolvePath(after.folder ?? project, edit.path) })
    }
    after.files = tally.list()
    after.hasMoreFiles = tally.isOverfull || seen.hasMoreFiles || before.hasMoreFiles
  }
  if (seen.wait !== undefined) after.wait = seen.wait ? { ...seen.wait, tool: clean(seen.wait.tool) } : undefined
  if (seen.endedAt !== undefined) return { ...after, endedAt: seen.endedAt, wait: undefined }
  if (seen.resumedAt === undefined) return after
  const idleMs = (before.idleMs ?? 0) + seen.resumedAt - (before.endedAt ?? seen.resumedAt)
  return { ...after, idleMs, resumedAt: seen.resumedAt, endedAt: undefined, failure: undefined }
}

export async function findCheckout(checkouts: Checkouts, folder: string): Promise<Checkout> {
  const path = resolvePath(folder, '.')
  const { checkout } = await checkouts.place(path, 'any')
  return checkout.repository ? checkout : { root: path }
}

function changeActivity(
  machine: Machine,
  session: SessionKey,
  agentId: string,
  change: (stored: Activity) => Activity,
): Promise<{ before: Activity; after: Activity }> {
  const apply = (before: Activity = {}): { content: Activity; result: { before: Activity; after: Activity } } => {
    const after = change(before)
    return { content: after, result: { before, after } }
  }
  return updateDocument(machine.disk, activityPath(machine, session, agentId), ACTIVITY_FORMAT, apply, PATIENCE_MS)
}

/** The files that the agent's current run had not changed before, by checkout. */
async function describeNewEdits(
  checkouts: Checkouts,
  before: Activity,
  { files = [], resumedAt = 0 }: Activity,
): Promise<Omit<IndexEntry, 'session' | 'agentId'>[]> {
  const lastKnown = new Map(before.files?.map(({ path, at }) => [path, at]))
  const byRoot = new Map<string, Omit<IndexEntry, 'session' | 'agentId'>>()
  for (const { path, at, firstAt = at } of files) {
    const known = lastKnown.get(path)
    const isNewInRun = known === undefined || (known < resumedAt && at >= resumedAt)
    if (!isNewInRun) continue
    const { checkout, relative } = await checkouts.place(path)
    const entry = byRoot.get(checkout.root) ?? { root: checkout.root, repository: checkout.repository, files: [] }
    entry.files.push([relative, known === undefined ? firstAt : at])
    byRoot.set(checkout.root, entry)
  }
  return [...byRoot.values()]
}

export function describeUnrecordedActivity(error: unknown): string {
  const remedy = 'Agents work as before. Set "activity" to false in the config to stop recording.'
  return `What an agent did could not be recorded (${withoutPendingName(error)}). ${remedy}`
}
