import { statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isSwitchedOn } from '../core/base/environment.js'
import { findNearest } from '../core/base/suggest.js'
import { type ConfigText, PROJECT_CONFIG_FILE } from '../core/config/file.js'
import { nodeDisk } from './disk.js'
import { nodePaths } from './machine.js'

export const CONFIG_ENV_VAR = 'NAMED_SUBAGENTS_CONFIG'
export const CWD_CONFIG_ENV_VAR = 'NAMED_SUBAGENTS_CWD_CONFIG'
export const NO_CWD_CONFIG_ENV_VAR = 'NAMED_SUBAGENTS_NO_CWD_CONFIG'

/** A project's config comes with whatever repository was cloned, so it is read only on request. */
export function cwdConfigEnabled(cliOverride?: boolean | null): boolean {
  const { env } = process
  return cliOverride ?? (!isSwitchedOn(env[NO_CWD_CONFIG_ENV_VAR]) && isSwitchedOn(env[CWD_CONFIG_ENV_VAR]))
}

/** The one config that applies. Files are never layered. */
export function findConfig(given?: string | null, allowCwd?: boolean | null): ConfigText | undefined {
  if (given) return readRequired(given, 'config')
  const { namedConfig, userConfigs } = nodePaths()
  const path = [namedConfig, cwdConfigEnabled(allowCwd) && PROJECT_CONFIG_FILE, ...userConfigs].find(
    (candidate) => candidate && statSync(candidate, { throwIfNoEntry: false })?.isFile(),
  )
  return path ? readRequired(path, 'config') : undefined
}

/** A file that the user named. When it is missing, the error suggests a neighbour. */
export function readRequired(path: string, what: string, maxBytes?: number): ConfigText {
  const text = nodeDisk.read(path, maxBytes)
  if (text !== undefined) return { path, text }
  throw new Error(`The ${what} ${path} does not exist.${suggestPath(path)}`)
}

export function suggestPath(path: string): string {
  const nearest = findNearest(basename(path), nodeDisk.list(dirname(path)))
  return nearest === undefined ? '' : ` Did you mean ${join(dirname(path), nearest)}?`
}
