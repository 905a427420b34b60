import type { Checkout } from '../activity/checkout.js'
import type { Eventually } from '../base/disk.js'
import { groupBy } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { isSamePath, lastSegment } from '../base/paths.js'
import { quote, stripUnprintable, toOneLine } from '../base/text.js'
import { splitLines } from '../patches/compare.js'
import { type Author, attachPatches, type CreditedEdit, listAuthors, listCreditedEdits } from '../patches/credits.js'
import { type History, readHistory } from '../patches/git.js'
import { isBinary } from '../patches/keep.js'
import { type EditSource, traceFile } from '../patches/lineage.js'
import { findPatchedFolders } from '../patches/store.js'
import { findAuthorsHere } from '../patches/worktrees.js'
import { Refusal } from '../rename/refusal.js'
import type { Session } from '../sessions/record.js'
import type { CommandContext, Screen } from './context.js'
import { isSameRepository, placeTyped } from './file-identity.js'
import { describeUnread, openSearch } from './search.js'
import { alignRows, cutToWidth } from './table.js'
import { describeAge, nameSession } from './wording.js'

export interface BlamedLine {
  number: number
  text: string
  /** Absent where it is not known who wrote the line. */
  edit?: CreditedEdit
}

export interface Blame {
  path: string
  lines: BlamedLine[]
  /** What could not be read or known. The rest of the answer stands. */
  problems: string[]
}

export const NO_REPOSITORY = 'is not in a git repository, and patches are kept only of files that are.'

/** Who wrote each line of a file, or of ranges such as `10,20` and `10,+5`. */
export async function blame(context: CommandContext, typed: string, ranges: readonly string[] = []): Promise<Blame> {
  const { world } = context
  const { path, checkout, relative } = await placeTyped(context, typed)
  const text = await world.disk.read(path)
  if (text === undefined) throw new Refusal('not_found', `There is no file ${quote(typed)}.`)
  if (isBinary(text)) throw new Refusal('unsupported', `${quote(typed)} is binary, or text in another form than UTF-8.`)
  const lines = splitLines(text)
  const spans = ranges.map((range) => readRange(range, lines.length))
  const isAsked = ({ number }: BlamedLine): boolean =>
    spans.length === 0 || spans.some(([first, last]) => first <= number && number <= last)
  const problems: string[] = []
  let edits: (CreditedEdit | undefined)[] = []
  if (checkout.repository) {
    const reading = readHistory(world, checkout.root, relative)
    const search = await openSearch(context, 'live edits')
    const findSessions = async (name: string): Promise<Session[]> => {
      const found = await search.read([...search.findFolders([name]), ...(await findPatchedFolders(world, name))])
      problems.push(...found.problems)
      return found.sessions
    }
    const source = openEdits(world, checkout, findSessions, problems)
    const [history] = await Promise.all([reading, source.findByName(lastSegment(path))])
    if (!history)
      problems.push('git could not be run. No patch is kept without it, and no line is checked by its date.')
    problems.push(...describeUnread(search))
    edits = await blameLines(source, checkout, relative, lines, history)
  } else problems.push(`${quote(typed)} ${NO_REPOSITORY}`)
  const blamed = lines.map((text, index) => ({ number: index + 1, text, edit: edits[index] }))
  return { path, lines: blamed.filter(isAsked), problems: [...new Set(problems)] }
}

export async function blameLines(
  source: EditSource<CreditedEdit>,
  { root }: Checkout,
  relative: string,
  lines: readonly string[],
  history: History | undefined,
): Promise<(CreditedEdit | undefined)[]> {
  const edits = await traceFile(source, [relative, ...(history?.paths ?? [])], lines)
  const placeOf = ({ checkout }: CreditedEdit): string => (isSamePath(checkout.root, root) ? 'here' : checkout.root)
  return findAuthorsHere(lines, edits, history?.committedAt, placeOf)
}

/** The edits made in any worktree of a repository. `search` gives at least the sessions with a patch of a file of that name. */
export function openEdits(
  machine: Machine,
  checkout: Checkout,
  search: (name: string) => Eventually<readonly Session[]>,
  problems: string[],
): EditSource<CreditedEdit> {
  const searches = new Map<string, Eventually<readonly Session[]>>()
  const indexes = new Map<readonly Session[], Map<string, CreditedEdit[]>>()
  const index = (sessions: readonly Session[]): Map<string, CreditedEdit[]> => {
    const edits = listAuthors(sessions).flatMap(listCreditedEdits)
    const own = edits.filter((edit) => !edit.isUncertain && isSameRepository(edit.checkout, checkout))
    return groupBy(own, ({ relative }) => lastSegment(relative))
  }
  return {
    async findByName(name) {
      if (!searches.has(name)) searches.set(name, search(name))
      const sessions = (await searches.get(name)) ?? []
      if (!indexes.has(sessions)) indexes.set(sessions, index(sessions))
      return indexes.get(sessions)?.get(name) ?? []
    },
    async isGone(relative, edits = []) {
      const roots = new Set([checkout.root, ...edits.map((edit) => edit.checkout.root)])
      return !(await Promise.all([...roots].map((root) => machine.disk.modifiedAt(`${root}/${relative}`)))).some(
        Boolean,
      )
    },
    addPatches: async (edits) =>
      (await attachPatches(machine, edits, problems)).flatMap(({ patch, ...edit }) =>
        patch ? { ...edit, patch } : [],
      ),
  }
}

function readRange(range: string, length: number): [first: number, last: number] {
  const [isRange, start, plus, end] = /^(?=.)(\d*)(?:,(\+?)(\d*))?$/.exec(range) ?? []
  const first = Number(start || 1)
  const last = end ? Number(end) + (plus ? first - 1 : 0) : Number.POSITIVE_INFINITY
  if (!isRange || first < 1 || last < first)
    throw new Refusal('usage', `${quote(range)} is not a range of lines. Lines count from 1: give 10,20 or 10,+5.`)
  if (first > length) throw new Refusal('not_found', `There is no line ${first}: the file has ${length}.`)
  return [first, last]
}

export function viewBlame(screen: Screen, { lines }: Blame): string[] {
  const edits = [...new Set(lines.map(({ edit }) => edit))]
  const toCells = (edit: CreditedEdit | undefined): string[] =>
    edit
      ? [
          screen.paint('bold', cutToWidth(screen, nameAuthor(edit.author), 24)),
          screen.paint('dim', describeAge(edit.at)),
          '|',
        ]
      : [screen.paint('dim', '?'), '', '|']
  const margins = new Map(alignRows(screen, edits.map(toCells)).map((margin, index) => [edits[index], margin]))
  const digits = String(lines.at(-1)?.number).length
  return lines.map(({ number, text, edit }) =>
    `${margins.get(edit)} ${String(number).padStart(digits)}  ${showCode(text)}`.trimEnd(),
  )
}

/** An author's name. A main agent goes by its session. */
export function nameAuthor({ session, agent }: Author): string {
  return agent ? toOneLine(agent.name) : `main: ${nameSession(session)}`
}

/** A line of a file, safe for a terminal. */
export function showCode(line = ''): string {
  return stripUnprintable(line.replaceAll('\t', '    '))
}
