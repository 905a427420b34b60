/** One file has many paths: through links, in each worktree of its repository, and from before it was renamed. */

import { type Checkout, type CheckoutPath, Checkouts, resolvePath } from '../activity/checkout.js'
import { type Edit, toRelativePath } from '../activity/edits.js'
import { mapInBatches } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { isWindowsPath, lastSegment } from '../base/paths.js'
import { runGit } from '../patches/git.js'
import type { CommandContext } from './context.js'

/** A file or folder that somebody asks about. It need not exist. */
export interface Subject extends CheckoutPath {
  /** Absolute, with links followed. */
  path: string
  /** When it last changed. Absent where it does not exist. */
  changedAt?: number
  /** The paths that it had in its checkout before it was renamed, or that the files in it had. */
  formerPaths: FormerPath[]
}

interface FormerPath {
  path: string
  /** When it was left, where another file has it now. */
  until?: number
}

const GIT_PATIENCE_MS = 3000

/** The real path of what somebody has typed, and its place in a checkout. */
export async function placeTyped(
  { world, cwd }: CommandContext,
  typed: string,
): Promise<CheckoutPath & { path: string }> {
  const checkouts = new Checkouts(world.disk)
  const expanded = typed.replace(/^~(?=[\\/])/, () => world.paths.home)
  const path = await checkouts.followLinks(resolvePath(cwd, expanded))
  return { path, ...(await checkouts.place(path, 'any')) }
}

export async function exists({ world, cwd }: CommandContext, typed: string): Promise<boolean> {
  return typed !== '' && !!(await findChangeTime(world, resolvePath(cwd, typed)))
}

export async function locateSubject(context: CommandContext, typed: string): Promise<Subject> {
  const { world } = context
  const { path, ...place } = await placeTyped(context, typed)
  const changedAt = await findChangeTime(world, path)
  return { ...place, path, changedAt, formerPaths: changedAt ? await listFormerPaths(world, place, path) : [] }
}

/** The renames that git knows of: those not yet committed, and those of the time that is on record. */
async function listFormerPaths(machine: Machine, place: CheckoutPath, path: string): Promise<FormerPath[]> {
  const { checkout, relative } = place
  if (!checkout.repository || relative === '') return []
  const listRenames = async (command: string, ...words: string[]): Promise<Rename[]> => {
    const args = ['--literal-pathspecs', command, '-M', '--diff-filter=R', '--name-status', '-z', ...words]
    return parseRenames((await runGit(machine, checkout.root, args, { patienceMs: GIT_PATIENCE_MS }))?.stdout ?? '')
  }
  const listCommitted = (...words: string[]): Promise<Rename[]> =>
    listRenames('log', '--format=%ct', '--since=31.days', ...words)
  const isInside = (file: string): boolean => `${file}/`.startsWith(`${relative}/`)
  const hasMovedIn = ({ from, to }: Rename): boolean => isInside(to) && !isInside(from)
  const staged = (await listRenames('diff', '--cached')).filter(hasMovedIn)
  // git follows a file through all its renames, and a folder not at all.
  const committed = (await isFolder(machine, path))
    ? (await listCommitted('--full-diff', '--', relative)).filter(hasMovedIn)
    : await listCommitted('--follow', '--', staged[0]?.from ?? relative)
  return mapInBatches([...staged, ...committed], async ({ from, at }) => {
    const isReused = await findChangeTime(machine, `${checkout.root}/${from}`)
    return { path: from, until: isReused ? at : undefined }
  })
}

interface Rename {
  from: string
  to: string
  /** The end of its commit's second. Absent while it is only staged. */
  at?: number
}

function parseRenames(output: string): Rename[] {
  let at: number | undefined
  return [...output.matchAll(/(?:(\d+)\0\n?)?R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, seconds, from = '', to = '']) => {
    if (seconds) at = (Number(seconds) + 1) * 1000
    return { from, to, at }
  })
}

async function findChangeTime({ disk }: Machine, path: string): Promise<number | undefined> {
  try {
    return await disk.modifiedAt(path)
  } catch {
    return undefined
  }
}

async function isFolder({ disk }: Machine, path: string): Promise<boolean> {
  try {
    return (await disk.list(path)).length > 0
  } catch {
    return false
  }
}

/** The last segment of each of its paths, by which logs that may have it are found. */
export function listFileNames({ relative, formerPaths }: Subject): string[] {
  return [relative, ...formerPaths.map(({ path }) => path)].map(lastSegment)
}

/** The subject, with the paths from which these edits have moved it. */
export function followMoves(subject: Subject, edits: readonly Edit[]): Subject {
  const moves = edits.filter((edit) => edit.movedFrom && isEditOf(subject, edit))
  const paths = new Set(moves.map(({ movedFrom = '', checkout }) => toRelativePath({ path: movedFrom, checkout })))
  for (const { path } of subject.formerPaths) paths.delete(path)
  return { ...subject, formerPaths: [...subject.formerPaths, ...[...paths].map((path) => ({ path }))] }
}

/** Whether an edit is of this file, or of one in this folder, here or in another worktree of the same repository. */
export function isEditOf(subject: Subject, edit: Edit): boolean {
  const foldCase = (text: string): string => (isWindowsPath(subject.path) ? text.toLowerCase() : text)
  const isWithin = (inner: string, outer: string): boolean =>
    outer === '' || foldCase(`${inner}/`).startsWith(foldCase(`${outer}/`))
  const formerPaths = subject.formerPaths.filter(({ until = edit.at }) => edit.at <= until).map(({ path }) => path)
  if (!isSameRepository(subject.checkout, edit.checkout)) {
    const paths = [subject.path.replace(/\/$/, ''), ...formerPaths.map((path) => `${subject.checkout.root}/${path}`)]
    return paths.some((path) => isWithin(edit.path, path))
  }
  const relative = toRelativePath(edit)
  return [subject.relative, ...formerPaths].some((path) => isWithin(relative, path))
}

export function isSameRepository({ repository }: Checkout, other: Checkout): boolean {
  if (repository === undefined) return false
  return isWindowsPath(repository)
    ? repository.toLowerCase() === other.repository?.toLowerCase()
    : repository === other.repository
}
