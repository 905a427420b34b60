import { basename, join } from 'node:path'
import { parse } from 'smol-toml'
import type { Environment } from '../../core/base/environment.js'
import { asText, isObject, type JsonObject } from '../../core/base/json.js'
import { nodeDisk } from '../../node/disk.js'
import { nodePaths } from '../../node/machine.js'
import { listProjectFolders } from '../../node/project.js'
import { walkFolder } from '../../node/walk.js'
import { locateCodexHome } from './files.js'

/** The names of the user's and the project's custom agents. What cannot be read is passed over, as Codex does. */
export function listRoleNames(env: Environment, project: string): string[] {
  const projects = listProjectFolders(project, nodePaths(env).home).map((folder) => join(folder, '.codex'))
  return [locateCodexHome(env), ...projects].flatMap((folder) => {
    const { agents } = readToml(join(folder, 'config.toml'))
    const declared = Object.entries(isObject(agents) ? agents : {}).filter(([, role]) => isObject(role))
    const { files } = walkFolder(join(folder, 'agents'), { wantsFile: (name) => name.endsWith('.toml') })
    const inFiles = files.map(({ path }) => asText(readToml(path).name) ?? basename(path, '.toml'))
    return [...declared.map(([name]) => name), ...inFiles]
  })
}

function readToml(path: string): JsonObject {
  try {
    return parse(nodeDisk.read(path) ?? '')
  } catch {
    return {}
  }
}
