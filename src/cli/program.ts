import { Command } from 'commander'
import { own } from '../core/base/json.js'
import { VERSION } from '../core/base/version.js'
import { PROJECT_CONFIG_FILE } from '../core/config/file.js'
import { writeAll } from '../node/stdio.js'
import { addAllocate } from './commands/allocate.js'
import { addApprove } from './commands/approve.js'
import { addAssign } from './commands/assign.js'
import { addAudit } from './commands/audit.js'
import { addBio } from './commands/bio.js'
import { addCategories } from './commands/categories.js'
import { addBlame, addDiff, addFind, addForget, addSummary, addUndo } from './commands/changes.js'
import { addCheck } from './commands/check.js'
import { addDoctor } from './commands/doctor.js'
import { addGroup } from './commands/group.js'
import { addHook } from './commands/hook.js'
import { addInit } from './commands/init.js'
import { addLedgerEdits } from './commands/ledger-edits.js'
import { addLs } from './commands/ls.js'
import { addMcp } from './commands/mcp.js'
import { addPermissions } from './commands/permissions.js'
import { addPins } from './commands/pin.js'
import { addRename } from './commands/rename.js'
import { addResolve } from './commands/resolve.js'
import { addRoster } from './commands/roster.js'
import { addStats } from './commands/stats.js'
import { addWho } from './commands/who.js'
import { addExamples } from './define.js'
import { printError } from './output.js'

type AddCommand = (program: Command) => void

/** In the order that help lists them. Each loads what is costly only when it runs. */
const COMMANDS: Readonly<Record<string, AddCommand>> = {
  categories: addCategories,
  resolve: addResolve,
  allocate: addAllocate,
  assign: addAssign,
  check: addCheck,
  release: addLedgerEdits,
  pin: addPins,
  stats: addStats,
  bio: addBio,
  init: addInit,
  ls: addLs,
  who: addWho,
  blame: addBlame,
  diff: addDiff,
  summary: addSummary,
  find: addFind,
  undo: addUndo,
  forget: addForget,
  rename: addRename,
  permissions: addPermissions,
  group: addGroup,
  approve: addApprove,
  audit: addAudit,
  mcp: addMcp,
  hook: addHook,
  roster: addRoster,
  doctor: addDoctor,
}

/** Defining every command takes a tenth of a run, so where the first word names one, only that is defined. */
export function createProgram(firstWord = ''): Command {
  const program = new Command('named-subagents')
    .description('Distinct, task-themed names for coding agents.')
    .version(`named-subagents ${VERSION}`, '--version')
    .option('--config <file>', 'use this config')
    .option('--registry <file>', 'use these categories in place of the bundled ones')
    .option('--cwd-config', `read ./${PROJECT_CONFIG_FILE}`)
    .option('--no-cwd-config', `never read ./${PROJECT_CONFIG_FILE}`)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => writeAll(1, text),
      outputError: (text) => printError(text.replace(/^error: /, '').trimEnd()),
    })
    .exitOverride()
  // The refusal outranks the request, whichever comes last.
  program.on('option:no-cwd-config', () => {
    program.on('option:cwd-config', () => program.setOptionValue('cwdConfig', false))
  })
  const chosen = own(COMMANDS, firstWord)
  for (const addCommand of chosen ? [chosen] : Object.values(COMMANDS)) addCommand(program)
  return addExamples(program, ['assign --task "map the auth module" --format table', 'stats', 'assign --help'])
}
