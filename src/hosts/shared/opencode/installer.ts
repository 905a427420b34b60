import fs from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { VERSION } from '../../../core/base/version.js'
import { createFileInstaller, type Installation, quoteInstall } from '../../../install/file-installer.js'
import type { Installer, InstallPlan, InstallScope } from '../../../install/installer.js'
import { readExactText } from '../../../install/text-file.js'
import { DIST } from '../../../node/distribution.js'
import { nodePaths } from '../../../node/machine.js'
import { type Flavour, locateUsualFolder, nameVariable } from './flavour.js'
import { identifyPlugin, type PluginCopy, stampPlugin } from './plugin-file.js'

const PLUGIN = 'plugins/named-subagents.js'

const NOT_OURS: Partial<Record<PluginCopy['kind'], string>> = {
  foreign: 'was not written by named-subagents',
  edited: 'has been edited since named-subagents wrote it',
}

export function createPluginInstaller(flavour: Flavour): Installer {
  const xdgVariables = ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_STATE_HOME', 'XDG_CACHE_HOME']
  return createFileInstaller({
    ...flavour,
    route: 'the plugin',
    homeVariables: [nameVariable(flavour, 'CONFIG_DIR'), ...xdgVariables],
    locate: (scope) => locate(flavour, scope),
    holdsOurs,
    inspect: (path, scope) => inspect(flavour, path, scope),
    planInstall: (scope) => planInstall(flavour, scope),
    planUninstall: (scope) => planUninstall(flavour, scope),
  })
}

/** OpenCode loads the plugins of OPENCODE_CONFIG_DIR besides the user's. With `settings`, those beside that file. */
function locate(flavour: Flavour, { settings, project }: InstallScope): [string, ...string[]] {
  if (settings) return [resolve(dirname(settings), PLUGIN)]
  if (project) return [resolve(project, flavour.folders[0], PLUGIN)]
  const named = process.env[nameVariable(flavour, 'CONFIG_DIR')]
  const usual = resolve(locateUsualFolder(flavour, process.env, nodePaths().home), PLUGIN)
  const first = named ? resolve(named, PLUGIN) : usual
  return first === usual ? [usual] : [first, usual]
}

function planInstall(flavour: Flavour, scope: InstallScope): InstallPlan {
  const paths = locate(flavour, scope)
  const path = paths.find(holdsOurs) ?? paths[0]
  const bundle = readBundle()
  const before = readExactText(path)
  const { kind } = identifyPlugin(before, bundle)
  if (NOT_OURS[kind]) throw new Error(`${path} ${NOT_OURS[kind]}. It was left as it is: move it away and try again.`)
  const folder = dirname(dirname(path))
  const isLoaded = flavour.folders.includes(basename(folder)) || locate(flavour, {}).includes(path)
  return {
    edits: [{ path, before, after: kind === 'current' ? before : stampPlugin(bundle, VERSION), isBundle: true }],
    notes: [
      isLoaded
        ? `${flavour.title} loads the plugin when it next starts.`
        : `Start ${flavour.title} with ${nameVariable(flavour, 'CONFIG_DIR')}=${folder}.`,
      'The plugin is a copy: install it again after you upgrade named-subagents.',
    ],
  }
}

/** An earlier release left the copy that it replaced as a backup, which goes too. */
function planUninstall(flavour: Flavour, scope: InstallScope): InstallPlan {
  const plan: InstallPlan = { edits: [], notes: [] }
  for (const path of locate(flavour, scope).flatMap((plugin) => [plugin, `${plugin}.bak`])) {
    const { text: before, copy } = readCopy(path)
    if ('version' in copy) plan.edits.push({ path, before, after: undefined, isBundle: true })
    else if (NOT_OURS[copy.kind]) plan.notes.push(`${path} ${NOT_OURS[copy.kind]}, and was left as it is.`)
  }
  return plan
}

function inspect(flavour: Flavour, path: string, scope: InstallScope): Installation {
  const copy = identifyPlugin(readExactText(path), readBundle())
  const version = 'version' in copy ? copy.version : null
  const install = quoteInstall(flavour.key, scope)
  const faults = [
    ...(NOT_OURS[copy.kind] ? [`The file ${NOT_OURS[copy.kind]}. Move it away and run ${install}.`] : []),
    ...(copy.kind === 'outdated' ? [`The plugin is a copy from another build (${version}). Run ${install}.`] : []),
  ]
  const details = { json: { plugin: copy.kind, version }, lines: version ? [`version: ${version}`] : [] }
  return { isInstalled: version !== null || copy.kind === 'edited', faults, details }
}

function holdsOurs(path: string): boolean {
  return !['missing', 'foreign'].includes(readCopy(path).copy.kind)
}

/** What cannot be read as text is no file of ours. */
function readCopy(path: string): { text?: string; copy: PluginCopy } {
  try {
    const text = readExactText(path)
    return { text, copy: identifyPlugin(text) }
  } catch {
    return { copy: { kind: 'foreign' } }
  }
}

function readBundle(): string {
  return fs.readFileSync(join(DIST, 'opencode-plugin.js'), 'utf8')
}
