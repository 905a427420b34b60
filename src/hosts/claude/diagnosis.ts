import { attempt, type Check, fail, inform, pass } from '../../core/base/checks.js'
import { quoteForShell } from '../../core/base/shell.js'
import { readRunner } from '../../install/command.js'
import { listOurEntries } from '../../install/entries.js'
import { holdsExactly } from '../../install/plan.js'
import { findCommandFault } from '../../install/probe.js'
import { askVersionApart } from '../../install/scratch.js'
import { readSettings } from '../../install/settings.js'
import { nodeMachine } from '../../node/machine.js'
import { checkShellDiffs } from './advice.js'
import { listEntries, type Mode } from './entries.js'
import { findMode, listSettingsFiles, locateSettings } from './installed-hooks.js'
import { findLeftovers } from './leftovers.js'
import { readManagedFiles } from './managed.js'
import { checkPlugin } from './plugin-copies.js'
import { listEnabledPlugins } from './plugins.js'
import { checkRoute } from './route.js'
import { testHook } from './self-test.js'

interface Install {
  path: string
  mode: Mode | undefined
  checks: Check[]
  areHooksOff?: unknown
}

export async function diagnoseClaude(): Promise<Check[]> {
  const project = process.cwd()
  const installs = listSettingsFiles(project).map(examineSettings)
  const managed = await readManagedFiles(nodeMachine())
  const plugins = listEnabledPlugins(project, managed)
  const hookChecks = installs.flatMap(({ checks }) => checks)
  const switching = installs.findLast(({ areHooksOff }) => areHooksOff !== undefined)
  const isInUse = plugins.length > 0 || installs.some(({ mode }) => mode)
  return [
    checkRoute({
      program: await askVersionApart('claude', ['CLAUDE_CONFIG_DIR', 'HOME', 'USERPROFILE']),
      plugin: plugins.find(({ isOriginal, version }) => version && !isOriginal)?.id,
      mode: installs.findLast((install) => install.mode)?.mode,
      switchedOffIn: switching?.areHooksOff === true ? switching.path : undefined,
      managed,
    }),
    ...plugins.map(checkPlugin),
    ...(hookChecks.length > 0
      ? hookChecks
      : [inform('hook-install', 'No command hooks are installed for Claude Code.')]),
    ...(isInUse ? await checkShellDiffs(nodeMachine(), project) : []),
    ...(await attempt('roster', checkLeftovers)),
    await testHook('context'),
    await testHook('name'),
  ]
}

function examineSettings(path: string): Install {
  let settings: ReturnType<typeof readSettings>
  try {
    settings = readSettings({ path })
  } catch (error) {
    return { path, mode: undefined, checks: [fail('hook-install', (error as Error).message)] }
  }
  const entries = listOurEntries(settings)
  const mode = findMode(entries)
  const install = { path, mode, areHooksOff: settings.disableAllHooks }
  const [first] = entries
  if (!first) return { ...install, checks: [] }

  const isUsers = path === locateSettings({})
  const remedy = `Run \`named-subagents hook install${isUsers ? '' : ` --settings ${quoteForShell(path)}`}\`.`
  const fault = findCommandFault(first.hook.command, { mayRun: isUsers })
  if (fault)
    return { ...install, checks: [fail('hook-install', `A hook in ${path} no longer runs: ${fault}. ${remedy}`)] }
  if (!mode) return { ...install, checks: [fail('hook-install', `The hooks in ${path} are incomplete. ${remedy}`)] }
  const note = (detail: string): Install => ({ ...install, checks: [inform('hook-install', `${detail} ${remedy}`)] })
  if (!readRunner(first.hook.command)) return note(`The hooks in ${path} still run the original.`)
  if (!holdsExactly(entries, listEntries(mode))) {
    return note(`The hooks in ${path} are out of date.`)
  }
  return { ...install, checks: [pass('hook-install', `${path}: ${mode} mode.`)] }
}

function checkLeftovers(): Check[] {
  const { folder, files } = findLeftovers({})
  const detail = `${files.length} of the original's agent files are left in ${folder}. Run \`named-subagents roster uninstall\`.`
  return files.length > 0 ? [inform('roster', detail)] : []
}
