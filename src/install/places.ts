/** Where the user has installed for each host, so that an update from any folder goes to the same places. */

import { join, resolve } from 'node:path'
import { type Format, parseDocument, serializeDocument } from '../core/base/document.js'
import { hasStrings, isListOf, type JsonObject } from '../core/base/json.js'
import { isSamePath } from '../core/base/paths.js'
import { type Changer, updateFileSync, withoutPendingName } from '../core/base/update.js'
import { nodeDisk } from '../node/disk.js'
import { nodePaths } from '../node/machine.js'
import type { Installer, InstallScope } from './installer.js'

/** An install outside the user's own settings, by absolute path. */
interface RecordedInstall extends InstallScope {
  host: string
}

const FORMAT: Format<{ places: RecordedInstall[] }> = {
  what: 'record of installs',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & { places: RecordedInstall[] } =>
    isListOf(
      value.places,
      (place) => hasStrings(place, ['host', 'project']) || hasStrings(place, ['host', 'settings']),
    ),
}

/** Each scope that holds an install, the user's first. This folder's project may, though it is not on record. */
export function listInstalledScopes(host: string, installer: Installer): InstallScope[] {
  const recorded = parsePlaces(nodeDisk.read(locateRecord())).filter((place) => place.host === host)
  const here = isSamePath(process.cwd(), nodePaths().home) ? [] : [{ project: process.cwd() }]
  const byFile = new Map<string, InstallScope>()
  for (const scope of [{}, ...recorded, ...here] as InstallScope[]) {
    const path = installer.findInstalled(scope)
    if (path !== undefined && !byFile.has(path)) byFile.set(path, { project: scope.project, settings: scope.settings })
  }
  return [...byFile.values()]
}

/** Puts a scope on record while it holds an install, and takes it off once it does not. Gives a note where it cannot. */
export function recordScope(host: string, installer: Installer, { project, settings }: InstallScope): string[] {
  if (!project && !settings) return []
  const place: RecordedInstall = settings
    ? { host, settings: resolve(settings) }
    : { host, project: resolve(project as string) }
  const isSame = (other: RecordedInstall): boolean =>
    other.host === host && other.project === place.project && other.settings === place.settings
  const isInstalled = installer.findInstalled(place) !== undefined
  const change: Changer<undefined> = (text) => {
    const before = parsePlaces(text)
    if (before.some(isSame) === isInstalled) return { result: undefined }
    const places = isInstalled ? [...before, place] : before.filter((other) => !isSame(other))
    return { text: serializeDocument(locateRecord(), FORMAT, { places }), result: undefined }
  }
  try {
    updateFileSync(nodeDisk, locateRecord(), change)
    return []
  } catch (error) {
    return [`The state folder cannot be written, and the hooks need it: ${withoutPendingName(error)}`]
  }
}

function parsePlaces(text: string | undefined): RecordedInstall[] {
  return parseDocument(text, locateRecord(), FORMAT)?.places ?? []
}

function locateRecord(): string {
  return join(nodePaths().state, 'installs.json')
}
