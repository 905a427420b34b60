import fs from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isObject, type JsonObject } from '../../core/base/json.js'
import { isAtOrInside } from '../../core/base/paths.js'
import type { InstalledHooks, Obstacles } from '../../install/hook-installer.js'
import { readSettings } from '../../install/settings.js'
import { locateGeminiFolder } from './folders.js'

export const SETTINGS = 'settings.json'

/** Gemini CLI shows this beside what a hook says, and would otherwise show the whole command. */
export const HOOK_NAME = 'named-subagents'

const SYSTEM_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/GeminiCli',
  win32: 'C:\\ProgramData\\gemini-cli',
}

interface Layer {
  path: string
  settings: JsonObject
}

/** What keeps Gemini CLI from running our hooks in the project, or else in the working folder. */
export function findObstacles({ file, scope }: InstalledHooks): Obstacles {
  const folder = resolve(scope.project ?? '.')
  const read = (path: string): Layer => ({ path, settings: readSettings({ ...file, path }) })
  const user = read(join(locateGeminiFolder(), SETTINGS))
  const system = read(locateSystemSettings())
  const distrust = findDistrust(folder, [user, system])
  const others = new Set([file.path, ...(distrust ? [] : [join(locateGeminiFolder(folder), SETTINGS)])])
  others.delete(user.path)
  return { faults: [...findSwitches([user, ...[...others].map(read), system]), ...(distrust ? [distrust] : [])] }
}

/** A later layer's `enabled` outranks an earlier one's, and the lists of disabled hooks add up. */
function findSwitches(layers: readonly Layer[]): string[] {
  const switches = layers.flatMap(({ path, settings: { hooksConfig } }) =>
    isObject(hooksConfig) ? [{ path, enabled: hooksConfig.enabled, disabled: hooksConfig.disabled }] : [],
  )
  const deciding = switches.findLast(({ enabled }) => enabled !== undefined)
  const listing = switches.filter(({ disabled }) => Array.isArray(disabled) && disabled.includes(HOOK_NAME))
  return [
    ...(deciding?.enabled === false ? [`Hooks are off. Set hooksConfig.enabled to true in ${deciding.path}.`] : []),
    ...listing.map(({ path }) => `Our hooks are disabled. Take "${HOOK_NAME}" out of hooksConfig.disabled in ${path}.`),
  ]
}

function findDistrust(folder: string, layers: readonly Layer[]): string | undefined {
  const { GEMINI_RESTRICTED_MODE: restricted, GEMINI_CLI_TRUST_WORKSPACE: forced } = process.env
  const fault = `Gemini CLI does not trust ${folder}, and runs no hooks there.`
  if (restricted === 'true') return `${fault} Unset GEMINI_RESTRICTED_MODE.`
  if (forced === 'false') return `${fault} Unset GEMINI_CLI_TRUST_WORKSPACE.`
  const switches = layers.map(({ settings: { security } }) =>
    isObject(security) && isObject(security.folderTrust) ? security.folderTrust.enabled : undefined,
  )
  const asksForTrust = forced !== 'true' && switches.findLast((value) => value !== undefined) !== false
  if (!asksForTrust || isTrusted(folder)) return undefined
  return `${fault} Start \`gemini\` in it and trust it, or run this in a project that you trust.`
}

/** Of the rules that cover a folder, the one with the longest path decides. */
function isTrusted(folder: string): boolean {
  const path = process.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(locateGeminiFolder(), 'trustedFolders.json')
  const [deciding] = Object.entries(readSettings({ path, allowComments: true }))
    .filter(([rule, level]) =>
      isAtOrInside(followLinks(folder), followLinks(level === 'TRUST_PARENT' ? dirname(rule) : rule)),
    )
    .sort(([first], [second]) => second.length - first.length)
  return deciding?.[1] === 'TRUST_FOLDER' || deciding?.[1] === 'TRUST_PARENT'
}

function followLinks(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : path
}

function locateSystemSettings(): string {
  const folder = SYSTEM_FOLDERS[process.platform] ?? '/etc/gemini-cli'
  return process.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(folder, SETTINGS)
}
