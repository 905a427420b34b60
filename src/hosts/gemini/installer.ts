import { join } from 'node:path'
import { isObject } from '../../core/base/json.js'
import { chooseShell, writeCommand } from '../../install/command.js'
import type { HookEntry } from '../../install/entries.js'
import { createHookInstaller, type InstalledHooks, matchExactly, type Obstacles } from '../../install/hook-installer.js'
import type { Installer } from '../../install/installer.js'
import { readSettings } from '../../install/settings.js'
import { AGENT_TOOL, locateGeminiFolder } from './folders.js'
import { GEMINI } from './profile.js'

const SETTINGS = 'settings.json'

/** Gemini CLI shows this beside what a hook says, and would otherwise show the whole command. */
const HOOK_NAME = 'named-subagents'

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
})

function listEntries(): HookEntry[] {
  const command = writeCommand({ bundle: 'hook-gemini.cjs' }, chooseShell('bash'))
  const hook = { name: HOOK_NAME, type: 'command', command, timeout: TIMEOUT_MS }
  return [
    ...['SessionStart', 'SessionEnd', 'BeforeAgent', 'AfterAgent'].map((event) => ({ event, hook })),
    ...['BeforeTool', 'AfterTool'].map((event) => ({ event, matcher: matchExactly([AGENT_TOOL]), hook })),
  ]
}

/** A project's `enabled` outranks the user's, and the lists of disabled hooks add up. */
function findObstacles({ file }: InstalledHooks): Obstacles {
  const switches = [...new Set([join(locateGeminiFolder(), SETTINGS), file.path])].flatMap((path) => {
    const { hooksConfig } = readSettings({ ...file, path })
    return isObject(hooksConfig) ? [{ path, enabled: hooksConfig.enabled, disabled: hooksConfig.disabled }] : []
  })
  const deciding = switches.findLast(({ enabled }) => enabled !== undefined)
  const listing = switches.filter(({ disabled }) => Array.isArray(disabled) && disabled.includes(HOOK_NAME))
  return {
    faults: [
      ...(deciding?.enabled === false ? [`Hooks are off. Set hooksConfig.enabled to true in ${deciding.path}.`] : []),
      ...listing.map(
        ({ path }) => `Our hooks are disabled. Take "${HOOK_NAME}" out of hooksConfig.disabled in ${path}.`,
      ),
    ],
  }
}
