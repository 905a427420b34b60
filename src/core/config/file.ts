import type { Disk } from '../base/disk.js'
import { describeType, isObject, parseJson } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { isAbsolutePath, toNativePath } from '../base/paths.js'
import { messageOf } from '../base/text.js'
import type { UserConfig } from './types.js'

export const PROJECT_CONFIG_FILE = '.named-subagents.json'

export interface ConfigText {
  path: string
  text: string
}

/** The config that hosts use. It is never a project's own: a cloned repository must not steer them unasked. */
export function readUserConfig({ disk, paths }: Machine): Promise<ConfigText | undefined> {
  return readFirstConfig(disk, paths.namedConfig ? [paths.namedConfig, ...paths.userConfigs] : paths.userConfigs)
}

/**
 * For a host whose working folder follows its shell: a relative NAMED_SUBAGENTS_CONFIG starts from the project. The
 * `.` in the path still marks it as relative, which keeps it from granting a permission.
 */
export function anchorConfig<Given extends Machine>(machine: Given, project: string | undefined): Given {
  const { namedConfig } = machine.paths
  if (!project || !namedConfig || isAbsolutePath(namedConfig)) return machine
  return { ...machine, paths: { ...machine.paths, namedConfig: toNativePath(`${project}/./${namedConfig}`) } }
}

export async function readFirstConfig(disk: Disk, paths: readonly string[]): Promise<ConfigText | undefined> {
  for (const path of paths) {
    const text = await disk.read(path)
    if (text !== undefined) return { path, text }
    const link = await findBrokenLink(disk, path).catch(() => undefined)
    if (link)
      throw new Error(`The config cannot be read, as ${link} is a link to nothing. Mend the link, or delete it.`)
  }
  return undefined
}

/** A config in dotfiles that have moved is not missing: it may forbid what the defaults allow. It or its folder is the link. */
async function findBrokenLink(disk: Disk, file: string): Promise<string | undefined> {
  const isBroken = async (path: string): Promise<boolean> => {
    const { folder, name } = splitPath(path)
    return (await disk.list(folder)).includes(name) && (await disk.resolve(path)) === undefined
  }
  const paths = [file, splitPath(file).folder]
  const verdicts = await Promise.all(paths.map(isBroken))
  return paths.find((_, index) => verdicts[index])
}

function splitPath(path: string): { folder: string; name: string } {
  const [, folder = '.', name = ''] = /^(?:(.*)[\\/])?(.*)$/s.exec(path) ?? []
  return { folder, name }
}

/** Parses a config's text. Only the syntax and the top level are checked here; `mergeConfig` checks the rest. */
export function parseConfig({ path, text }: ConfigText, what = 'config'): UserConfig {
  let config: unknown
  try {
    config = parseJson(text.replace(/^\ufeff/, ''))
  } catch (error) {
    throw new SyntaxError(`The ${what} ${path} ${messageOf(error)}.`)
  }
  if (!isObject(config)) throw new Error(`The ${what} ${path} holds ${describeType(config)}; it must be an object.`)
  return config
}
