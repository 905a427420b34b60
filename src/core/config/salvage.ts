import type { Machine } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { lazyCategories } from '../themes/bundled.js'
import { findDoubts } from './doubts.js'
import { parseConfig, readFirstConfig } from './file.js'
import { type MergedConfig, mergeWhatIsSound } from './merge.js'
import { ConfigError } from './problems.js'
import type { UserConfig } from './types.js'

export const REST_APPLIES = 'Until you mend it, hosts use the rest of the config.'
export const FAILS_CLOSED = 'Until you mend it, agents are named, but no activity is recorded and it permits nothing.'

/** A config file as far as it could be read. */
export interface ConfigReading {
  path?: string
  config: UserConfig
  /** Why none of it could be. */
  failure?: string
}

/** The config that hosts use and, where NAMED_SUBAGENTS_CONFIG names that one, the user's own behind it. */
export interface ConfigReadings {
  used: ConfigReading
  own?: ConfigReading
}

export interface SalvagedConfig extends MergedConfig {
  /** What is wrong, and what follows from it. */
  fault?: string
}

export async function readHostConfigs(machine: Machine): Promise<ConfigReadings> {
  const { namedConfig, userConfigs } = machine.paths
  const [named, own] = await Promise.all([read(machine, namedConfig ? [namedConfig] : []), read(machine, userConfigs)])
  return named ? { used: named, own } : { used: own ?? { config: {} } }
}

/**
 * All that is sound in the config, under the host's own settings. A project can set NAMED_SUBAGENTS_CONFIG, so a
 * config that is named there cannot record what the user's own forbids.
 */
export function salvageConfig({ used, own }: ConfigReadings, overrides: UserConfig): SalvagedConfig {
  const config = { ...used.config, ...(own && listForbidden(own)), ...overrides }
  const { merged, problems, repeats } = mergeWhatIsSound(lazyCategories(), config)
  const doubts = findDoubts(used.config)
  const all = [...new Set([...doubts, ...problems])]
  const source = used.path ? `The config ${used.path}` : "The host's settings for this plugin"
  const flaws = all.length + repeats.length > 0 ? new ConfigError(source, all, repeats).message : undefined
  const ownDoubt = own && describeDoubts(own)
  const fault = [used.failure, flaws, ownDoubt].filter(Boolean).join('\n')
  if (!fault) return merged
  const isInDoubt = Boolean(used.failure || ownDoubt) || doubts.length > 0
  return {
    ...merged,
    settings: isInDoubt ? { ...merged.settings, activity: false, patches: false } : merged.settings,
    fault: [fault, isInDoubt ? FAILS_CLOSED : REST_APPLIES].join(fault.includes('\n') ? '\n' : ' '),
  }
}

/** The kinds of recording that a config turns off. */
export function listForbidden({ config }: ConfigReading): UserConfig {
  return { ...(config.activity === false && { activity: false }), ...(config.patches === false && { patches: false }) }
}

export function describeDoubts({ path, config, failure }: ConfigReading): string | undefined {
  const doubts = findDoubts(config)
  return doubts.length > 0 ? new ConfigError(`The config ${path}`, doubts).message : failure
}

async function read({ disk }: Machine, paths: readonly string[]): Promise<ConfigReading | undefined> {
  try {
    const file = await readFirstConfig(disk, paths)
    return file && { path: file.path, config: parseConfig(file) }
  } catch (error) {
    return { config: {}, failure: messageOf(error) }
  }
}
