/** Joins the edits in sessions' logs to who made them, and to their patches. */
import { type Edit, toRelativePath } from '../activity/edits.js'
import { MAIN } from '../activity/work.js'
import { groupBy, mapInBatches } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { isInsideFolder } from '../base/paths.js'
import { messageOf } from '../base/text.js'
import { nameFolder } from '../sessions/places.js'
import type { AgentRecord, Session, Worker } from '../sessions/record.js'
import { makePatches } from './keep.js'
import type { RelativeEdit } from './lineage.js'
import type { Patch } from './patch.js'
import { identifyEdit, listPatchFiles, type PatchFile, readPatch } from './store.js'

/** A subagent, or without `agent` a session's main agent. */
export interface Author {
  session: Session
  agent?: AgentRecord
}

export interface CreditedEdit extends Edit, RelativeEdit {
  author: Author
  patch?: Patch
}

export function listAuthors(sessions: readonly Session[]): Author[] {
  return sessions.flatMap((session) => [{ session }, ...session.agents.map((agent) => ({ session, agent }))])
}

export function workOf({ session, agent }: Author): Worker {
  return agent ?? session.main
}

export function keyOf({ agent }: Author): string {
  return agent?.key ?? MAIN
}

export function listCreditedEdits(author: Author): CreditedEdit[] {
  return (workOf(author).edits ?? []).map((edit) => {
    const { movedFrom, checkout } = edit
    const isMovedWithin = movedFrom !== undefined && isInsideFolder(movedFrom, checkout.root)
    const relativeFrom = isMovedWithin ? toRelativePath({ path: movedFrom, checkout }) : undefined
    return { author, relative: toRelativePath(edit), relativeFrom, ...edit }
  })
}

/** An agent's patches lie with the session that it was in at the time. */
export function listFoldersOf({ session, agent }: Author): string[] {
  return [session.id, ...(agent?.earlierSessionIds ?? [])].map((id) => nameFolder({ host: session.host, id }))
}

/** Gives each edit its patch, where one is kept. What cannot be read is added to `problems`. */
export async function attachPatches(
  machine: Machine,
  edits: readonly CreditedEdit[],
  problems: string[],
): Promise<CreditedEdit[]> {
  // The edits that a hook has yet to record come straight from their transcript, and pass the same guards.
  const fresh = new Map<Edit, Patch>()
  const toGroup = ({ author, checkout }: CreditedEdit): string =>
    [author.session.id, keyOf(author), checkout.root].join()
  const unrecorded = edits.filter(({ difference }) => difference)
  for (const group of groupBy(unrecorded, toGroup).values()) {
    const { author } = group[0]
    for (const entry of await makePatches(machine, nameFolder(author.session), keyOf(author), group))
      fresh.set(...entry)
  }
  const listings = new Map<string, Promise<Map<string, PatchFile>>>()
  const list = async (folder: string): Promise<Map<string, PatchFile>> =>
    new Map((await listPatchFiles(machine, folder)).map((entry) => [entry.id, entry]))
  const findPatch = async (edit: CreditedEdit): Promise<Patch | undefined> => {
    const id = identifyEdit(keyOf(edit.author), edit)
    for (const folder of listFoldersOf(edit.author)) {
      if (!listings.has(folder)) listings.set(folder, list(folder))
      const entry = (await listings.get(folder))?.get(id)
      if (entry) return (await readPatch(machine, entry))?.patch
    }
    return fresh.get(edit)
  }
  return mapInBatches(edits, async (edit) => ({
    ...edit,
    patch: await findPatch(edit).catch((error) => void problems.push(messageOf(error))),
  }))
}
