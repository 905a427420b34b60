import type { Checkout } from '../activity/checkout.js'
import { sumByFile } from '../activity/edits.js'
import { groupBy } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { isAtOrInside, isInsideFolder, isSamePath, lastSegment } from '../base/paths.js'
import { quote, toOneLine } from '../base/text.js'
import { compareLines, splitLines } from '../patches/compare.js'
import { type Author, type CreditedEdit, listAuthors, listCreditedEdits, workOf } from '../patches/credits.js'
import { askGit, findIgnored, readHistory, runGit } from '../patches/git.js'
import { isBinary } from '../patches/keep.js'
import { listBlocks } from '../patches/patch.js'
import { Refusal } from '../rename/refusal.js'
import type { Session } from '../sessions/record.js'
import { blameLines, openEdits } from './blame.js'
import type { CommandContext } from './context.js'
import { placeTyped } from './file-identity.js'
import { findSession } from './find-author.js'
import { readAllSessions } from './search.js'
import { type Spending, sumSpending } from './status.js'

export interface Contribution extends Author {
  /** Of commits: the lines that are still its own, and those that it is known to have removed. Of a session: its edits' sums. */
  files: { path: string; added?: number; removed?: number }[]
}

export interface Summary {
  /** One of these two is given. */
  range?: string
  session?: Session
  contributions: Contribution[]
  /** How many of a range's added lines have no known author. */
  unknownLines?: number
  /** All that the contributors have spent. */
  spending: Spending
  problems: string[]
}

/** A range of commits. Without `head`, it ends with the files as they are now. */
interface Range {
  title: string
  base: string
  head?: string
}

const TRUNKS = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master']
const MAX_FILES = 2000

/** Who did what in a range of commits or in a session. By default that is this branch, or the latest session here. */
export async function summarize(context: CommandContext, typed?: string): Promise<Summary> {
  const { world } = context
  const [{ sessions, problems }, { path, checkout }] = await Promise.all([
    readAllSessions(context),
    placeTyped(context, '.'),
  ])
  const named = typed === undefined ? undefined : findSession(sessions, typed)
  const range = named
    ? undefined
    : await (typed === undefined ? findBranch(world, checkout) : readRange(world, checkout, typed))
  if (range)
    return addSpending({
      range: range.title,
      ...(await blameRange(world, checkout, range, sessions, problems)),
      problems,
    })

  const root = checkout.repository ? checkout.root : path
  const isHere = (author: Author): boolean =>
    listCreditedEdits(author).some((edit) => isInsideFolder(edit.path, root)) ||
    (!!author.agent && isAtOrInside(author.session.project, root))
  const worked = sessions.filter((session) => listAuthors([session]).some(isHere))
  const session = named ?? worked.sort((one, other) => other.updatedAt - one.updatedAt)[0]
  if (!session)
    throw new Refusal('not_found', 'There is no branch to compare, and no session has worked here in 30 days.')
  const isPublic = await judgeFiles(world, session)
  const contributions = listAuthors([session]).map((author) => {
    const edits = listCreditedEdits(author).filter((edit) => !edit.isUncertain && isPublic(edit))
    const files = sumByFile(edits.map((edit) => ({ ...edit, path: edit.relative })))
    return { ...author, files: files.map(({ path, added, removed }) => ({ path, added, removed })) }
  })
  return addSpending({
    session,
    contributions: contributions.filter(({ agent, files }) => agent || files.length > 0),
    problems,
  })
}

/** A summary gets published, so it names no file that git ignores, or that is outside repository and project. */
async function judgeFiles(machine: Machine, session: Session): Promise<(edit: CreditedEdit) => boolean> {
  const edits = listAuthors([session]).flatMap(listCreditedEdits)
  const ignored = new Map<string, Set<string> | undefined>()
  for (const [root, group] of groupBy(edits, ({ checkout }) => checkout.root)) {
    const paths = [...new Set(group.map(({ relative }) => relative))]
    if (group[0].checkout.repository) ignored.set(root, await findIgnored(machine, root, paths))
  }
  return ({ checkout, path, relative }) =>
    checkout.repository ? !ignored.get(checkout.root)?.has(relative) : isInsideFolder(path, session.project)
}

/**
 * This branch's work since it left the trunk. Nothing on the trunk itself, unless that has commits which its remote
 * lacks.
 */
async function findBranch(machine: Machine, { root, repository, branch }: Checkout): Promise<Range | undefined> {
  const ask = async (...args: string[]): Promise<string | undefined> => {
    const ran = await runGit(machine, root, args)
    return ran?.exitCode === 0 ? ran.stdout.trim() : undefined
  }
  for (const candidate of repository ? TRUNKS : []) {
    const trunk = await ask('rev-parse', '--abbrev-ref', '--verify', candidate)
    const base = trunk && (await ask('merge-base', trunk, 'HEAD'))
    if (!base) continue
    const isTrunk = trunk.replace(/^origin\//, '') === branch && base === (await ask('rev-parse', 'HEAD'))
    return isTrunk ? undefined : { title: `${trunk}..${branch ?? 'HEAD'}`, base }
  }
  return undefined
}

async function readRange(machine: Machine, { root }: Checkout, typed: string): Promise<Range> {
  const [from = '', to] = typed.split(/\.\.\.?/)
  const resolve = async (name: string): Promise<string> => {
    const ran = await runGit(machine, root, ['rev-parse', '--verify', '--end-of-options', `${name || 'HEAD'}^{commit}`])
    if (ran?.exitCode === 0) return ran.stdout.trim()
    const cause = ran ? 'nor a commit or a range of commits here' : 'and without git no commit can be looked up'
    throw new Refusal('not_found', `${quote(typed)} is not a session, ${cause}.`)
  }
  const head = to === undefined ? undefined : await resolve(to)
  const base = (await runGit(machine, root, ['merge-base', await resolve(from), head ?? 'HEAD']))?.stdout.trim()
  if (!base) throw new Refusal('not_found', `The two ends of ${quote(typed)} have no commit in common here.`)
  return { title: typed, base, head }
}

async function blameRange(
  machine: Machine,
  checkout: Checkout,
  range: Range,
  sessions: readonly Session[],
  problems: string[],
): Promise<Pick<Summary, 'contributions' | 'unknownLines'>> {
  const { root } = checkout
  const source = openEdits(machine, checkout, () => sessions, problems)
  const contributions = new Map<object, Contribution>()
  const credit = ({ author }: CreditedEdit, path: string, added: number, removed: number): void => {
    const files = contributions.get(workOf(author))?.files ?? []
    contributions.set(workOf(author), { ...author, files })
    const file = files.at(-1)?.path === path ? files.pop() : undefined
    files.push({ path, added: added + (file?.added ?? 0), removed: removed + (file?.removed ?? 0) })
  }
  let unknownLines = 0
  for (const [former, path] of await listChangedFiles(machine, root, range)) {
    const [before, after] = await Promise.all([
      readLines(machine, root, former, range.base),
      readLines(machine, root, path, range.head),
    ])
    const signed = before && after && compareLines(before, after)
    if (!signed) {
      problems.push(toOneLine(`Left out, as binary, a link, too large or unreadable: ${path}`))
      continue
    }
    const blocks = listBlocks(signed)
    const authors = await blameLines(source, checkout, path, after, await readHistory(machine, root, path, range.head))
    for (const edit of blocks.flatMap(({ offset, added }) => authors.slice(offset, offset + added.length))) {
      if (edit) credit(edit, path, 1, 0)
      else unknownLines++
    }
    // A removed line cannot be blamed. It goes to an edit that removed the very same block, and whose work is here.
    const removals = new Map(blocks.map((block) => [block.removed.join(''), block]))
    const ofFile = (await source.findByName(lastSegment(path))).filter(({ relative }) => relative === path)
    const changedAt = ofFile.length > 0 ? await findLastChange(machine, root, path, range.head) : undefined
    const edits = ofFile.filter((edit) => isSamePath(edit.checkout.root, root) || edit.at <= (changedAt ?? edit.at))
    for (const edit of (await source.addPatches(edits)).sort((one, other) => other.at - one.at)) {
      const isHere = contributions.get(workOf(edit.author))?.files.at(-1)?.path === path
      for (const { removed, added } of edit.patch.passages.flatMap(({ lines }) => listBlocks(lines))) {
        const text = normalize(removed.join(''))
        const isSameDeletion = added.length === 0 && removals.get(text)?.added.length === 0
        if (text.trim() && (isHere || isSameDeletion) && removals.delete(text)) credit(edit, path, 0, removed.length)
      }
    }
  }
  const startOf = ({ agent, session }: Author): number => (agent ?? session).startedAt
  return {
    contributions: [...contributions.values()].sort((one, other) => startOf(one) - startOf(other)),
    unknownLines,
  }
}

async function listChangedFiles(
  machine: Machine,
  root: string,
  { base, head }: Range,
): Promise<[former: string, path: string][]> {
  const changed = await askGit(machine, root, [
    'diff',
    '--name-status',
    '-z',
    '-M',
    base,
    ...(head ? [head] : []),
    '--',
  ])
  const untracked = head ? '' : await askGit(machine, root, ['ls-files', '-z', '--others', '--exclude-standard'])
  const files = [
    ...[...changed.matchAll(/(?:R\d*\0([^\0]+)|[A-Z]\d*)\0([^\0]+)\0/g)].map(([, former, path]) => [
      former ?? path,
      path,
    ]),
    ...untracked.split('\0').flatMap((path) => (path ? [[path, path]] : [])),
  ]
  if (files.length > MAX_FILES)
    throw new Refusal(
      'unsupported',
      `${files.length} files differ, and the limit is ${MAX_FILES}. Give a shorter range.`,
    )
  return files as [string, string][]
}

/** When a file last changed up to a commit, or else on the disk. */
async function findLastChange(
  machine: Machine,
  root: string,
  path: string,
  commit?: string,
): Promise<number | undefined> {
  if (!commit) return machine.disk.modifiedAt(`${root}/${path}`)
  const ran = await runGit(machine, root, ['--literal-pathspecs', 'log', '-1', '--format=%ct', commit, '--', path])
  return ran?.stdout ? Number(ran.stdout) * 1000 + 999 : undefined
}

/** As a commit has the file, or else the disk. No lines where it is missing, and nothing where it is not text. */
async function readLines(machine: Machine, root: string, path: string, commit?: string): Promise<string[] | undefined> {
  const read = async (): Promise<string | undefined> => {
    if (commit) return (await runGit(machine, root, ['cat-file', 'blob', `${commit}:${path}`]))?.stdout
    const real = await machine.disk.resolve(`${root}/${path}`)
    const isLink = real !== undefined && !isSamePath(real, `${root}/${path}`)
    return isLink ? undefined : ((await machine.disk.read(`${root}/${path}`)) ?? '')
  }
  const text = await read().catch(() => undefined)
  return text === undefined || isBinary(text) ? undefined : splitLines(normalize(text))
}

/** git may keep other line endings than the disk does. */
function normalize(text: string): string {
  return text.replace(/^\ufeff|\r(?=\n)/g, '')
}

function addSpending(summary: Omit<Summary, 'spending'>): Summary {
  return { ...summary, spending: sumSpending(summary.contributions.map(workOf)) }
}
