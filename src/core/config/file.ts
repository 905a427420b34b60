import { describeType, isObject, parseJson } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import type { UserConfig } from './types.js'

export const PROJECT_CONFIG_FILE = '.named-subagents.json'

export interface ConfigText {
  path: string
  text: string
}

/** The user's own config, never a project's: hosts and permissions must not be steered by a cloned repository. */
export async function readUserConfig({ disk, paths }: Machine): Promise<ConfigText | undefined> {
  for (const path of paths.namedConfig ? [paths.namedConfig, ...paths.userConfigs] : paths.userConfigs) {
    const text = await disk.read(path)
    if (text !== undefined) return { path, text }
  }
  return undefined
}

/** Only the syntax and the top level are checked here; `mergeConfig` checks the rest. */
export function parseConfig({ path, text }: ConfigText, what = 'config'): UserConfig {
  let config: unknown
  try {
    config = parseJson(text)
  } catch (error) {
    throw new SyntaxError(`The ${what} ${path} ${messageOf(error)}.`)
  }
  if (!isObject(config)) throw new Error(`The ${what} ${path} holds ${describeType(config)}; it must be an object.`)
  return config
}
