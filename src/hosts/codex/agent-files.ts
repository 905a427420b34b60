import { dirname, isAbsolute, join } from 'node:path'
import { readDataFile, readRoleName } from '../../check/agent-files.js'
import { isToml } from '../../check/data-file.js'
import type { Findings } from '../../check/findings.js'
import { type Contents, type Layout, readFolder, readIfPresent } from '../../check/layout.js'
import { showPath } from '../../check/places.js'
import { readKeyedEntries } from '../../check/team.js'
import { findRepeatedKeys, findText, listFields } from '../../check/tree.js'
import type { NamedPlace } from '../../core/names/repeats.js'
import type { FoundFile } from '../../node/walk.js'
import { locateCodexHome } from './files.js'

export const CODEX_LAYOUT: Layout = {
  title: 'Codex',
  folders: ['.codex'],
  listUserFolders: (env) => [locateCodexHome(env)],
  files: /^(?:config|agents\/.*)\.toml$/s,
  read: readRoles,
  onCase: 'Codex tells them apart, but a reader may not.',
}

/** A role file that `config.toml` points to is that table's role, not a second one. */
function readRoles(folder: string): Contents {
  const linked: Findings[] = []
  const declared = readIfPresent(join(folder, 'config.toml'), (file) => readDeclaredRoles(file, linked))
  const linkedSources = new Set(linked.map(({ source }) => source))
  const discovered = readFolder(join(folder, 'agents'), { wantsFile: isToml }, ({ path, identity }) => {
    if (linkedSources.has(identity)) return {}
    const role = readRoleName(readDataFile(path))
    return role ? { agents: [role] } : { notes: [`${showPath(path)} has no "name", so it was passed over.`] }
  })
  return { definitions: [...declared, ...linked, ...discovered] }
}

/** A table whose `config_file` has a `name` goes by that name, and is added to `linked` in place of the result. */
function readDeclaredRoles({ path, identity }: FoundFile, linked: Findings[]): Findings {
  const config = readDataFile(path)
  const maps = listFields(config.roots[0], 'agents').map(({ value }) => value)
  const repeated = new Set(maps.flatMap((map) => [...findRepeatedKeys(map)]))
  const agents: NamedPlace[] = []
  for (const { key = '', place, settings } of readKeyedEntries(config, maps)) {
    const target = findText(settings, 'config_file')
    const [file] = target
      ? readIfPresent(isAbsolute(target) ? target : join(dirname(path), target), (role) => {
          const name = repeated.has(key) ? undefined : readRoleName(readDataFile(role.path))?.name
          return { agents: name === undefined ? [] : [{ name, place }] }
        })
      : []
    if (file) linked.push({ ...file, via: identity })
    if (!file?.agents?.length) agents.push({ name: key, place })
  }
  return { agents }
}
