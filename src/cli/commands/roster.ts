import type { Command } from 'commander'
import type { LeftoverOptions } from '../../hosts/claude/leftovers.js'
import { nodeDisk } from '../../node/disk.js'
import { defineCommand } from '../define.js'
import { printLines } from '../output.js'

interface Options extends LeftoverOptions {
  dryRun?: boolean
  quiet?: boolean
}

export function addRoster(program: Command): void {
  const roster = defineCommand(program, 'roster', "clear away the agent files that the original's 0.5 and 0.6 left", [
    'roster status',
    'roster uninstall --dry-run',
  ])

  defineRosterCommand(roster, 'status', 'list them; exits with 1 if there are any').action(async (options: Options) => {
    const { folder, files } = (await import('../../hosts/claude/leftovers.js')).findLeftovers(options)
    const remedy = `${count(files)} left in ${folder}. Remove with \`named-subagents roster uninstall\`.`
    if (!options.quiet) printLines(files.length > 0 ? [...files, remedy] : [`No roster files in ${folder}.`])
    if (files.length > 0) process.exitCode = 1
  })

  defineRosterCommand(roster, 'uninstall', 'delete them, and their manifest')
    .option('--dry-run', 'list what would be deleted')
    .action(async (options: Options) => {
      const { folder, files, manifest } = (await import('../../hosts/claude/leftovers.js')).findLeftovers(options)
      const doomed = [...files, ...(manifest ? [manifest] : [])]
      if (!options.dryRun) for (const path of doomed) nodeDisk.remove(path)
      const verb = options.dryRun ? 'Would remove' : 'Removed'
      if (!options.quiet)
        printLines([...doomed.map((path) => `${verb} ${path}`), `${verb} ${count(files)} from ${folder}.`])
    })

  defineRosterCommand(roster, 'ensure', 'do nothing: older setups call this at every start').action(() => {})
}

function defineRosterCommand(roster: Command, name: string, summary: string): Command {
  return defineCommand(roster, name, summary, [`roster ${name}`])
    .option('--dir <folder>', "the agents folder (default: the manifest's, else your own)")
    .option('--state <file>', 'the manifest')
    .option('--quiet', 'print nothing')
}

function count(files: readonly string[]): string {
  return `${files.length} roster ${files.length === 1 ? 'file' : 'files'}`
}
