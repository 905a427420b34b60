import { MAX_AGENT_FILE_BYTES, readAgentName } from '../core/names/front-matter.js'
import { readBytes } from './disk.js'
import { walkFolder } from './walk.js'

/** The names of the agents in and below these folders. What cannot be read is passed over, as hosts pass it over. */
export function listAgentNames(folders: Iterable<string>): Set<string> {
  const names = new Set<string>()
  for (const folder of folders) {
    for (const { path } of walkFolder(folder, { wantsFile: isMarkdown }).files) {
      const declared = attempt(() => readAgentName(readAgentFile(path)))
      if (declared) names.add(declared.name)
    }
  }
  return names
}

export function isMarkdown(path: string): boolean {
  return /\.md$/i.test(path)
}

/** Decoded as hosts do it: a stray byte in the prompt does not hide the name. */
export function readAgentFile(path: string): string {
  return readBytes(path, MAX_AGENT_FILE_BYTES)?.toString() ?? ''
}

function attempt<T>(act: () => T): T | undefined {
  try {
    return act()
  } catch {
    return undefined
  }
}
