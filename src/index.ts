export { VERSION } from './core/base/version.js'
export { ConfigError } from './core/config/problems.js'
export type { RegistryData, UserConfig } from './core/config/types.js'
export { PoolExhaustedError } from './core/ledger/draw.js'
export { LedgerError } from './core/ledger/file.js'
export { LEDGER_VERSION, ledgerRecordIssue } from './core/ledger/state.js'
export { attribute, personaPreamble } from './core/names/identity.js'
export type { Repeat } from './core/names/repeats.js'
export { CATEGORY_KEY_PATTERN, GEN_SEP, NAME_PATTERN, stripGen, toHandle, validName } from './core/names/spelling.js'
export { GENERIC_ROLES } from './core/routing/router.js'
export type { CategorySpec } from './core/themes/category.js'
export { type AllocateOpts, allocate } from './library/allocate.js'
export { type Assignment, type BuildOpts, buildAssignment } from './library/assignment.js'
export { assignOne, type FanoutOpts, planFanout } from './library/fanout.js'
export { type LabelEntry, toLabels, toSwarm, toTable, toWorkflow } from './library/formats.js'
export { installedAgentNames } from './library/installed.js'
export { Ledger, type LedgerRecord } from './library/ledger.js'
export { DEFAULT_REGISTRY_URL } from './library/location.js'
export {
  loadConfig,
  loadWithConfig,
  Registry,
  type ResolveOpts,
  resolveCategory,
  resolveForHook,
} from './library/registry.js'
export { withNamedSubagents } from './library/sdk.js'
export { type LedgerStats, ledgerStats, type StatsRow } from './library/stats.js'
export { startTeam, type Team, type TeamAgent, type TeamOpts } from './library/team.js'
export {
  assertAgentNamesUnique,
  findRepeatedAgentNames,
  type NamedAgent,
  RepeatedNamesError,
} from './library/unique.js'
export { CONFIG_ENV_VAR, CWD_CONFIG_ENV_VAR, cwdConfigEnabled, NO_CWD_CONFIG_ENV_VAR } from './node/config.js'

/** Exported by the original, and so by us. */
export const _hasOwn: (object: object, key: PropertyKey) => boolean = Object.hasOwn
