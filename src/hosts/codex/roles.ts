import { basename, join } from 'node:path'
import { parse } from 'smol-toml'
import { asText, isObject, type JsonObject } from '../../core/base/json.js'
import { nodeDisk } from '../../node/disk.js'
import { locateCodexHome } from './files.js'

/** The names of the user's and the project's custom agents. What cannot be read is passed over, as Codex does. */
export function listRoleNames(project: string): string[] {
  return [locateCodexHome(), join(project, '.codex')].flatMap((folder) => {
    const { agents } = readToml(join(folder, 'config.toml'))
    const declared = Object.entries(isObject(agents) ? agents : {}).filter(([, role]) => isObject(role))
    const inFiles = listRoleFiles(join(folder, 'agents')).map(
      (file) => asText(readToml(file).name) ?? basename(file, '.toml'),
    )
    return [...declared.map(([name]) => name), ...inFiles]
  })
}

function listRoleFiles(folder: string): string[] {
  try {
    return nodeDisk.list(folder).flatMap((name) => (name.endsWith('.toml') ? join(folder, name) : []))
  } catch {
    return []
  }
}

function readToml(path: string): JsonObject {
  try {
    return parse(nodeDisk.read(path) ?? '')
  } catch {
    return {}
  }
}
