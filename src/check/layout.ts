import type { Environment, Paths } from '../core/base/environment.js'
import { distinctBy } from '../core/base/lists.js'
import { type FoundFile, identify, statUnlessBroken, type WalkRules, walkFolder } from '../node/walk.js'
import { type Definition, describeObstacle, examineFile, type Findings } from './findings.js'

/** Where one host keeps agents, and what it makes of their names. */
export interface Layout {
  title: string
  /** Its folders in a project. A name is repeated only within one of them. */
  folders: readonly string[]
  /** Other hosts' folders in a project, whose agents it loads beside its own. `read` is called for these too. */
  borrowedFolders?: readonly string[]
  /** Configs that lie beside its folders. */
  projectConfigs?: readonly string[]
  listUserFolders(env: Environment, paths: Paths): string[]
  /** Matches the paths, from one of its folders, of the files that it reads. */
  files: RegExp
  /** Never throws. A folder that is missing holds nothing. */
  read(folder: string, isProject: boolean): Contents
  plugins?: PluginReader
  /** Agents of one name in different folders are merged, where other hosts let the nearer one override. */
  merges?: boolean
  /** What it does with one name in different folders, where it neither merges nor overrides. */
  onOverlap?: string
  /** How a built-in agent gets in the way of one that the host loads: a clause to follow `file:line`. */
  findBuiltInRival?(agent: Definition, isSettings: boolean): string | undefined
  /** What it does with names that differ only in case. */
  onCase: string
}

export interface Contents {
  /** The agents that the host loads side by side. */
  definitions: Findings[]
  /** Configs whose entries add to an agent that may be defined elsewhere. Each has its names to itself. */
  settings?: Findings[]
}

/** Neither function throws. */
export interface PluginReader {
  /** The plugins that a folder is or lists, which the host may load together. Most folders have none. */
  read(folder: string): Plugin[]
  /** Those that a session would load. `projects` are its working folder and those above it in the repository. */
  readEnabled?(env: Environment, projects: readonly string[]): Plugin[]
}

export interface Plugin {
  /** Absent for a marketplace, whose findings are about its list. */
  name?: string
  folder: string
  findings: Findings[]
}

/** Reads each wanted file in and below a folder. A file that two paths lead to is read by the first. */
export function readFolder(folder: string, rules: WalkRules, read: (file: FoundFile) => Findings): Findings[] {
  const { files, obstacles } = walkFolder(folder, rules)
  return [...dropCopies(files).map((file) => examineFile(file, () => read(file))), ...obstacles.map(describeObstacle)]
}

export function readIfPresent(path: string, read: (file: FoundFile) => Findings): Findings[] {
  try {
    const file = findFile(path)
    return file ? [examineFile(file, () => read(file))] : []
  } catch (error) {
    return [describeObstacle({ type: 'error', path, error })]
  }
}

export function findFile(path: string): FoundFile | undefined {
  const stats = statUnlessBroken(path)
  return stats && { path, identity: identify(path, stats) }
}

export function dropCopies<File extends FoundFile>(files: readonly File[]): File[] {
  return distinctBy(files, ({ identity }) => identity)
}
