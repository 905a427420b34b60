import type { Checkout } from '../activity/checkout.js'
import { countChanges } from '../activity/edits.js'
import { groupBy } from '../base/lists.js'
import { isSamePath } from '../base/paths.js'
import { suggest } from '../base/suggest.js'
import { quote, toOneLine } from '../base/text.js'
import { isSameName } from '../names/spelling.js'
import { splitLines } from '../patches/compare.js'
import { type Author, attachPatches, type CreditedEdit, listCreditedEdits, workOf } from '../patches/credits.js'
import { type FilePatch, formatPatch } from '../patches/format.js'
import { findExecutables, findIgnored } from '../patches/git.js'
import { rewindEdits } from '../patches/rewind.js'
import { Refusal } from '../rename/refusal.js'
import type { Session } from '../sessions/record.js'
import { describeSession, matchSessions } from '../sessions/select.js'
import { lazyCategories } from '../themes/bundled.js'
import { nameAuthor, showCode } from './blame.js'
import type { Colour, CommandContext, Screen } from './context.js'
import { isSameRepository, placeTyped } from './file-identity.js'
import { readAllSessions } from './search.js'
import { alignRows } from './table.js'
import { matchNames } from './who.js'
import { countNoun, describeLines, showPath } from './wording.js'

export interface AuthorDiff {
  author: Author
  /** Where the patches' paths start. Absent where it has changed nothing in a repository. */
  checkout?: Checkout
  /** Against today's files, or for a path with an obstacle, each edit as it was made. */
  patches: FilePatch[]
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
  const unkept = found.filter(({ patch }) => !patch).map(({ relative }) => relative)
  const ignored = root && unkept.length > 0 ? await findIgnored(world, root, unkept) : undefined
  const edits = found.filter(({ relative }) => !ignored?.has(relative))

  const texts = new Map<string, string | undefined>()
  for (const path of new Set(edits.flatMap(({ relative, relativeFrom = relative }) => [relativeFrom, relative]))) {
    const read = async (): Promise<unknown> => texts.set(path, await context.readExactly(`${root}/${path}`))
    await read().catch(() => {})
  }
  const { patches, obstacles } = rewindEdits(edits, texts)
  for (const { relative: path, kind, patch } of edits)
    if (patch && obstacles.has(path)) patches.push({ path, kind, patch })
  const deleted = patches.filter(({ kind }) => kind === 'deleted')
  const executables =
    root && deleted.length > 0
      ? await findExecutables(
          world,
          root,
          deleted.map(({ path }) => path),
        )
      : []
  for (const patch of deleted) patch.isExecutable = executables.includes(patch.path)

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
  return { author, checkout: found[0]?.checkout, patches, obstacles, otherRoots, problems }
}

/** Names are used again, so a name means its latest holder in this repository, or failing that, anywhere. */
export function findAuthor(sessions: readonly Session[], typed: string, here: Checkout): Author {
  const everyone = sessions.flatMap((session) => session.agents.map((agent) => ({ agent, session })))
  const names = [...new Set(everyone.map(({ agent }) => agent.name))]
  const byId = everyone.filter(({ agent }) => agent.id === typed)
  // A whole title outranks the beginning of a name.
  const isTitle = sessions.some(({ title }) => title === typed) && !names.some((name) => isSameName(name, typed))
  const wanted = byId.length > 0 || isTitle ? undefined : matchNames(names, lazyCategories(), typed)
  const holders = (wanted ? everyone.filter(({ agent }) => wanted.has(agent.name)) : byId).sort(
    (a, b) => b.agent.startedAt - a.agent.startedAt,
  )
  const isHere = ({ agent }: Author): boolean =>
    [agent, ...(agent?.edits ?? [])].some((each) => each?.checkout && isSameRepository(each.checkout, here))
  const session = holders.length === 0 ? findSession(sessions, typed) : undefined
  const author = holders.find(isHere) ?? holders[0] ?? (session && { session })
  if (author) return author
  const nearest = suggest(typed, names)
  throw new Refusal('not_found', `No agent or session of the last 30 days is called ${quote(typed)}.${nearest}`)
}

export function findSession(sessions: readonly Session[], typed: string): Session | undefined {
  const found = matchSessions(sessions, typed)
  if (found.length < 2) return found[0]
  throw new Refusal('ambiguous', `${quote(typed)} could be ${found.map(describeSession).join(' or ')}.`, found)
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
