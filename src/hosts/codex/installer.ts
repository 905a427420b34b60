import { join } from 'node:path'
import { writeCommand } from '../../install/command.js'
import type { HookEntry } from '../../install/entries.js'
import { createHookInstaller, type StandIn } from '../../install/hook-installer.js'
import type { Installer } from '../../install/installer.js'
import { findUnapproved, HOOKS_FILE, HOW_TO_APPROVE } from './approval.js'
import { locateCodexHome } from './files.js'
import { CODEX } from './profile.js'
import { matchTools, SPAWN_TOOL, TOOLS_SEEN_AFTER, TOOLS_SEEN_BEFORE, USUAL_NAMESPACE } from './tools.js'
import { planWithdrawal } from './uninstall.js'
import { findInMainCheckout } from './worktree.js'

const TIMEOUT_SECONDS = 10

/** Codex warns of a longer one at every start. */
const SESSION_END_TIMEOUT_SECONDS = 3

export const codexInstaller: Installer = createHookInstaller({
  ...CODEX,
  homeVariables: ['CODEX_HOME'],
  locateFolder: (project) => (project ? join(project, '.codex') : locateCodexHome()),
  fileName: HOOKS_FILE,
  keepsPlaces: true,
  findStandIn,
  rewritten: { event: 'PreToolUse', tool: USUAL_NAMESPACE + SPAWN_TOOL },
  listEntries,
  listNotes: ({ project, settings }) => [
    `Codex runs these hooks only once you have approved them. ${HOW_TO_APPROVE}`,
    'To let agents rename sessions, also run: codex mcp add named-subagents -- named-subagents mcp',
    ...(project ? ["Codex reads a project's hooks only in a folder that you trust."] : []),
    ...(settings ? [`Codex reads only the ${HOOKS_FILE} in CODEX_HOME and in a project's .codex folder.`] : []),
  ],
  findObstacles: findUnapproved,
  planWithdrawal,
})

function findStandIn(folder: string): StandIn | undefined {
  const project = findInMainCheckout(folder)
  const cause = "Codex ignores a linked worktree's own hooks, and reads those of the main checkout."
  return project ? { project, cause } : undefined
}

function listEntries(): HookEntry[] {
  const hook = { type: 'command', command: writeCommand({ bundle: 'hook-codex.cjs' }), timeout: TIMEOUT_SECONDS }
  return [
    ...['SessionStart', 'SubagentStart', 'SubagentStop', 'PermissionRequest', 'Stop'].map((event) => ({ event, hook })),
    { event: 'PreToolUse', matcher: matchTools(TOOLS_SEEN_BEFORE), hook },
    { event: 'PostToolUse', matcher: matchTools(TOOLS_SEEN_AFTER), hook },
    { event: 'SessionEnd', hook: { ...hook, timeout: SESSION_END_TIMEOUT_SECONDS } },
  ]
}
