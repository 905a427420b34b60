import type { HostKey } from '../core/sessions/record.js'
import { claudeHost } from './claude/host.js'
import { codexHost } from './codex/host.js'
import { geminiHost } from './gemini/host.js'
import type { Host } from './host.js'
import { opencodeHost } from './opencode/host.js'

/** Every host that `hook` and `doctor` drive. The CLI imports this only when one of them runs. */
export const HOSTS: Record<HostKey, Host> = {
  claude: claudeHost,
  codex: codexHost,
  opencode: opencodeHost,
  gemini: geminiHost,
}
