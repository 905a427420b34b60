import { existsSync } from 'node:fs'
import { isSwitchedOn } from '../../core/base/environment.js'
import { messageOf } from '../../core/base/text.js'
import { parseLedger } from '../../core/ledger/file.js'
import { foldClaims } from '../../core/ledger/fold.js'
import { listCategories, readStanding } from '../../core/ledger/state.js'
import { type InstalledEntry, readInstalledEntries } from '../../install/entries.js'
import type { HostStatus, InstallScope } from '../../install/installer.js'
import { readClaimsNow } from '../../library/claims.js'
import { nodeDisk } from '../../node/disk.js'
import { nodeMachine, nodePaths } from '../../node/machine.js'
import { NAME_MODE_FLAGS } from './hooks/flags.js'
import { findMode, hasFlag, locateInstall } from './installed-hooks.js'
import { findLeftovers } from './leftovers.js'
import { findHookBan, readManagedFiles } from './managed.js'
import { listEnabledPlugins } from './plugins.js'

/** The JSON keeps the original's keys, in which `installed` means context mode alone. */
export async function readStatus(scope: InstallScope): Promise<HostStatus> {
  const path = locateInstall(scope)
  const { ledger } = nodePaths()
  const [entries = [], settingsFault] = attempt<InstalledEntry[]>(() => readInstalledEntries({ path }))
  const [namesUsed, ledgerFault] = attempt(() => countNamesUsed(ledger))
  const leftovers = attempt(() => findLeftovers({}).files.length)[0] ?? 0
  const mode = findMode(entries)
  const before = entries.filter(({ event }) => event === 'PreToolUse')
  const captures = before.some((entry) => hasFlag(entry, ['--capture', ...NAME_MODE_FLAGS]))
  const json = {
    settings_path: path,
    settings_malformed: settingsFault !== undefined,
    installed: mode === 'context',
    command: (entries.find(({ event }) => event === 'SubagentStart') ?? entries[0])?.hook.command ?? null,
    ledger_path: ledger,
    ledger_exists: existsSync(ledger),
    total_allocated: namesUsed ?? null,
    disabled: isSwitchedOn(process.env.NAMED_SUBAGENTS_HOOK_DISABLE),
    legacy_pretooluse: before.length > 0 && !captures,
    capture_installed: captures,
    name_installed: mode === 'name',
    name_events: entries.filter((entry) => hasFlag(entry, NAME_MODE_FLAGS)).map(({ event }) => event),
    roster_leftover_files: leftovers,
    mode: mode ?? null,
    plugin_enabled: listEnabledPlugins(scope.project ?? '.').some(({ isOriginal }) => !isOriginal),
    hooks_blocked_by: findHookBan(await readManagedFiles(nodeMachine())) ?? null,
  }
  const lines = [
    `settings: ${settingsFault ?? path}`,
    `installed: ${mode ? 'yes (event: SubagentStart)' : 'no'}`,
    `capture: ${captures ? 'yes' : 'no'}`,
    `mode: ${mode ?? 'none'}`,
    `ledger: ${ledgerFault ?? ledger}`,
    `names used: ${ledgerFault ? 'unknown' : (namesUsed ?? 0)}`,
    json.plugin_enabled && 'plugin: enabled. Where it loads, the hooks stand down.',
    json.hooks_blocked_by && `blocked: your command hooks do not run, because of ${json.hooks_blocked_by}.`,
    json.disabled && 'disabled: NAMED_SUBAGENTS_HOOK_DISABLE is set.',
    json.legacy_pretooluse &&
      'legacy: an entry of the original 0.4.1 or earlier is left. Run `named-subagents hook install`.',
    leftovers > 0 &&
      `roster: ${leftovers} of the original's agent files left. Run \`named-subagents roster uninstall\`.`,
  ]
  return { json, lines: lines.filter((line) => typeof line === 'string') }
}

function countNamesUsed(ledger: string): number | undefined {
  const text = nodeDisk.read(ledger)
  const claims = readClaimsNow(ledger)
  if (text === undefined && claims.length === 0) return undefined
  const state = foldClaims(parseLedger(text, ledger), claims)
  return listCategories(state).reduce((sum, category) => sum + readStanding(state, category).total_allocated, 0)
}

function attempt<Result>(act: () => Result): [result?: Result, fault?: string] {
  try {
    return [act()]
  } catch (error) {
    return [undefined, messageOf(error)]
  }
}
