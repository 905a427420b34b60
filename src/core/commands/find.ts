import { formatTime } from '../base/duration.js'
import { isAtOrInside } from '../base/paths.js'
import { quote, toOneLine } from '../base/text.js'
import { type Author, listAuthors, listCreditedEdits, workOf } from '../patches/credits.js'
import { Refusal } from '../rename/refusal.js'
import { shortenIds } from '../sessions/select.js'
import type { CommandContext, Screen } from './context.js'
import { exists, isSameRepository, placeTyped } from './file-identity.js'
import { readAllSessions } from './search.js'
import { fitRows } from './table.js'
import { nameAgent, nameSession, shortenPath } from './wording.js'

export interface FindOptions {
  /** A folder. All worktrees of its repository count. */
  project?: string
  since?: string
  until?: string
  on?: string
  all?: boolean
}

export interface Match extends Author {
  startedAt: number
  /** Those of its files that have one of the words. */
  files: string[]
}

export interface Matches {
  /** Newest first. */
  matches: Match[]
  hasMore: boolean
  /** Each session's id, cut to what selects it among all. */
  shortIds: ReadonlyMap<string, string>
  problems: string[]
}

const MOST_MATCHES = 20
const FILLERS = new Set(['the', 'a', 'an', 'that', 'my', 'in', 'on', 'of', 'for', 'to', 'with', 'and'])
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday']

/** The agents and sessions that have all the words in their name, task, title or files. */
export async function find(context: CommandContext, typed: readonly string[], options: FindOptions): Promise<Matches> {
  const words = await readWords(context, typed)
  const { since = options.on, until = options.on } = options
  const from = since === undefined ? 0 : readDay(since).start
  const to = until === undefined ? Number.POSITIVE_INFINITY : readDay(until).end
  const project = options.project === undefined ? undefined : await placeTyped(context, options.project)
  const isInProject = (author: Author): boolean =>
    !project ||
    isAtOrInside(author.session.project, project.path) ||
    [workOf(author), ...listCreditedEdits(author)].some(
      ({ checkout }) => checkout && isSameRepository(checkout, project.checkout),
    )
  const { sessions, problems } = await readAllSessions(context)
  // A project that has been deleted can still be asked about.
  const isOnRecord = (folder: string): boolean => sessions.some((session) => isAtOrInside(session.project, folder))
  if (project && !isOnRecord(project.path) && !(await exists(context, project.path)))
    throw new Refusal('not_found', `There is no folder ${quote(options.project)}.`)
  const matches = listAuthors(sessions).flatMap((author): Match[] => {
    const { session, agent } = author
    const { startedAt } = agent ?? session
    if (startedAt >= to || (agent?.endedAt ?? session.updatedAt) < from) return []
    const paths = [...new Set(listCreditedEdits(author).flatMap((edit) => (edit.isUncertain ? [] : edit.relative)))]
    const own = fold([...(agent ? [agent.name, agent.task] : [session.title]), ...paths].join('\n'))
    // A session's title can narrow its agents down, but would alone match every one of them.
    const all = `${own}\n${fold(session.title ?? '')}`
    if (!words.some((word) => own.includes(word)) || !words.every((word) => all.includes(word))) return []
    const files = paths.filter((path) => words.some((word) => fold(path).includes(word)))
    return isInProject(author) ? [{ ...author, startedAt, files }] : []
  })
  matches.sort((one, other) => other.startedAt - one.startedAt)
  const shown = options.all ? matches : matches.slice(0, MOST_MATCHES)
  return { matches: shown, hasMore: shown.length < matches.length, shortIds: shortenIds(sessions), problems }
}

/** The words that count. A path, however it is typed, becomes the one from the top of its checkout. */
async function readWords(context: CommandContext, typed: readonly string[]): Promise<string[]> {
  const toRecordedForm = async (word: string): Promise<string> => {
    const isPath = /^(?:\.\.?|~)[\\/]/.test(word) || (/[\\/]/.test(word) && (await exists(context, word)))
    return (isPath && (await placeTyped(context, word)).relative) || word
  }
  const words = fold((await Promise.all(typed.map(toRecordedForm))).join(' ')).match(/\S+/g) ?? []
  if (words.length === 0) throw new Refusal('usage', 'Give a word of a task, a title or a path.')
  const telling = words.filter((word) => !FILLERS.has(word))
  return telling.length > 0 ? telling : words
}

/** Without case or accents. */
function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase()
}

/** A day in local time. A weekday is the latest one, which may be today. */
export function readDay(typed: string, now = new Date()): { start: number; end: number } {
  const word = typed.toLowerCase()
  const weekday = word.length < 3 ? -1 : WEEKDAYS.findIndex((name) => name.startsWith(word))
  const counted = /^(\d{1,4})d$/.exec(word.replace(/^today$/, '0d').replace(/^yesterday$/, '1d'))?.[1]
  const ago = weekday >= 0 ? (now.getDay() - weekday + 7) % 7 : Number(counted)
  const isDate = formatTime(Date.parse(`${word}T12:00`)).startsWith(`${word} `)
  const day = isDate ? new Date(`${word}T12:00`) : new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago)
  if (Number.isNaN(day.getTime()))
    throw new Refusal(
      'usage',
      `${quote(typed)} is not a day. Give 2026-03-01, today, yesterday, tuesday, or 3d for three days ago.`,
    )
  return { start: day.setHours(0, 0, 0, 0), end: day.setHours(24) }
}

const HEADINGS = {
  who: 'WHO',
  when: 'STARTED',
  task: 'TASK OR TITLE',
  files: 'FILES',
  project: 'PROJECT',
  id: 'SESSION',
}
const SQUEEZES = [
  ['files', 16],
  ['project', 16],
  ['task', 24],
  ['files', 0],
  ['project', 0],
  ['task', 4],
] as const

export function viewMatches({ world }: CommandContext, screen: Screen, answer: Matches): string[] {
  const { matches, hasMore, shortIds } = answer
  if (matches.length === 0) return ['No agent or session of the last 30 days matches.']
  const rows = matches.map(({ session, agent, startedAt, files }): typeof HEADINGS => ({
    who: agent ? nameAgent(agent) : 'main',
    when: formatTime(startedAt).slice(0, 16),
    task: agent ? toOneLine(agent.task || agent.role) : nameSession(session),
    files: toOneLine(files.slice(0, 2).join(', ') + (files.length > 2 ? ` and ${files.length - 2} more` : '')),
    project: shortenPath(session.project, world.paths.home),
    id: toOneLine(shortIds.get(session.id) ?? ''),
  }))
  const [heading = '', ...lines] = fitRows(screen, [HEADINGS, ...rows], SQUEEZES)
  return [screen.paint('dim', heading), ...lines, ...(hasMore ? ['Older ones are left out. --all shows them.'] : [])]
}
