import { quoteForShell } from '../../core/base/shell.js'
import { attempt, type Check, fail, inform, pass, skip } from '../../install/checks.js'
import { readRunner } from '../../install/command.js'
import { listOurEntries } from '../../install/entries.js'
import { findCommandFault, type ProgramVersion } from '../../install/probe.js'
import { askVersionApart } from '../../install/scratch.js'
import { readSettings } from '../../install/settings.js'
import type { Mode } from './entries.js'
import { findMode, listSettingsFiles, locateSettings } from './installed-hooks.js'
import { findLeftovers } from './leftovers.js'
import { checkPlugin } from './plugin-copies.js'
import { type EnabledPlugin, listEnabledPlugins } from './plugins.js'
import { testHook } from './self-test.js'
import { OLDEST_WITH_PLUGIN, runsPlugin } from './versions.js'

interface Install {
  path: string
  mode: Mode | undefined
  checks: Check[]
  areHooksOff?: unknown
}

export async function diagnoseClaude(): Promise<Check[]> {
  const project = process.cwd()
  const installs = listSettingsFiles(project).map(examineSettings)
  const plugins = listEnabledPlugins(project)
  const hookChecks = installs.flatMap(({ checks }) => checks)
  return [
    describeRoute(await askVersionApart('claude', ['CLAUDE_CONFIG_DIR', 'HOME', 'USERPROFILE']), installs, plugins),
    ...plugins.map(checkPlugin),
    ...(hookChecks.length > 0
      ? hookChecks
      : [inform('hook-install', 'No command hooks are installed for Claude Code.')]),
    ...(await attempt('roster', checkLeftovers)),
    await testHook('context'),
    await testHook('name'),
  ]
}

function describeRoute(
  program: ProgramVersion | undefined,
  installs: readonly Install[],
  plugins: readonly EnabledPlugin[],
): Check {
  const host = program ? `Claude Code ${program.version ?? '(version unknown)'}` : 'Claude Code is not on PATH'
  const hasPlugin = plugins.some(({ isOriginal, version }) => version && !isOriginal)
  const mode = installs.findLast((install) => install.mode)?.mode
  const switchedOff = installs.findLast(({ areHooksOff }) => areHooksOff !== undefined)
  if (!hasPlugin && !mode) {
    const remedy = 'Install the plugin, or run `named-subagents hook install`.'
    return program ? inform('claude', `${host}: nothing names its agents. ${remedy}`) : skip('claude', `${host}.`)
  }
  if (switchedOff?.areHooksOff === true) {
    return fail('claude', `${host}: disableAllHooks stops both plugin and hooks. Remove it from ${switchedOff.path}.`)
  }
  const loadsPlugin = !program?.version || runsPlugin(program.version)
  if (hasPlugin && loadsPlugin) return pass('claude', `${host}: the plugin names its agents.`)
  if (mode) return pass('claude', `${host}: command hooks name its agents, in ${mode} mode.`)
  const remedy = `Update it to ${OLDEST_WITH_PLUGIN} or later, or run \`named-subagents hook install\`.`
  return fail('claude', `${host} is too old for the plugin. ${remedy}`)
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
  const flags = `${mode === 'name' ? ' --name' : ''}${isUsers ? '' : ` --settings ${quoteForShell(path)}`}`
  const remedy = `Run \`named-subagents hook install${flags}\`.`
  const fault = findCommandFault(first.hook.command, { mayRun: isUsers })
  if (fault)
    return { ...install, checks: [fail('hook-install', `A hook in ${path} no longer runs: ${fault}. ${remedy}`)] }
  if (!mode) return { ...install, checks: [fail('hook-install', `The hooks in ${path} are incomplete. ${remedy}`)] }
  const check = readRunner(first.hook.command)
    ? pass('hook-install', `${path}: ${mode} mode.`)
    : inform('hook-install', `The hooks in ${path} still run the original. ${remedy}`)
  return { ...install, checks: [check] }
}

function checkLeftovers(): Check[] {
  const { folder, files } = findLeftovers({})
  const detail = `${files.length} of the original's agent files are left in ${folder}. Run \`named-subagents roster uninstall\`.`
  return files.length > 0 ? [inform('roster', detail)] : []
}
