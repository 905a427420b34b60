import { Checkouts } from '../activity/checkout.js'
import { type Edit, type FileTotal, sumByFile, toRelativePath } from '../activity/edits.js'
import { isAtOrInside, isInsideFolder, lastSegment } from '../base/paths.js'
import { findNearest } from '../base/suggest.js'
import { listInWords } from '../base/text.js'
import { type Author, listAuthors, workOf } from '../patches/credits.js'
import { hasDamagedLine } from '../sessions/events.js'
import type { Directory } from '../sessions/listing.js'
import { nameFolder } from '../sessions/places.js'
import type { Session, Worker } from '../sessions/record.js'
import { type AgentStatus, readAgentStatus } from './agent-status.js'
import type { CommandContext } from './context.js'
import { followMoves, isEditOf, isSameRepository, listFileNames, locateSubject, type Subject } from './file-identity.js'
import { describeUnread, openSearch, type Search, seekValues } from './search.js'
import { countNoun } from './wording.js'

/** An agent that changed the path, with its changes there. */
export interface Editor {
  /** Absent for the session's main agent. */
  agent?: AgentStatus
  session: Session
  files: FileTotal[]
  at: number
}

export interface PathAnswer {
  kind: 'path'
  path: string
  /** The checkout that has the path. */
  root: string
  isMissing: boolean
  /** Newest first. */
  editors: Editor[]
  /** Older editors were left out. */
  hasMore: boolean
  /** Why an edit may be missing from the answer, a sentence each. */
  unseen: string[]
  /** For a path that does not exist and that nobody changed: the changed files that may have been meant. */
  near: string[]
  problems: string[]
}

const MOST_EDITORS = 20
const MOST_NEAR = 5
const MOST_NAMED = 3

/** The agents that changed a file, or anything in a folder, under any of its paths. */
export async function findEditors(context: CommandContext, typed: string, all = false): Promise<PathAnswer> {
  const [search, asked] = await Promise.all([openSearch(context), locateSubject(context, typed)])
  const most = all ? Number.POSITIVE_INFINITY : MOST_EDITORS
  const { subject, sessions, found, problems } = await findNewestEditors(search, asked, most)
  const shown = found.slice(0, most)
  const editors: Editor[] = []
  for (const { agent, ...editor } of shown)
    editors.push({ ...editor, agent: agent && (await readAgentStatus(context, editor.session, agent)) })
  const isMissing = subject.changedAt === undefined
  return {
    kind: 'path',
    path: subject.path,
    root: subject.checkout.root,
    isMissing,
    editors,
    hasMore: shown.length < found.length,
    unseen: await listBlindSpots(context, search, subject, found.length === 0),
    near: isMissing && found.length === 0 ? findNearPaths(search, subject, sessions) : [],
    problems,
  }
}

interface Findings extends Directory {
  /** With the paths from which agents have moved it. */
  subject: Subject
  found: FoundEditor[]
}

type FoundEditor = Author & Pick<Editor, 'files' | 'at'>

/** Reads the sessions that may have changed it, newest first, until no other can have one of the `most` last editors. */
async function findNewestEditors(search: Search, subject: Subject, most: number, count = most): Promise<Findings> {
  const candidates = search
    .findFolders(listFileNames(subject))
    .map((folder) => ({ folder, until: findLastRelevance(search.texts.get(folder) ?? '') }))
    .sort((one, other) => other.until - one.until)
  const directory = await search.read(candidates.slice(0, count).map(({ folder }) => folder))
  const followed = followMoves(subject, listSessionEdits(directory.sessions))
  if (followed.formerPaths.length > subject.formerPaths.length) return findNewestEditors(search, followed, most, count)
  const found = listEditors(subject, directory.sessions)
  const next = candidates[count]
  // One more than is shown tells that there are more.
  const isEnough = !next || (found[most]?.at ?? 0) > next.until
  return isEnough ? { ...directory, subject, found } : findNewestEditors(search, subject, most, count * 4)
}

/** No edit in these logs is later. A move, however old, may tell which later edits are of the same file. */
function findLastRelevance(text: string): number {
  if (text.includes('"movedFrom"')) return Number.MAX_SAFE_INTEGER
  return (text.match(/"at":\d+/g) ?? []).reduce((last, field) => Math.max(last, Number(field.slice(5))), 0)
}

/** Newest first. */
function listEditors(subject: Subject, sessions: readonly Session[]): FoundEditor[] {
  const editors = listAuthors(sessions).flatMap((author) => {
    const files = sumByFile(workOf(author).edits?.filter((edit) => isEditOf(subject, edit)) ?? [])
    const at = files.reduce((last, file) => Math.max(last, file.at), 0)
    return files.length > 0 ? { ...author, files, at } : []
  })
  return editors.sort((one, other) => other.at - one.at)
}

function listSessionEdits(sessions: readonly Session[]): Edit[] {
  return listAuthors(sessions).flatMap((author) => workOf(author).edits ?? [])
}

/** Files of the same name in this repository, or else the one whose name is nearest. */
function findNearPaths({ texts }: Search, subject: Subject, sessions: readonly Session[]): string[] {
  const { checkout } = subject
  const nameOf = (path: string): string => lastSegment(path).toLowerCase()
  const isHere = (edit: Edit): boolean =>
    isSameRepository(checkout, edit.checkout) || isInsideFolder(edit.path, checkout.root)
  const namesakes = listSessionEdits(sessions).filter(
    (edit) => isHere(edit) && nameOf(edit.path) === nameOf(subject.path),
  )
  if (namesakes.length > 0) {
    const paths = namesakes.map((edit) =>
      checkout.repository ? `${checkout.root}/${toRelativePath(edit)}` : edit.path,
    )
    return [...new Set(paths)].slice(-MOST_NEAR)
  }
  const paths = [...texts.values()].flatMap(seekValues('path')).filter((path) => isInsideFolder(path, checkout.root))
  const nearest = findNearest(nameOf(subject.path), new Set(paths.map(nameOf)))
  return [...new Set(paths.filter((path) => nameOf(path) === nearest))].slice(-MOST_NEAR)
}

/** What we could not see of the work in this checkout. Ended sessions are gone through only where nobody was found. */
async function listBlindSpots(
  context: CommandContext,
  search: Search,
  subject: Subject,
  isThorough: boolean,
): Promise<string[]> {
  const { checkout, changedAt = Number.POSITIVE_INFINITY } = subject
  const checkouts = new Checkouts(context.world.disk)
  const keepHere = async <Item>(items: readonly Item[], toProject: (item: Item) => string): Promise<Item[]> => {
    const projects = [...new Set(items.map(toProject))].filter(Boolean)
    const here = new Set<string>()
    for (const project of projects) {
      const other = await checkouts.findAt(project)
      if (isSameRepository(checkout, other) || isAtOrInside(subject.path, other.root)) here.add(project)
    }
    return items.filter((item) => here.has(toProject(item)))
  }
  const unread = await keepHere(search.unread, ({ facts }) => facts.project)
  const spots = [
    !search.isRecording && 'Recording is off, so nothing that agents do now is seen.',
    ...describeUnread({ unread }),
  ]
  if (isThorough) {
    const listProjects = seekValues('project')
    const projects = [...search.texts].map(([folder, text]) => ({
      folder,
      text,
      project: listProjects(text)[0] ?? '',
    }))
    const recorded = await keepHere(projects, ({ project }) => project)
    const folders = recorded.filter(({ text }) => /"type":"(?:muted|missed)"/.test(text)).map(({ folder }) => folder)
    // A session that began after the file last changed has not changed it.
    const isEarlier = ({ startedAt }: Session): boolean => startedAt <= changedAt
    const sessions = (await search.read(folders)).sessions.filter(
      (session) => folders.includes(nameFolder(session)) && isEarlier(session),
    )
    const silent = await keepHere(search.silent.filter(isEarlier), ({ project }) => project)
    const muted = sessions.filter(({ mutedAt }) => mutedAt)
    const isPartly = ({ mayHaveMoreEdits }: Worker): boolean => mayHaveMoreEdits === true
    const names = [...new Set(sessions.flatMap(({ agents }) => agents.filter(isPartly).map(({ name }) => name)))]
    const named = names.length > MOST_NAMED ? [...names.slice(-MOST_NAMED), `${names.length - MOST_NAMED} more`] : names
    const mains = sessions.filter(({ main }) => isPartly(main)).length
    const damaged = recorded.filter(({ text }) => hasDamagedLine(text)).length
    spots.push(
      recorded.length === 0 && 'No session here is on record from the last 30 days.',
      silent.length > 0 && `Our plugin or hooks have told nothing of ${countNoun(silent.length, 'live session')} here.`,
      damaged > 0 && `The record of ${countNoun(damaged, 'session')} here is damaged.`,
      muted.length > 0 && `Recording was off in ${countNoun(muted.length, 'session')} here.`,
      named.length > 0 && `Not all edits of ${listInWords(named)} could be read.`,
      mains > 0 && `Not all edits of the main agent in ${countNoun(mains, 'session')} here could be read.`,
    )
  }
  return spots.filter((spot) => spot !== false)
}
