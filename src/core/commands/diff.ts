import type { Checkout } from '../activity/checkout.js'
import { countChanges } from '../activity/edits.js'
import { groupBy } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { isAtOrInside, isSamePath } from '../base/paths.js'
import { toOneLine } from '../base/text.js'
import { splitLines } from '../patches/compare.js'
import { type Author, attachPatches, type CreditedEdit, listCreditedEdits, workOf } from '../patches/credits.js'
import { type FilePatch, formatPatch } from '../patches/format.js'
import { findExecutables, findIgnored } from '../patches/git.js'
import type { EditSource } from '../patches/lineage.js'
import { listBlocks } from '../patches/patch.js'
import { type Rewinding, rewindEdits, type Texts } from '../patches/rewind.js'
import { blameLines, nameAuthor, openEdits, showCode } from './blame.js'
import type { Colour, CommandContext, Screen } from './context.js'
import { placeTyped } from './file-identity.js'
import { findAuthor } from './find-author.js'
import { readAllSessions } from './search.js'
import { alignRows } from './table.js'
import { countNoun, describeLines, showPath } from './wording.js'

export interface AuthorDiff {
  author: Author
  /** Where the patches' paths start. Absent where it has changed nothing in a repository. */
  checkout?: Checkout
  /** Against today's files, or for a path with an obstacle, each edit as it was made. */
  patches: FilePatch[]
  /** Each file as it would be without its edits. */
  earlier: Texts
  /** Why `git apply -R` would not take back a path's edits. */
  obstacles: Map<string, string>
  /** The other checkouts in which it has made edits. */
  otherRoots: string[]
  /** What the patches leave out. */
  problems: string[]
}

/** One agent's changes, or those of a session's main agent. */
export async function diff(context: CommandContext, typed: string): Promise<AuthorDiff> {
  const { world } = context
  const [{ sessions, problems }, here] = await Promise.all([readAllSessions(context), placeTyped(context, '.')])
  const author = findAuthor(sessions, typed, here.checkout)
  const name = nameAuthor(author)
  const all = listCreditedEdits(author)
  const credited = all.filter((edit) => !edit.isUncertain && edit.checkout.repository)
  const byRoot = groupBy(credited, (edit) => edit.checkout.root)
  const root = [...byRoot.keys()].find((each) => isSamePath(each, here.checkout.root)) ?? credited.at(-1)?.checkout.root
  const found = await attachPatches(world, byRoot.get(root ?? '') ?? [], problems)
  const paths = [...new Set(found.map(({ relative }) => relative))]
  const ignored = root ? await findIgnored(world, root, paths) : undefined
  const edits = found.filter(({ relative }) => !ignored?.has(relative))
  const checkout = found[0]?.checkout
  const source = openEdits(world, checkout ?? here.checkout, () => sessions, [])
  const rewinding = await rewindFiles(context, source, edits)
  if (root) await markExecutables(world, root, rewinding.patches)

  const leaveOut = (some: readonly CreditedEdit[], reason: string): void => {
    const paths = new Set(some.map(({ path }) => showPath(path, here.checkout.root)))
    if (paths.size > 0) problems.push(`Left out, as ${reason}: ${[...paths].join(', ')}`)
  }
  leaveOut(
    all.filter(({ isUncertain }) => isUncertain),
    `changed while ${name} ran a command, and perhaps not by it`,
  )
  leaveOut(
    all.filter((edit) => !edit.isUncertain && !edit.checkout.repository),
    'outside a git repository',
  )
  leaveOut(
    found.filter((edit) => !edits.includes(edit)),
    'ignored by git',
  )
  if (!workOf(author).edits || workOf(author).mayHaveMoreEdits)
    problems.push(`Some edits of ${name} may not have been seen.`)
  const otherRoots = [...byRoot.keys()].filter((each) => each !== root)
  return { author, checkout, ...rewinding, otherRoots, problems }
}

/** Takes one author's edits in one checkout out of its files, in memory. */
async function rewindFiles(
  context: CommandContext,
  source: EditSource<CreditedEdit>,
  edits: readonly CreditedEdit[],
): Promise<Rewinding> {
  const texts = new Map<string, string | undefined>()
  for (const path of new Set(edits.flatMap(({ relative, relativeFrom = relative }) => [relativeFrom, relative]))) {
    const read = async (): Promise<unknown> =>
      texts.set(path, await context.readExactly(`${edits[0]?.checkout.root}/${path}`))
    await read().catch(() => {})
  }
  const { patches, earlier, obstacles } = rewindEdits(edits, texts)
  for (const patch of patches) {
    const first = edits.find(({ relative }) => relative === patch.path)
    const heir = first && (await findHeir(source, first, patch, texts.get(patch.path) ?? ''))
    if (heir) obstacles.set(patch.path, `${nameAuthor(heir)} has written those lines since`)
  }
  const asMade = edits.flatMap(({ relative: path, kind, patch }) =>
    patch && obstacles.has(path) ? { path, kind, patch } : [],
  )
  return { patches: [...patches.filter(({ path }) => !obstacles.has(path)), ...asMade], earlier, obstacles }
}

/** Another author to whom blame gives a line of the patch, as when an attempt was discarded and made again. */
async function findHeir(
  source: EditSource<CreditedEdit>,
  first: CreditedEdit,
  { path, patch }: FilePatch,
  text: string,
): Promise<Author | undefined> {
  const authors = await blameLines(source, first.checkout, path, splitLines(text), undefined)
  const ofPatch = patch.passages.flatMap(({ start, lines }) =>
    listBlocks(lines).flatMap(({ offset, added }) => authors.slice(start + offset, start + offset + added.length)),
  )
  return ofPatch.find((edit) => edit && edit.at > first.at && workOf(edit.author) !== workOf(first.author))?.author
}

/** A file that is gone has its mode from the commit that is checked out. */
async function markExecutables(machine: Machine, root: string, patches: readonly FilePatch[]): Promise<void> {
  const deleted = patches.filter(({ kind }) => kind === 'deleted').map(({ path }) => path)
  const executables = deleted.length > 0 ? await findExecutables(machine, root, deleted) : []
  for (const patch of patches) {
    const { mode = 0 } = patch.kind === 'created' ? await machine.disk.locate(`${root}/${patch.path}`) : {}
    patch.isExecutable = executables.includes(patch.path) || (mode & 0o100) !== 0
  }
}

/** What to say of a piped patch where `git apply` would pass over some of its files without a word. */
export function warnOfFolder({ checkout, patches }: AuthorDiff, folder: string): string | undefined {
  const isPassedOver = ({ path }: FilePatch): boolean => !isAtOrInside(`${checkout?.root}/${path}`, folder)
  if (!checkout || !isAtOrInside(folder, checkout.root) || !patches.some(isPassedOver)) return undefined
  return toOneLine(`git applies only the part that is in this folder. Run it in ${checkout.root} to apply all.`)
}

/** All that the patch cannot show. */
export function listCaveats({ author, checkout, patches, obstacles, otherRoots, problems }: AuthorDiff): string[] {
  const isEmpty = patches.length === 0 && obstacles.size === 0
  return [
    ...(isEmpty ? [`No change by ${nameAuthor(author)} is on record.`] : []),
    ...[...obstacles].map(([path, reason]) => `${path} is shown only as recorded, and may not revert: ${reason}.`),
    ...otherRoots.map((root) => `This is of ${checkout?.root}. Run it in ${root} for the edits made there.`),
    ...problems,
  ].map(toOneLine)
}

export function viewPatches(screen: Screen, patches: readonly FilePatch[]): string[] {
  const colours: Partial<Record<string, Colour>> = { '+': 'green', '-': 'red', '@': 'dim' }
  return patches.flatMap((patch) => {
    const lines = splitLines(formatPatch(patch))
    const body = lines.findIndex((line) => line.startsWith('@@'))
    return lines.map((line, index) => {
      const colour = index < body ? 'bold' : colours[line.charAt(0)]
      return colour ? screen.paint(colour, showCode(line)) : showCode(line)
    })
  })
}

export function countByFile(patches: readonly FilePatch[]): { path: string; added: number; removed: number }[] {
  return [...groupBy(patches, ({ path }) => path)].map(([path, ofFile]) => ({
    path,
    ...countChanges(ofFile.flatMap(({ patch }) => patch.passages.flatMap(({ lines }) => lines))),
  }))
}

export function viewStat(screen: Screen, patches: readonly FilePatch[]): string[] {
  const files = countByFile(patches)
  const sum = (kind: 'added' | 'removed'): number => files.reduce((total, file) => total + file[kind], 0)
  const total = { path: countNoun(files.length, 'file'), added: sum('added'), removed: sum('removed') }
  return alignRows(
    screen,
    [...files, total].map((file) => [toOneLine(file.path), describeLines(file)]),
  )
}
