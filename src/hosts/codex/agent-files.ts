import { join } from 'node:path'
import { type DataFile, readDataFile } from '../../check/data-file.js'
import { type Findings, joinFindings, passOver, refuse } from '../../check/findings.js'
import { type Contents, type Layout, readFolder, readIfPresent } from '../../check/layout.js'
import { locateLink } from '../../check/linked-files.js'
import { readKeyedEntries, readRoleName } from '../../check/team.js'
import { findRepeatedKeys, findText, listFields, type Tree } from '../../check/tree.js'
import type { FoundFile, WalkRules } from '../../node/walk.js'
import { locateCodexHome } from './files.js'

const ROLE_FILES: WalkRules = { wantsFile: (name) => name.endsWith('.toml') }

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
  const discovered = readFolder(join(folder, 'agents'), ROLE_FILES, ({ path, identity }) => {
    if (linkedSources.has(identity)) return {}
    const file = readDataFile(path)
    const role = readRoleName(file)
    if (!role) return passOver(path, 'no "name" in the role file')
    const missing = ['description', 'developer_instructions'].find((key) => !findText(file.roots[0], key)?.trim())
    return missing ? refuse(role, `has no "${missing}"`, CODEX_LAYOUT.title) : { agents: [role] }
  })
  return { definitions: [...declared, ...linked, ...discovered] }
}

/** A table whose `config_file` has a `name` goes by that name, and is added to `linked` in place of the result. */
function readDeclaredRoles({ path, identity }: FoundFile, linked: Findings[]): Findings {
  const config = readDataFile(path)
  const maps = listFields(config.roots[0], 'agents').map(({ value }) => value)
  const repeated = new Set(maps.flatMap((map) => [...findRepeatedKeys(map)]))
  const own: Findings[] = []
  for (const { key = '', place, settings } of readKeyedEntries(config, maps)) {
    const target = findText(settings, 'config_file')
    let roleFile: DataFile | undefined
    const [file] = target
      ? readIfPresent(locateLink(target, path), (role) => {
          roleFile = readDataFile(role.path)
          return {}
        })
      : []
    const ownName = roleFile && !repeated.has(key) ? readRoleName(roleFile)?.name : undefined
    const role = { name: ownName ?? key, place }
    const fault = findTableFault(settings, roleFile)
    const judged = fault ? refuse(role, fault, CODEX_LAYOUT.title) : { agents: [role] }
    if (file) linked.push({ ...file, via: [identity], ...(ownName === undefined ? undefined : judged) })
    if (ownName === undefined) own.push(judged)
  }
  return own.length > 0 ? joinFindings(own) : {}
}

function findTableFault(table: Tree, roleFile: DataFile | undefined): string | undefined {
  if (findText(table, 'config_file') && !roleFile) return 'has a "config_file" that cannot be read'
  const isDescribed = [table, roleFile?.roots[0]].some((settings) => findText(settings, 'description')?.trim())
  return isDescribed ? undefined : 'has no "description"'
}
