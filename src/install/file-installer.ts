import { type Check, fail, inform, pass, skip } from '../core/base/checks.js'
import { quoteForShell } from '../core/base/shell.js'
import { messageOf } from '../core/base/text.js'
import type { HostProfile } from '../core/sessions/profile.js'
import type { HostStatus, Installer, InstallScope } from './installer.js'
import { findOnPath } from './probe.js'
import { askVersionApart } from './scratch.js'

/** What one file holds of ours. */
export interface Installation {
  isInstalled: boolean
  /** Each says what is wrong and how to mend it. */
  faults: string[]
  /** What may be wrong, and may be as the user wants it. */
  cautions?: string[]
  /** More for `status`, in both its forms. */
  details?: Partial<HostStatus>
}

export interface FileInstall
  extends Pick<HostProfile, 'key' | 'title'>,
    Pick<Installer, 'planInstall' | 'planUninstall'> {
  /** What names its agents, as in "agents are named by the plugin". */
  route: string
  /** The variables that move the folders which its program writes to. */
  homeVariables: readonly string[]
  /** The files that the host reads for a scope, beginning with the one that an install writes. */
  locate(scope: InstallScope): [string, ...string[]]
  /** Whether the file holds anything of ours, even if malformed. Starts no program, and never throws. */
  holdsOurs(path: string): boolean
  /** Throws for a file that cannot be read. */
  inspect(path: string, scope: InstallScope): Installation | Promise<Installation>
}

/** For a host whose program is called by its key, and whose agents are named from a file that we install. */
export function createFileInstaller(definition: FileInstall): Installer {
  const { locate, holdsOurs, planInstall, planUninstall } = definition
  return {
    locate,
    findInstalled: (scope) => locate(scope).find(holdsOurs),
    planInstall,
    planUninstall,
    status: (scope) => describeStatus(definition, scope),
    diagnose: () => diagnose(definition),
  }
}

/** The command that installs for this scope, as a message quotes it. */
export function quoteInstall(key: string, { project, settings }: InstallScope, verb = 'install'): string {
  const where = settings ? ` --settings ${quoteForShell(settings)}` : project && ` --project ${quoteForShell(project)}`
  return `\`named-subagents hook ${verb} --host ${key}${where ?? ''}\``
}

async function describeStatus(definition: FileInstall, scope: InstallScope): Promise<HostStatus> {
  const paths = definition.locate(scope)
  const path = paths.find(definition.holdsOurs) ?? paths[0]
  const { isInstalled, faults, cautions = [], details } = await inspectSafely(definition, path, scope)
  return {
    json: { host: definition.key, path, installed: isInstalled, ...details?.json, faults, cautions },
    lines: [
      `host: ${definition.title}`,
      `file: ${path}`,
      `installed: ${isInstalled ? 'yes' : 'no'}`,
      ...(details?.lines ?? []),
      ...faults.map((fault) => `problem: ${fault}`),
      ...cautions.map((caution) => `note: ${caution}`),
    ],
  }
}

async function diagnose(definition: FileInstall): Promise<Check[]> {
  const { key, title, route } = definition
  const program = findOnPath(key)
  if (!program) return [skip(key, `${title} is not on the PATH`)]
  const places = [{}, { project: process.cwd() }]
    .flatMap((scope: InstallScope) => definition.locate(scope).map((path) => ({ path, scope })))
    .filter(({ path }, index, all) => all.findIndex((other) => other.path === path) === index)
    .filter(({ path }) => definition.holdsOurs(path))
  if (places.length === 0) {
    return [inform(key, `${title} is at ${program}, and its agents are not named. Run ${quoteInstall(key, {})}.`)]
  }

  const version = (await askVersionApart(key, definition.homeVariables))?.version
  const checks = [
    version ? pass(key, `${title} ${version} (${program})`) : inform(key, `${program} did not tell its version`),
  ]
  for (const { path, scope } of places) {
    const { faults, cautions = [] } = await inspectSafely(definition, path, scope)
    const check = `${key}-naming`
    checks.push(
      faults.length > 0
        ? fail(check, [`${path}:`, ...faults].join('\n'))
        : pass(check, `agents are named by ${route} in ${path}`),
      ...cautions.map((caution) => inform(check, caution)),
    )
  }
  return checks
}

async function inspectSafely(definition: FileInstall, path: string, scope: InstallScope): Promise<Installation> {
  try {
    return await definition.inspect(path, scope)
  } catch (error) {
    return { isInstalled: false, faults: [messageOf(error)] }
  }
}
