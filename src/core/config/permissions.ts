import type { Paths } from '../base/environment.js'
import { isAbsolutePath, isInsideFolder, isSamePath } from '../base/paths.js'
import { suggest } from '../base/suggest.js'
import { listInWords, quote } from '../base/text.js'
import type { FieldReader } from './fields.js'

const PERMISSIONS = ['self.rename', 'agent.rename'] as const
export type Permission = (typeof PERMISSIONS)[number]

export function isPermission(word: unknown): word is Permission {
  return PERMISSIONS.includes(word as Permission)
}

export function readAgentSection(reader: FieldReader, section: unknown): string[] {
  const given = reader.object(section, 'agent', ['default_permissions']).default_permissions
  return reader.list(given, 'agent.default_permissions', (item, place) =>
    isPermission(item) ? item : reader.fault(place, describeUnknownPermission(item)),
  )
}

export function describeUnknownPermission(word: unknown): string {
  const hint = suggest(String(word), PERMISSIONS) || ` There are ${listInWords(PERMISSIONS)}.`
  return `there is no permission ${quote(word)}.${hint}`
}

/** The configs that may grant permissions. One that NAMED_SUBAGENTS_CONFIG names inside the project may not. */
export function listOwnConfigs({ namedConfig, userConfigs, home }: Paths, project: string): string[] {
  // `.` marks a path that was relative, and `..` may lead anywhere through a link.
  // Case is folded because the usual disk of a Mac folds it.
  const isPlain = namedConfig && isAbsolutePath(namedConfig) && !/[\\/]\.\.?[\\/]/.test(namedConfig)
  if (!isPlain) return userConfigs
  const fold = (path: string): string => path.normalize().toLowerCase()
  const isInProject = !isSamePath(project, home) && isInsideFolder(fold(namedConfig), fold(project))
  return isInProject ? userConfigs : [namedConfig, ...userConfigs]
}
