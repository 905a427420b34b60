import type { Machine } from '../base/machine.js'
import { readHostConfigs, type SalvagedConfig, salvageConfig } from '../config/salvage.js'
import type { UserConfig } from '../config/types.js'
import { Router } from '../routing/router.js'

/** The config as hosts use it. */
export interface HostConfig extends SalvagedConfig {
  router: Router
  /** What this was made from, to tell when that has changed. */
  origin: string
}

/** Never throws, as agents are named whatever is wrong with the file. `overrides` outrank the file's keys. */
export async function loadHostConfig(
  machine: Machine,
  overrides: UserConfig,
  previous?: HostConfig,
): Promise<HostConfig> {
  const readings = await readHostConfigs(machine)
  const origin = JSON.stringify(readings)
  if (previous?.origin === origin) return previous
  const config = salvageConfig(readings, overrides)
  return { ...config, router: new Router(config.categories), origin }
}
