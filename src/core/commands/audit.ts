import { formatTime } from '../base/duration.js'
import { quote, toOneLine } from '../base/text.js'
import { type AuditEntry, readAudit } from '../rename/audit.js'
import { Refusal } from '../rename/refusal.js'
import type { CommandContext, Screen } from './context.js'
import type { TitledKey } from './human.js'
import { alignRows } from './table.js'

const HEADER = ['when', 'caller', 'action', 'outcome', 'what']
const SUCCESSES = ['applied', 'queued', 'done']

/** The latest entries, oldest first. `limit` is as it was typed. */
export function listAudit({ world }: CommandContext, limit?: string): ReturnType<typeof readAudit> {
  if (limit !== undefined && !/^[1-9]\d*$/.test(limit)) {
    throw new Refusal('usage', '--limit takes a whole number above 0.')
  }
  return readAudit(world, Number(limit ?? Number.POSITIVE_INFINITY))
}

/** A pipe gets a table with whole ids. A screen gets two short lines an entry, with titles where there are any. */
export function viewAudit(screen: Screen, entries: readonly AuditEntry[]): string[] {
  if (entries.length === 0) return ['Nothing has been attempted.']
  const { paint, columns } = screen
  if (columns === undefined) {
    const toRow = (entry: AuditEntry): string[] =>
      [
        formatTime(entry.at),
        nameCaller(entry, nameInFull),
        entry.action,
        entry.outcome,
        tellWhat(entry, nameInFull),
      ].map(toOneLine)
    return alignRows(screen, [HEADER, ...entries.map(toRow)])
  }
  return entries.flatMap((entry) => {
    const outcome = toOneLine(entry.outcome)
    const verdict = paint(SUCCESSES.includes(outcome) ? 'green' : 'red', outcome.replaceAll('_', ' '))
    const attempt = toOneLine(`${entry.action} by ${nameCaller(entry, nameInShort)}`)
    const what = toOneLine(tellWhat(entry, nameInShort))
    return [
      `${paint('dim', formatTime(entry.at).slice(5, 16))}  ${attempt}: ${verdict}`,
      ...(what ? [`  ${what}`] : []),
    ]
  })
}

type NameSession = (session: TitledKey) => string

const nameInFull: NameSession = ({ host, id }) => `${host} ${id}`
const nameInShort: NameSession = ({ host, id, title }) => `${host} ${title ? quote(title) : id.slice(0, 13)}`

function nameCaller({ caller }: AuditEntry, name: NameSession): string {
  if (caller.kind === 'human') return 'human'
  const session = caller.session ? name({ ...caller.session, title: caller.title }) : 'unknown agent'
  return caller.subagent ? `subagent of ${session}` : session
}

function tellWhat({ target, selector, oldTitle, newTitle, detail }: AuditEntry, name: NameSession): string {
  if (newTitle === undefined) return detail ?? ''
  const where = target ? name(target) : selector && quote(selector)
  const from = oldTitle === undefined ? undefined : quote(oldTitle)
  return [where, from, `→ ${quote(newTitle)}`, detail && `(${detail})`].filter(Boolean).join(' ')
}
