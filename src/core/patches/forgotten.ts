/** What the person has had deleted. A transcript that is read later would otherwise bring it back. */

import { toRelativePath } from '../activity/edits.js'
import { type Format, readDocument, updateDocument } from '../base/document.js'
import { isObject, type JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { isAtOrInside } from '../base/paths.js'
import type { StoredPatch } from './store.js'

/** The patches that match all that is given. */
export interface PatchScope {
  /** The names of sessions' folders. */
  folders?: string[]
  /** An agent's key. */
  agent?: string
  /** A file or folder. */
  path?: string
  /** The same, as `<repository>/<path from its top>`, which holds for all worktrees. */
  pathInRepository?: string
}

type Forgotten = PatchScope & { until: number }

const FORMAT: Format<{ scopes: Forgotten[] }> = {
  what: 'list of forgotten patches',
  version: 1,
  fits: (value): value is JsonObject & { scopes: Forgotten[] } =>
    Array.isArray(value.scopes) && value.scopes.every(isObject),
}

export async function readForgotten({ disk, paths }: Machine): Promise<Forgotten[]> {
  return (await readDocument(disk, `${paths.state}/forgotten.json`, FORMAT))?.scopes ?? []
}

export function addForgotten({ disk, paths }: Machine, scopes: readonly PatchScope[]): Promise<void> {
  const isEverything = scopes.some((scope) => Object.keys(scope).length === 0)
  const added = scopes.map((scope) => ({ ...scope, until: Date.now() }))
  return updateDocument(disk, `${paths.state}/forgotten.json`, FORMAT, (content) => ({
    content: { scopes: [...((!isEverything && content?.scopes) || []), ...added] },
    result: undefined,
  }))
}

export function isInScope(scope: PatchScope, folder: string, stored: Omit<StoredPatch, 'patch'>): boolean {
  const isWithin = (inner: string, outer = ''): boolean => outer !== '' && isAtOrInside(inner, outer)
  const inRepository = `${stored.checkout.repository}/${toRelativePath(stored)}`
  return (
    (scope.folders?.includes(folder) ?? true) &&
    (scope.agent ?? stored.agent) === stored.agent &&
    (!scope.path || isWithin(stored.path, scope.path) || isWithin(inRepository, scope.pathInRepository))
  )
}
