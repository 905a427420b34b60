import type { Machine } from '../../core/base/machine.js'
import type { HostProfile } from '../../core/sessions/profile.js'
import type { Session } from '../../core/sessions/record.js'
import { findBan, findHookBan, readManagedFiles } from './managed.js'
import { locateConfigFolder, locateRegistry, readClaudeEntry, readClaudeRegistry } from './registry.js'

/** Only the entry that applies titles names this step, in either shell's form. */
const TITLE_HOOK = /named_subagents_front prompt|--at-prompt --managed-by/
const HOOKS_SWITCH = /"disableAllHooks"\s*:\s*(?:true|false)/g

export const CLAUDE: HostProfile = {
  key: 'claude',
  title: 'Claude Code',
  shell: { marks: ['CLAUDECODE', 'CLAUDE_CODE_SESSION_ID', 'CLAUDE_PID'], session: 'CLAUDE_CODE_SESSION_ID' },
  titles: {
    appliesAt({ route, status, doTitlesWait }) {
      if (route !== 'plugin') return 'next-prompt'
      if (doTitlesWait) return 'session-end'
      return status === 'busy' || status === 'waiting' ? 'turn-end' : 'once'
    },
    findObstacle,
    read: async (machine, { process, registry }) =>
      (await readClaudeEntry(machine, `${process?.pid}.json`, registry))?.title,
  },
  async listSessions(machine, records) {
    const folders = new Set([locateRegistry(machine), ...records.flatMap(({ registry }) => registry ?? [])])
    return (await Promise.all([...folders].map((folder) => readClaudeRegistry(machine, folder).catch(() => [])))).flat()
  },
}

async function findObstacle(machine: Machine, target: Session): Promise<string | undefined> {
  if (target.route === 'plugin') return undefined
  const settings = await readSettingsText(machine, target)
  // A host's own command cannot type into tmux, and its user may have no CLI.
  const orElse = machine.command ? 'or type /rename in that session.' : 'or if it runs in tmux add --via tmux.'
  const managed = await readManagedFiles(machine)
  const hasManagedHook = !findBan(managed, 'disableAllHooks') && TITLE_HOOK.test(JSON.stringify(managed))
  if (hasManagedHook) return undefined
  const ban = findHookBan(managed)
  if (ban) return `runs no hooks of yours, because of ${ban}. Ask your administrator, ${orElse}`
  if (settings.match(HOOKS_SWITCH)?.at(-1)?.endsWith('true')) {
    return `runs no hooks, as its settings have disableAllHooks. Remove that, ${orElse}`
  }
  if (target.route === 'hooks' || TITLE_HOOK.test(settings)) return undefined
  const byHooks = machine.command ? '' : ' run `named-subagents hook install`,'
  return `has neither our plugin nor our hooks. Install the plugin,${byHooks} ${orElse}`
}

/** The text of all its settings files, the strongest last. */
async function readSettingsText(machine: Machine, { project, registry }: Session): Promise<string> {
  const own = registry && registry !== locateRegistry(machine) ? `${registry}/..` : locateConfigFolder(machine)
  const files = [`${own}/settings.json`, `${project}/.claude/settings.json`, `${project}/.claude/settings.local.json`]
  const read = async (file: string): Promise<string | undefined> => machine.disk.read(file)
  return (await Promise.all(files.map((file) => read(file).catch(() => '')))).join('\n')
}
