import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { asObject, type JsonObject } from '../../core/base/json.js'
import { messageOf, quote } from '../../core/base/text.js'
import type { InstalledEntry } from '../../install/entries.js'
import type { InstallPlan } from '../../install/installer.js'
import { readExactText } from '../../install/text-file.js'
import { locateConfig, parseCodexConfig } from './approval.js'

/** A line that is a table's header, and the lines of an approval's own keys after it, each with any blank ones before. */
const TABLE = /(?:^\r?\n)?^[ \t]*\[.*\].*(?:\r?\n|$)(?:\s*(?:trusted_hash|enabled)\b.*(?:\r?\n|$))*/gm

/** Takes the approvals of these hooks out of Codex's config, where they would outlast an uninstall. */
export function planWithdrawal(hooksFile: string, entries: readonly InstalledEntry[]): InstallPlan {
  const path = locateConfig()
  try {
    const before = readExactText(path)
    if (before === undefined || entries.length === 0) return { edits: [], notes: [] }
    const keys = listKeys(hooksFile, entries)
    const after = before.replace(TABLE, (table) => (isApprovalOf(table, keys) ? '' : table))
    const config = parseCodexConfig(before)
    if (!isDeepStrictEqual(describeRest(parseCodexConfig(after), []), describeRest(config, keys))) {
      throw new Error(`they are not tables of their own. Delete the keys that start with ${quote(hooksFile)}.`)
    }
    const hasTool = 'named-subagents' in asObject(config.mcp_servers)
    const notes = hasTool ? ['To remove the rename tool too, run: codex mcp remove named-subagents'] : []
    return { edits: [{ path, before, after }], notes }
  } catch (error) {
    return { edits: [], notes: [`Any approvals of these hooks stay in ${path}: ${messageOf(error)}`] }
  }
}

/** Codex knows a hook by its file, with or without links followed, its event and its place. */
function listKeys(hooksFile: string, entries: readonly InstalledEntry[]): string[] {
  const files = [hooksFile, join(fs.realpathSync(dirname(hooksFile)), basename(hooksFile))]
  return entries.flatMap(({ event, group, position }) => {
    const snakeCase = event.replace(/\B[A-Z]/g, '_$&').toLowerCase()
    return files.map((file) => `${file}:${snakeCase}:${group}:${position}`)
  })
}

function isApprovalOf(table: string, keys: readonly string[]): boolean {
  try {
    return Object.keys(readApprovals(parseCodexConfig(table))).some((key) => keys.includes(key))
  } catch {
    // A line of a list or of a long string can look like a header.
    return false
  }
}

/** All that a config says, but for the approvals with these keys. */
function describeRest(config: JsonObject, keys: readonly string[]): unknown {
  const approvals = Object.entries(readApprovals(config)).filter(([key]) => !keys.includes(key))
  return { ...config, hooks: { ...asObject(config.hooks), state: approvals } }
}

function readApprovals({ hooks }: JsonObject): JsonObject {
  return asObject(asObject(hooks).state)
}
