import type { Machine } from '../base/machine.js'
import { lastSegment } from '../base/paths.js'
import { quote } from '../base/text.js'
import { splitLines } from '../patches/compare.js'
import { keyOf, listFoldersOf } from '../patches/credits.js'
import { addForgotten, isInScope, type PatchScope } from '../patches/forgotten.js'
import { runGit } from '../patches/git.js'
import { traceFile } from '../patches/lineage.js'
import { deletePatches, type StoredPatch } from '../patches/store.js'
import { Refusal } from '../rename/refusal.js'
import { listFolders } from '../sessions/logs.js'
import { nameFolder } from '../sessions/places.js'
import type { Session } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import { nameAuthor, openEdits } from './blame.js'
import type { CommandContext } from './context.js'
import { locateSubject, type Subject } from './file-identity.js'
import { findAuthor, findSession } from './find-author.js'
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
    const [scopes, what] = request.typed ? await findScopes(context, sessions, request.typed) : [[{}], 'any agent']
    await addForgotten(world, scopes)
    const [{ folders, agent, path }] = scopes as [PatchScope]
    for (const folder of folders ?? (await listFolders(world))) {
      const isMeant = (stored: StoredPatch): boolean => scopes.some((scope) => isInScope(scope, folder, stored))
      count += await deletePatches(world, folder, agent || path ? isMeant : undefined)
    }
    if (count === 0) return `No patch of ${what} is kept.`
    return `Deleted ${count} ${count === 1 ? 'patch' : 'patches'}. None is left of ${what}.`
  })
  return { count, told }
}

/** Only a path has more than one: one for each path that it has had. */
async function findScopes(
  context: CommandContext,
  sessions: readonly Session[],
  typed: string,
): Promise<[scopes: PatchScope[], description: string]> {
  const session = findSession(sessions, typed)
  if (session) return [[{ folders: [nameFolder(session)] }], describeSession(session)]
  const subject = await locateSubject(context, typed)
  const { path, checkout, relative, changedAt } = subject
  if (/[\\/.]/.test(typed) || changedAt) {
    const { root, repository } = checkout
    const own = { path, pathInRepository: repository && `${repository}/${relative}` }
    const formers = await listTracedPaths(context.world, sessions, subject)
    const toScope = (former: string): PatchScope => ({
      path: `${root}/${former}`,
      pathInRepository: `${repository}/${former}`,
    })
    return [[own, ...formers.map(toScope)], quote(path)]
  }
  const author = findAuthor(sessions, typed, checkout)
  const agent = `${nameAuthor(author)} (${quote(author.agent?.task)})`
  return [[{ folders: listFoldersOf(author), agent: keyOf(author) }], agent]
}

/** The other paths under which `blame` finds patches of a file, or of the files in a folder. */
async function listTracedPaths(machine: Machine, sessions: readonly Session[], subject: Subject): Promise<string[]> {
  const { checkout, relative, formerPaths } = subject
  if (!checkout.repository || relative === '') return []
  const source = openEdits(machine, checkout, () => sessions, [])
  const listing = [
    '--literal-pathspecs',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    '--',
    relative,
  ]
  const files = new Set((await runGit(machine, checkout.root, listing))?.stdout.split('\0').filter(Boolean))
  const traced = new Set<string>()
  for (const file of files) {
    const paths = file === relative ? [file, ...formerPaths.map(({ path }) => path)] : [file]
    if (paths.length === 1 && (await source.findByName(lastSegment(file))).length === 0) continue
    const read = async (): Promise<string | undefined> => machine.disk.read(`${checkout.root}/${file}`)
    const lines = splitLines((await read().catch(() => '')) ?? '')
    for (const edit of await traceFile(source, paths, lines)) traced.add(edit.relative)
  }
  return [...traced].filter((path) => !files.has(path))
}
