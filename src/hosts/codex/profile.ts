import { asText, parseLine } from '../../core/base/json.js'
import type { Machine } from '../../core/base/machine.js'
import type { HostProfile } from '../../core/sessions/profile.js'

const HELPER_FOLDER = /(?:^|[:;])(\/[^:]*|[a-zA-Z]:\\[^;]*)[\\/]tmp[\\/]arg0[\w-]*[\\/]codex-arg0\w+(?:[:;]|$)/

export const CODEX: HostProfile = {
  key: 'codex',
  title: 'Codex',
  shell: {
    marks: ['CODEX_THREAD_ID', 'CODEX_SESSION_ID', 'CODEX_SANDBOX', 'CODEX_SANDBOX_NETWORK_DISABLED'],
    session: 'CODEX_SESSION_ID',
    agent: 'CODEX_THREAD_ID',
  },
  titles: { appliesAt: () => 'turn-end' },
  readStoredTitles,
}

/** Codex keeps CODEX_HOME from its MCP servers, but the PATH that it gives them has a folder inside that home. */
export function findCodexHome({ env, paths }: Machine): string {
  return env.CODEX_HOME || HELPER_FOLDER.exec(env.PATH ?? '')?.[1] || `${paths.home}/.codex`
}

/** No hook fires when a thread is renamed, but Codex adds a line to its index. */
async function readStoredTitles(machine: Machine): Promise<Map<string, string | undefined>> {
  const titles = new Map<string, string | undefined>()
  try {
    for (const line of (await machine.disk.read(`${findCodexHome(machine)}/session_index.jsonl`))?.split('\n') ?? []) {
      const entry = parseLine(line)
      if (entry) titles.set(String(entry.id), asText(entry.thread_name))
    }
  } catch {
    // Then the titles are those that the hooks last saw.
  }
  return titles
}
