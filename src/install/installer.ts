import type { Check } from '../core/base/checks.js'

/** Which of a host's settings a command is about. With neither, the user's own. */
export interface InstallScope {
  project?: string
  settings?: string
}

export interface InstallOptions extends InstallScope {
  /** Make the nickname the agent's address where the host accepts that. Without it, an install keeps its mode. */
  nameMode?: boolean
}

/** A file's whole text, BOM included, before and after. Undefined is no file. */
export interface FileEdit {
  path: string
  before: string | undefined
  after: string | undefined
  /** A copy of one of our bundles, of which a diff shows only the first line. */
  isBundle?: boolean
}

export interface InstallPlan {
  edits: FileEdit[]
  /** What the user should know or do once the edits are made. */
  notes: string[]
}

export function joinPlans(plans: readonly InstallPlan[]): InstallPlan {
  return { edits: plans.flatMap(({ edits }) => edits), notes: [...new Set(plans.flatMap(({ notes }) => notes))] }
}

export interface HostStatus {
  json: Record<string, unknown>
  lines: string[]
}

/** What `hook install | uninstall | status` and `doctor` need of a host. No method changes a user's file. */
export interface Installer {
  /** Whether `--name` means anything to it. */
  hasNameMode?: boolean
  /** The files of a scope that an install may have written. */
  locate(scope: InstallScope): string[]
  /** The one of them that holds an install. Never throws. */
  findInstalled(scope: InstallScope): string | undefined
  /** Throws for a file that cannot be edited safely. */
  planInstall(options: InstallOptions): InstallPlan
  planUninstall(scope: InstallScope): InstallPlan
  /** Never rejects: a file that cannot be read is part of the status. */
  status(scope: InstallScope): Promise<HostStatus>
  /** The host's version, the route that names its agents, and what is wrong with that route. */
  diagnose(): Promise<Check[]>
}
