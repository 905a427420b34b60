import type { Machine } from '../../../core/base/machine.js'
import { guessAgentNames } from '../../../core/names/agent-file.js'
import { locateConfigFolder } from '../registry.js'
import type { HostCalls } from './calls.js'
import type { FolderEntry } from './engine.js'

const MAX_DEPTH = 8

/** The names of the user's and the project's agent files. A file is read again only when it has changed. */
export class InstalledAgents {
  private readonly files = new Map<string, { mtimeMs: number; names: string[] }>()
  private folders: Promise<string[]> | undefined

  constructor(
    private readonly host: HostCalls,
    private readonly machine: Machine,
    private readonly project: string,
  ) {}

  /** What cannot be read is passed over, as Claude Code passes it over. */
  async listNames(): Promise<string[]> {
    this.folders ??= this.findFolders()
    return (await Promise.all((await this.folders).map((folder) => this.search(folder, 0)))).flat()
  }

  /** The user's and the working folder's, and those above it in the same repository that exist. */
  private async findFolders(): Promise<string[]> {
    const { project, machine } = this
    const exists = (path: string): Promise<boolean> =>
      this.host.stat(path).then(
        () => true,
        () => false,
      )
    const above = [...project.matchAll(/(?<=.)[\\/]/g)].map(({ index }) => project.slice(0, index)).reverse()
    const candidates = [project, ...above]
    const areRoots = await Promise.all(candidates.map((folder) => exists(`${folder}/.git`)))
    const outer = candidates.slice(1, areRoots.indexOf(true) + 1).map((folder) => `${folder}/.claude/agents`)
    const arePresent = await Promise.all(outer.map(exists))
    return [
      `${locateConfigFolder(machine)}/agents`,
      `${project}/.claude/agents`,
      ...outer.filter((_, index) => arePresent[index]),
    ]
  }

  private async search(folder: string, depth: number): Promise<string[]> {
    const entries = depth > MAX_DEPTH ? [] : await this.host.listFolder(folder).catch(() => [])
    return (await Promise.all(entries.map((entry) => this.visit(folder, entry, depth).catch(() => [])))).flat()
  }

  private async visit(folder: string, entry: FolderEntry, depth: number): Promise<string[]> {
    const path = `${folder}/${entry.name}`
    const { kind, mtimeMs } = entry.isLink ? await this.host.stat(path) : entry
    if (kind === 'dir') return this.search(path, depth + 1)
    if (!/\.md$/i.test(path)) return []
    const known = this.files.get(path)
    if (known?.mtimeMs === mtimeMs) return known.names
    const names = guessAgentNames((await this.machine.disk.read(path)) ?? '')
    this.files.set(path, { mtimeMs, names })
    return names
  }
}
