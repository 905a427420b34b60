import type { Command } from 'commander'
import type { CheckReport } from '../../check/report.js'
import { countAgents, describeSummary } from '../../check/summary.js'
import { describeRepeats } from '../../core/names/repeats.js'
import { defineCommand } from '../define.js'
import { paint, print, printError, printJson } from '../output.js'

const REPEAT_EXIT = 1
const UNREADABLE_EXIT = 2

export function addCheck(program: Command): void {
  defineCommand(program, 'check', 'find agents that share a name', [
    'check',
    'check .',
    'check team.yaml',
    'check .claude/agents --json',
  ])
    .argument(
      '[path...]',
      "team files, agent files, plugins and folders (default: this project's and your agents, for each host)",
    )
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExits with 0 when clean, 1 on a repeated name, and 2 when something cannot be read.')
    .action(async (paths: string[], options: { json?: boolean }) => {
      const layouts = (await import('../../hosts/all.js')).HOSTS.map(({ agentFiles }) => agentFiles)
      const report =
        paths.length > 0
          ? (await import('../../check/paths.js')).checkPaths(layouts, paths)
          : (await import('../../check/installed.js')).checkInstalledAgents(layouts)
      if (options.json) printJson(report, 2)
      else printReport(report)
      if (report.problems.length > 0) process.exitCode = UNREADABLE_EXIT
      else if (report.repeats.length > 0) process.exitCode = REPEAT_EXIT
    })
}

function printReport(report: CheckReport): void {
  const { repeats, notes, problems, agentCount } = report
  const lines = [...describeSummary(report), ...notes.map((note) => `${paint('yellow', 'Note:')} ${note}`)]
  if (repeats.length > 0) lines.push(describeRepeats(repeats))
  else if (agentCount > 0) {
    lines.push(
      `Checked ${countAgents(agentCount)}: no name is repeated${problems.length > 0 ? ' in what could be read' : ''}.`,
    )
  } else if (problems.length === 0) lines.push('Found no named agents to check.')
  if (lines.length > 0) print(lines.join('\n'))
  for (const problem of problems) printError(problem)
}
