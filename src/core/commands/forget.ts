import { quote } from '../base/text.js'
import { keyOf, listFoldersOf } from '../patches/credits.js'
import { addForgotten, isInScope, type PatchScope } from '../patches/forgotten.js'
import { deletePatches, type StoredPatch } from '../patches/store.js'
import { Refusal } from '../rename/refusal.js'
import { listFolders } from '../sessions/logs.js'
import { nameFolder } from '../sessions/places.js'
import type { Session } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import { nameAuthor } from './blame.js'
import type { CommandContext } from './context.js'
import { findAuthor, findSession } from './diff.js'
import { placeTyped } from './file-identity.js'
import { changeAsHuman } from './human.js'

/** Exactly one must be given. */
export interface ForgetRequest {
  /** A session, or else a path, or else an agent. */
  typed?: string
  all?: boolean
}

/** Deletes patches for good. Which files an agent changed stays on record. */
export async function forget(
  context: CommandContext,
  request: ForgetRequest,
): Promise<{ count: number; told: string }> {
  const { world } = context
  if (!request.typed === !request.all) throw new Refusal('usage', 'Give an agent, a session or a path, or else --all.')
  let count = 0
  const told = await changeAsHuman(context, 'forget', async (sessions) => {
    const [scope, what] = request.typed ? await findScope(context, sessions, request.typed) : [{}, 'any agent']
    await addForgotten(world, scope)
    for (const folder of scope.folders ?? (await listFolders(world))) {
      const isMeant = (stored: StoredPatch): boolean => isInScope(scope, folder, stored)
      count += await deletePatches(world, folder, scope.agent || scope.path ? isMeant : undefined)
    }
    return `Deleted ${count} ${count === 1 ? 'patch' : 'patches'}. None is left of ${what}.`
  })
  return { count, told }
}

async function findScope(
  context: CommandContext,
  sessions: readonly Session[],
  typed: string,
): Promise<[scope: PatchScope, description: string]> {
  const { path, checkout, relative } = await placeTyped(context, typed)
  const session = findSession(sessions, typed)
  if (session) return [{ folders: [nameFolder(session)] }, describeSession(session)]
  if (/[\\/.]/.test(typed) || (await context.world.disk.modifiedAt(path)))
    return [{ path, pathInRepository: checkout.repository && `${checkout.repository}/${relative}` }, quote(path)]
  const author = findAuthor(sessions, typed, checkout)
  const agent = `${nameAuthor(author)} (${quote(author.agent?.task)})`
  return [{ folders: listFoldersOf(author), agent: keyOf(author) }, agent]
}
