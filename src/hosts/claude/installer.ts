import { planEditWithSetting } from '../../install/command-setting.js'
import { isOurHook, readInstalledEntries } from '../../install/entries.js'
import { mentionsMarker } from '../../install/hook-installer.js'
import type { Installer, InstallOptions, InstallPlan } from '../../install/installer.js'
import { requireHookShell } from '../../install/probe.js'
import { parseSettings } from '../../install/settings.js'
import { diagnoseClaude } from './diagnosis.js'
import { describeStatusLine, listEntries, STATUS_LINE_KEY } from './entries.js'
import { findInstalled, findMode, listScopeFiles, locateInstall } from './installed-hooks.js'
import { readStatus } from './status.js'

export const claudeInstaller: Installer = {
  hasNameMode: true,
  locate: listScopeFiles,
  findInstalled,
  planInstall,
  planUninstall: (scope) => ({
    edits: [...new Set([locateInstall(scope), ...listScopeFiles(scope).filter(mentionsMarker)])].map((path) =>
      planEditWithSetting({ path }, [], describeStatusLine(undefined)),
    ),
    notes: [],
  }),
  status: readStatus,
  diagnose: diagnoseClaude,
}

function planInstall(options: InstallOptions): InstallPlan {
  requireHookShell()
  const file = { path: locateInstall(options) }
  const mode = (options.nameMode ?? findMode(readInstalledEntries(file)) === 'name') ? 'name' : 'context'
  const edit = planEditWithSetting(file, listEntries(mode), describeStatusLine(mode))
  const notes = [`Sessions that you start from now on name their agents in ${mode} mode.`]
  if (mode === 'name' && !describeStatusLine(mode).hook) {
    notes.push('On Windows only the plugin shows the names in the task tree in auto and plan mode.')
  } else if (mode === 'name') {
    const isOurLine = isOurHook(parseSettings(edit.after ?? '', file)[STATUS_LINE_KEY])
    notes.push(
      isOurLine
        ? `In auto and plan mode the task tree gets its names from ${STATUS_LINE_KEY}. Claude Code versions that run the plugin show a deprecation notice for it.`
        : `Your own ${STATUS_LINE_KEY} stays, so in auto and plan mode the task tree will not show the names.`,
    )
  }
  return { edits: [edit], notes }
}
