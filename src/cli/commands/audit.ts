import type { Command } from 'commander'
import { listAudit, viewAudit } from '../../core/commands/audit.js'
import type { AuditEntry } from '../../core/rename/audit.js'
import { defineCommand } from '../define.js'
import { printError, printJson } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext } from '../run.js'
import { openScreen, printView } from '../screen.js'

export function addAudit(program: Command): void {
  defineCommand(program, 'audit', 'list every attempt to rename, or to change grants or groups', [
    'audit',
    'audit --limit 20 --json',
  ])
    .option('--limit <count>', 'only the latest entries')
    .option('--json', 'print JSON')
    .action(({ limit, json }: { limit?: string; json?: boolean }, command: Command) =>
      reportRefusal({}, async () => {
        const { entries, problems } = await listAudit(openContext(command), limit)
        for (const problem of problems) printError(problem)
        if (json) printJson({ entries: entries.map(toJson) }, 2)
        else printView(viewAudit(openScreen(), entries))
      }),
    )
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
