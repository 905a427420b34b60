import type { Command } from 'commander'
import { formatTime } from '../../core/base/duration.js'
import { quote, toOneLine } from '../../core/base/text.js'
import { type AuditEntry, readAudit } from '../../core/rename/audit.js'
import { alignColumns } from '../../node/table.js'
import { defineCommand } from '../define.js'
import { ExitError, paint, print, printError, printJson, USAGE_EXIT } from '../output.js'
import { openWorld } from '../world.js'

const HEADER = ['when', 'caller', 'action', 'outcome', 'what']

export function addAudit(program: Command): void {
  defineCommand(program, 'audit', 'list every attempt to rename, or to change grants or groups', [
    'audit',
    'audit --limit 20 --json',
  ])
    .option('--limit <count>', 'only the latest entries')
    .option('--json', 'print JSON')
    .action(async ({ limit, json }: { limit?: string; json?: boolean }) => {
      if (limit !== undefined && !/^[1-9]\d*$/.test(limit))
        throw new ExitError('--limit takes a whole number above 0.', USAGE_EXIT)
      const { entries, problems } = await readAudit(openWorld(), Number(limit ?? Number.POSITIVE_INFINITY))
      for (const problem of problems) printError(problem)
      if (json) printJson({ entries: entries.map(toJson) }, 2)
      else if (entries.length === 0) print('Nothing has been attempted.')
      else print(alignColumns([HEADER.map((title) => paint('bold', title)), ...entries.map(toRow)]).join('\n'))
    })
}

function toJson({ at, action, caller, target, selector, oldTitle, newTitle, outcome, detail }: AuditEntry): object {
  return {
    at: new Date(at).toJSON(),
    action,
    outcome,
    caller: { kind: caller.kind, ...caller.session, title: caller.title, subagent: caller.subagent },
    caller_conv: caller.session?.id ?? null,
    target: target ?? null,
    selector,
    old_title: oldTitle ?? null,
    new_title: newTitle ?? null,
    detail,
  }
}

function toRow({ at, action, caller, target, selector, oldTitle, newTitle, outcome, detail }: AuditEntry): string[] {
  const session = caller.session ? `${caller.session.host} ${caller.session.id}` : 'unknown agent'
  const who = caller.kind === 'human' ? 'human' : `${caller.subagent ? 'subagent of ' : ''}${session}`
  const where = target ? `${target.host} ${target.id}` : selector && quote(selector)
  const change =
    newTitle === undefined ? undefined : `${oldTitle === undefined ? '' : `${quote(oldTitle)} `}→ ${quote(newTitle)}`
  const what = change ? [where, change, detail && `(${detail})`] : [detail]
  return [formatTime(at), who, action, outcome, what.filter(Boolean).join(' ')].map(toOneLine)
}
