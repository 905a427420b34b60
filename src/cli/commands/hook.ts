import { type Command, Option } from 'commander'
import type { Host } from '../../hosts/host.js'
import { KNOWN_HOSTS } from '../../hosts/profiles.js'
import { type InstallPlan, type InstallScope, joinPlans } from '../../install/installer.js'
import { defineCommand } from '../define.js'
import { runHook } from '../hook-run.js'
import { paint, print, printError, printJson, printLines } from '../output.js'

interface Options extends InstallScope {
  host: string
  name?: boolean
  contextOnly?: boolean
  user?: boolean
  dryRun?: boolean
  json?: boolean
}

export function addHook(program: Command): void {
  const hook = defineCommand(program, 'hook', "name a host's subagents through its command hooks", [
    'hook install',
    'hook install --host codex',
    'hook status',
  ])

  defineHostCommand(hook, 'install', "add our hooks to a host's settings, or update them where they are", [
    '--name',
    '--project . --dry-run',
  ])
    .option('--name', "Claude Code: also make the nickname the agent's address, where that is safe")
    .addOption(new Option('--roster').hideHelp().implies({ name: true }))
    .addOption(
      new Option('--context-only', 'Claude Code: undo --name, and rewrite no dispatch').conflicts(['name', 'roster']),
    )
    .option('--dry-run', 'show the diff and change nothing')
    .action(install)

  defineHostCommand(hook, 'uninstall', "take our hooks, and the original's, out again", ['--dry-run'])
    .option('--dry-run', 'show the diff and change nothing')
    .action(uninstall)

  defineHostCommand(hook, 'status', 'show what is installed', ['--json'])
    .option('--json', 'print JSON')
    .action(async (options: Options) => {
      const { json, lines } = await (await loadHost(options)).installer.status(toScope(options))
      if (options.json) printJson(json, 2)
      else printLines(lines)
    })

  // Only for the help: main.ts starts the hook before any argument can be refused.
  defineCommand(hook, 'run', "answer one of Claude Code's hook events, read from standard input", [
    'hook run < event.json',
  ])
    .option('--name', 'name mode')
    .action(() => runHook(process.argv))
}

async function install(options: Options): Promise<void> {
  const { key, title, installer } = await loadHost(options)
  if (options.name && !installer.hasNameMode) throw new Error(`--name is for Claude Code, not ${title}.`)
  const { listInstalledScopes, recordScope } = await import('../../install/places.js')
  const given = toScope(options)
  const isChosen = options.user || given.project || given.settings
  const installed = isChosen ? [] : listInstalledScopes(key, installer)
  const scopes = installed.length > 0 ? installed : [given]
  const nameMode = options.contextOnly ? false : options.name
  const { edits, notes } = joinPlans(scopes.map((scope) => installer.planInstall({ ...scope, nameMode })))
  if (installed.length > 0 && !installer.findInstalled({})) {
    const files = edits.map(({ path }) => path).join(', ')
    notes.push(`The install stays in ${files}. To install for every project, add --user.`)
  }
  await carryOut({ edits, notes }, options, `Installed for ${title}.`, `Already installed for ${title}.`)
  if (!options.dryRun) scopes.flatMap((scope) => recordScope(key, installer, scope)).forEach(printError)
}

async function uninstall(options: Options): Promise<void> {
  const { key, title, installer } = await loadHost(options)
  const { listInstalledScopes, recordScope } = await import('../../install/places.js')
  const { quoteInstall } = await import('../../install/file-installer.js')
  const scope = toScope(options)
  await carryOut(
    installer.planUninstall(scope),
    options,
    `Uninstalled for ${title}.`,
    `Nothing to remove for ${title}.`,
  )
  if (options.dryRun) return
  recordScope(key, installer, scope).forEach(printError)
  for (const other of listInstalledScopes(key, installer)) {
    // What this uninstall had to leave, its notes have explained.
    if (installer.findInstalled(other) === installer.findInstalled(scope)) continue
    printLines([`Another install is left. To remove it, run ${quoteInstall(key, other, 'uninstall')}.`])
  }
}

function defineHostCommand(hook: Command, name: string, summary: string, examples: readonly string[]): Command {
  const lines = ['', ...examples].map((flags) => `hook ${name} ${flags}`.trim())
  return defineCommand(hook, name, summary, lines)
    .addOption(
      new Option('--host <key>', 'the host').choices(KNOWN_HOSTS.hosts.map(({ key }) => key)).default('claude'),
    )
    .option('--project <folder>', "use this project's settings in place of your own")
    .option('--settings <file>', 'use this settings file')
    .addOption(
      new Option('--user', 'use your own settings, though the hooks are installed elsewhere').conflicts([
        'project',
        'settings',
      ]),
    )
}

async function loadHost({ host }: Options): Promise<Host> {
  const { HOSTS } = await import('../../hosts/all.js')
  return HOSTS.find(({ key }) => key === host) as Host
}

/** An empty value is most often an unset shell variable, and must not stand for the user's own settings. */
function toScope({ project, settings }: Options): InstallScope {
  if (project === '' || settings === '') throw new Error(`--${project === '' ? 'project' : 'settings'} is empty.`)
  return { project, settings }
}

async function carryOut({ edits, notes }: InstallPlan, options: Options, done: string, idle: string): Promise<void> {
  const { applyEdit, isChange } = await import('../../install/apply.js')
  const { formatDiff } = await import('../../install/diff.js')
  const changes = edits.filter(isChange)
  if (options.dryRun && changes.length > 0) {
    for (const line of changes.flatMap(formatDiff)) print(paintDiff(line))
    print('Dry run: nothing was changed.')
    return
  }
  for (const edit of changes) {
    const backup = applyEdit(edit)
    printLines([
      `${edit.after === undefined ? 'Removed' : 'Wrote'} ${edit.path}${backup ? ` (backup: ${backup})` : ''}`,
    ])
  }
  printLines([changes.length > 0 ? done : idle, ...notes])
}

function paintDiff(line: string): string {
  if (line.startsWith('+')) return paint('green', line)
  return line.startsWith('-') ? paint('red', line) : line
}
