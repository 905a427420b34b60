import { chooseShell, writeCommand } from '../../install/command.js'
import type { HookEntry } from '../../install/entries.js'
import { createHookInstaller, matchExactly } from '../../install/hook-installer.js'
import type { Installer } from '../../install/installer.js'
import { AGENT_TOOL, locateGeminiFolder } from './folders.js'
import { findObstacles, HOOK_NAME, SETTINGS } from './obstacles.js'
import { GEMINI } from './profile.js'
import { planWithdrawal } from './uninstall.js'

const TIMEOUT_MS = 10_000

export const geminiInstaller: Installer = createHookInstaller({
  ...GEMINI,
  homeVariables: ['GEMINI_CLI_HOME'],
  locateFolder: locateGeminiFolder,
  fileName: SETTINGS,
  allowComments: true,
  rewritten: { event: 'BeforeTool', tool: AGENT_TOOL },
  listEntries,
  listNotes: () => ['New sessions name their subagents in folders that you trust. Elsewhere Gemini CLI runs no hooks.'],
  findObstacles,
  planWithdrawal,
})

function listEntries(): HookEntry[] {
  const command = writeCommand({ bundle: 'hook-gemini.cjs' }, chooseShell('bash'))
  const hook = { name: HOOK_NAME, type: 'command', command, timeout: TIMEOUT_MS }
  return [
    ...['SessionStart', 'SessionEnd', 'BeforeAgent', 'AfterAgent', 'Notification'].map((event) => ({ event, hook })),
    ...['BeforeTool', 'AfterTool'].map((event) => ({ event, matcher: matchExactly([AGENT_TOOL]), hook })),
  ]
}
