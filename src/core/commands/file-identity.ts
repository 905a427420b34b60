/** One file has many paths: through links, in each worktree of its repository, and from before it was renamed. */

import { type Checkout, type CheckoutPath, Checkouts, resolvePath } from '../activity/checkout.js'
import { type Edit, toRelativePath } from '../activity/edits.js'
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
  /** Its paths in its checkout before it was renamed. */
  formerPaths: string[]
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

export async function locateSubject(context: CommandContext, typed: string): Promise<Subject> {
  const { world } = context
  const { path, ...place } = await placeTyped(context, typed)
  const changedAt = await Promise.resolve()
    .then(() => world.disk.modifiedAt(path))
    .catch(() => undefined)
  return { ...place, path, changedAt, formerPaths: changedAt ? await listFormerPaths(world, place) : [] }
}

/** The renames that git knows of: those not yet committed, and those of the time that is on record. */
async function listFormerPaths(machine: Machine, { checkout, relative }: CheckoutPath): Promise<string[]> {
  if (!checkout.repository || relative === '') return []
  const listRenames = async (command: string, ...words: string[]): Promise<string[][]> => {
    const args = ['--literal-pathspecs', command, '-M', '--diff-filter=R', '--name-status', '-z', ...words]
    const { stdout = '' } = (await runGit(machine, checkout.root, args, { patienceMs: GIT_PATIENCE_MS })) ?? {}
    return [...stdout.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map((match) => match.slice(1))
  }
  const staged = (await listRenames('diff', '--cached')).find(([, to]) => to === relative)?.[0]
  const committed = await listRenames('log', '--follow', '--format=', '--since=31.days', '--', staged ?? relative)
  return [...(staged ? [staged] : []), ...committed.map(([from]) => from as string)]
}

/** The last segment of each of its paths, by which logs that may have it are found. */
export function listFileNames({ relative, formerPaths }: Subject): string[] {
  return [relative, ...formerPaths].map(lastSegment)
}

/** The subject, with the paths from which these edits have moved it. */
export function followMoves(subject: Subject, edits: readonly Edit[]): Subject {
  const moves = edits.filter((edit) => edit.movedFrom && isEditOf(subject, edit))
  const paths = moves.map(({ movedFrom = '', checkout }) => toRelativePath({ path: movedFrom, checkout }))
  return { ...subject, formerPaths: [...new Set([...subject.formerPaths, ...paths])] }
}

/** Whether an edit is of this file, or of one in this folder, here or in another worktree of the same repository. */
export function isEditOf(subject: Subject, edit: Pick<Edit, 'path' | 'checkout'>): boolean {
  const foldCase = (text: string): string => (isWindowsPath(subject.path) ? text.toLowerCase() : text)
  const isWithin = (inner: string, outer: string): boolean =>
    outer === '' || foldCase(`${inner}/`).startsWith(foldCase(`${outer}/`))
  if (!isSameRepository(subject.checkout, edit.checkout)) {
    const formerPaths = subject.formerPaths.map((path) => `${subject.checkout.root}/${path}`)
    return [subject.path.replace(/\/$/, ''), ...formerPaths].some((path) => isWithin(edit.path, path))
  }
  return [subject.relative, ...subject.formerPaths].some((path) => isWithin(toRelativePath(edit), path))
}

export function isSameRepository({ repository }: Checkout, other: Checkout): boolean {
  if (repository === undefined) return false
  return isWindowsPath(repository)
    ? repository.toLowerCase() === other.repository?.toLowerCase()
    : repository === other.repository
}
