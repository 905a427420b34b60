import { guessAgentNames, MAX_AGENT_FILE_BYTES } from '../core/names/agent-file.js'
import { readBytes } from './disk.js'
import { walkFolder } from './walk.js'

/** The names of the agents in and below these folders. What cannot be read is passed over, as hosts pass it over. */
export function listAgentNames(folders: Iterable<string>, findNames = guessAgentNames): Set<string> {
  const files = [...folders].flatMap((folder) => walkFolder(folder, { wantsFile: isMarkdown }).files)
  return new Set(
    files.flatMap(({ path }) => {
      try {
        return findNames(readAgentFile(path))
      } catch {
        return []
      }
    }),
  )
}

export function isMarkdown(path: string): boolean {
  return /\.md$/i.test(path)
}

/** Decoded as hosts do it: a stray byte in the prompt does not hide the name. */
export function readAgentFile(path: string): string {
  return readBytes(path, MAX_AGENT_FILE_BYTES)?.toString() ?? ''
}
