/** Where the user has installed for each host, so that an update from any folder goes to the same places. */

import { join, resolve } from 'node:path'
import { asList, asObject, asText } from '../core/base/json.js'
import { isSamePath } from '../core/base/paths.js'
import { updateFileSync } from '../core/base/update.js'
import { nodeDisk } from '../node/disk.js'
import { nodePaths } from '../node/machine.js'
import type { Installer, InstallScope } from './installer.js'
import { parseSettings } from './settings.js'

const FORMAT_VERSION = 1

/** An install outside the user's own settings, by absolute path. */
interface RecordedInstall extends InstallScope {
  host: string
}

/** Each scope that still holds an install, the user's first. With none on record, this folder's project may. */
export function listInstalledScopes(host: string, installer: Installer): InstallScope[] {
  const recorded = parsePlaces(nodeDisk.read(locateRecord())).filter((place) => place.host === host)
  const byFile = new Map<string, InstallScope>()
  for (const scope of [{}, ...recorded] as InstallScope[]) {
    const path = installer.findInstalled(scope)
    if (path !== undefined && !byFile.has(path)) byFile.set(path, { project: scope.project, settings: scope.settings })
  }
  if (byFile.size > 0) return [...byFile.values()]
  const project = process.cwd()
  return !isSamePath(project, nodePaths().home) && installer.findInstalled({ project }) ? [{ project }] : []
}

/** Puts a scope on record while it holds an install, and takes it off once it does not. */
export function recordScope(host: string, installer: Installer, { project, settings }: InstallScope): void {
  if (!project && !settings) return
  const place: RecordedInstall = settings
    ? { host, settings: resolve(settings) }
    : { host, project: resolve(project as string) }
  const isSame = (other: RecordedInstall): boolean =>
    other.host === host && other.project === place.project && other.settings === place.settings
  const isInstalled = installer.findInstalled(place) !== undefined
  updateFileSync(nodeDisk, locateRecord(), (text) => {
    const before = parsePlaces(text)
    if (before.some(isSame) === isInstalled) return { result: undefined }
    const places = isInstalled ? [...before, place] : before.filter((other) => !isSame(other))
    return { text: `${JSON.stringify({ version: FORMAT_VERSION, places }, null, 2)}\n`, result: undefined }
  })
}

function parsePlaces(text: string | undefined): RecordedInstall[] {
  const path = locateRecord()
  const { version = FORMAT_VERSION, places } = parseSettings(text ?? '', { path })
  if (version !== FORMAT_VERSION) throw new Error(`${path} is from a newer named-subagents. Update this one.`)
  return asList(places)
    .map(asObject)
    .map(({ host, project, settings }) => ({
      host: String(host),
      project: asText(project),
      settings: asText(settings),
    }))
}

function locateRecord(): string {
  return join(nodePaths().state, 'installs.json')
}
