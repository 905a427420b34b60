import type { Disk } from '../../../core/base/disk.js'
import { readAgentName } from '../../../core/names/front-matter.js'
import type { HostCalls } from './calls.js'
import type { FolderEntry } from './engine.js'

const MAX_DEPTH = 8

/** The names of the user's and the project's agent files. A file is read again only when it has changed. */
export class InstalledAgents {
  private readonly readAt = new Map<string, number>()

  constructor(
    private readonly host: HostCalls,
    private readonly disk: Disk,
    private readonly folders: readonly string[],
  ) {}

  /** What cannot be read is passed over, as Claude Code passes it over. */
  async findNewNames(): Promise<string[]> {
    return (await Promise.all(this.folders.map((folder) => this.search(folder, 0)))).flat()
  }

  private async search(folder: string, depth: number): Promise<string[]> {
    const entries = depth > MAX_DEPTH ? [] : await this.host.listFolder(folder).catch(() => [])
    return (await Promise.all(entries.map((entry) => this.visit(folder, entry, depth).catch(() => [])))).flat()
  }

  private async visit(folder: string, entry: FolderEntry, depth: number): Promise<string[]> {
    const path = `${folder}/${entry.name}`
    const { kind, mtimeMs } = entry.isLink ? await this.host.stat(path) : entry
    if (kind === 'dir') return this.search(path, depth + 1)
    if (!/\.md$/i.test(path) || this.readAt.get(path) === mtimeMs) return []
    const declared = readAgentName((await this.disk.read(path)) ?? '')
    this.readAt.set(path, mtimeMs)
    return declared ? [declared.name] : []
  }
}
