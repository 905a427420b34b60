import { isObject, type JsonObject, parseJson } from '../../core/base/json.js'
import type { Machine } from '../../core/base/machine.js'
import { messageOf } from '../../core/base/text.js'
import { locateConfigFolder } from './registry.js'

export interface ManagedFile {
  path: string
  settings: JsonObject
  /** Why its settings are unknown, as a clause to follow its name. */
  fault?: string
}

/** An administrator's settings files, the strongest last. Policy in a macOS profile or the Windows registry is not seen. */
export async function readManagedFiles(machine: Machine): Promise<ManagedFile[]> {
  const paths = (await Promise.all(listFolders(machine).map((folder) => listFiles(machine, folder)))).flat()
  const fromServer = `${locateConfigFolder(machine)}/remote-settings.json`
  return (await Promise.all([...paths, fromServer].map((path) => readFile(machine, path)))).flat()
}

/** What keeps a user's own command hooks from running, as "`key` in `path`". */
export function findHookBan(files: readonly ManagedFile[]): string | undefined {
  const locksHooks = (value: unknown): boolean => value === true || (Array.isArray(value) && value.includes('hooks'))
  return (
    findBan(files, 'disableAllHooks') ??
    findBan(files, 'allowManagedHooksOnly') ??
    findBan(files, 'strictPluginOnlyCustomization', locksHooks)
  )
}

export function findBan(
  files: readonly ManagedFile[],
  key: string,
  isBan = (value: unknown): boolean => value === true,
): string | undefined {
  const deciding = files.findLast(({ settings }) => key in settings)
  return deciding && isBan(deciding.settings[key]) ? `${key} in ${deciding.path}` : undefined
}

function listFolders({ env, paths }: Machine): string[] {
  if (env.NAMED_SUBAGENTS_MANAGED_DIR) return [env.NAMED_SUBAGENTS_MANAGED_DIR]
  const isWindows = !paths.home.startsWith('/')
  return isWindows ? ['C:/Program Files/ClaudeCode'] : ['/etc/claude-code', '/Library/Application Support/ClaudeCode']
}

async function listFiles({ disk }: Machine, folder: string): Promise<string[]> {
  const list = async (): Promise<string[]> => disk.list(`${folder}/managed-settings.d`)
  const dropIns = (await list().catch(() => [])).filter((name) => /^[^.].*\.json$/.test(name)).sort()
  return ['managed-settings.json', ...dropIns.map((name) => `managed-settings.d/${name}`)].map(
    (name) => `${folder}/${name}`,
  )
}

async function readFile({ disk }: Machine, path: string): Promise<ManagedFile[]> {
  try {
    const settings = parseJson((await disk.read(path))?.trimEnd() || 'null')
    return isObject(settings) ? [{ path, settings }] : []
  } catch (error) {
    const fault = error instanceof SyntaxError ? error.message : `cannot be read (${messageOf(error)})`
    return [{ path, settings: {}, fault }]
  }
}
