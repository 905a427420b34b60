import type { Command } from 'commander'
import { toOneLine } from '../../core/base/text.js'
import { Ledger } from '../../library/ledger.js'
import { type LedgerStats, ledgerStats, type StatsRow } from '../../library/stats.js'
import { nodePaths } from '../../node/machine.js'
import { alignColumns } from '../../node/table.js'
import { loadThemeContext } from '../context.js'
import { defineCommand } from '../define.js'
import { paint, print, printJson } from '../output.js'

const BAR_WIDTH = 16
const HEADER = ['category', 'pool', 'used', '%used', 'gen', 'retired', 'lifetime', 'remaining']

export function addStats(program: Command): void {
  defineCommand(program, 'stats', 'show how much of each pool is used', ['stats', 'stats --ledger names.json --json'])
    .option('--ledger <file>', "the ledger (default: the hosts' ledger)")
    .option('--json', 'print JSON')
    .action((options: { ledger?: string; json?: boolean }, command: Command) => {
      const stats = ledgerStats(loadThemeContext(command).registry, new Ledger(options.ledger || nodePaths().ledger))
      if (options.json) printJson(stats, 2)
      else print(formatStats(stats))
    })
}

function formatStats({ categories, totals }: LedgerStats): string {
  const rows = Object.entries(categories).map(([key, row]) => formatRow(toOneLine(key), row))
  const table = [HEADER.map((title) => paint('bold', title)), ...rows, formatRow('TOTAL', totals)]
  return alignColumns(table, { alignRight: [1, 2, 3, 4, 5, 6, 7] }).join('\n')
}

function formatRow(title: string, row: LedgerStats['totals'] & Partial<StatsRow>): string[] {
  const { pool, used, pct_used, generation = '', retired, total_allocated, remaining } = row
  const figures = [pool, used, pct_used.toFixed(1), generation, retired, total_allocated, remaining].map(String)
  return [title, ...figures, row.unknown ? '(not in the registry)' : drawBar(pool - remaining, pool)]
}

/** Empty only when nothing is spent, and full only when everything is. */
function drawBar(spent: number, pool: number): string {
  const rounded = Math.round((spent / pool) * BAR_WIDTH)
  const filled = spent > 0 && spent < pool ? Math.min(Math.max(rounded, 1), BAR_WIDTH - 1) : rounded
  return (
    paint(spent / pool < 0.8 ? 'green' : 'yellow', '█'.repeat(filled)) + paint('dim', '░'.repeat(BAR_WIDTH - filled))
  )
}
