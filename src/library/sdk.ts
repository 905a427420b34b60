import fs from 'node:fs'
import nodeModule from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { quote } from '../core/base/text.js'
import { MODULE_URL } from './location.js'

/** The part of the Claude Agent SDK's options that we add to. */
export interface PluginOptions {
  plugins: { type: 'local'; path: string }[]
}

export interface PluginSource {
  /** A copy of this package's `dist/claude-plugin` folder, for an app that is bundled and ships without the package. */
  pluginPath?: string
}

/** The plugin's entry point, bundled or as source. No folder of an app's own has it, nor the original's package. */
const ENTRY_POINTS = ['hosts/claude/mod/register.js', 'hosts/claude/mod/register.ts']

/**
 * Gives a Claude Agent SDK program named subagents: `query({ prompt, options: withNamedSubagents(options) })`.
 * It adds the plugin that ships in this package, so names, config and ledger are those of every other host.
 * Throws where it cannot find the plugin's files, which a bundler leaves behind.
 */
export function withNamedSubagents<Options extends object = object>(
  options?: Options,
  { pluginPath }: PluginSource = {},
): Options & PluginOptions {
  const path = pluginPath === undefined ? findPlugin() : checkPlugin(resolve(pluginPath))
  const others =
    (options as Partial<PluginOptions> | undefined)?.plugins?.filter((plugin) => plugin.path !== path) ?? []
  return { ...(options as Options), plugins: [...others, { type: 'local', path }] }
}

function findPlugin(): string {
  const beside = fileURLToPath(new URL('./claude-plugin', MODULE_URL))
  const path = isPlugin(beside) ? beside : findInstalledPlugin()
  if (path && isPlugin(path)) return path
  throw new Error(
    `withNamedSubagents cannot find its plugin from ${fileURLToPath(MODULE_URL)}: a bundle does not include it. ` +
      'Install named-subagents beside the bundle, or ship a copy of its dist/claude-plugin folder and pass { pluginPath } as the second argument.',
  )
}

/** From the bundle, and never from the working folder, whose packages may be a stranger's. */
function findInstalledPlugin(): string | undefined {
  try {
    return join(dirname(nodeModule.createRequire(MODULE_URL).resolve('named-subagents')), 'claude-plugin')
  } catch {
    return undefined
  }
}

function checkPlugin(path: string): string {
  if (isPlugin(path)) return path
  throw new Error(`pluginPath ${quote(path)} is not a whole copy of the dist/claude-plugin folder of named-subagents.`)
}

function isPlugin(folder: string): boolean {
  const has = (file: string): boolean => fs.existsSync(join(folder, file))
  return has('.claude-plugin/plugin.json') && ENTRY_POINTS.some(has)
}
