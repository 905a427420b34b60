import type { HostKey } from '../directory/record.js'
import { claudeHost } from './claude/host.js'
import type { Host } from './host.js'

/** Every host that `hook` and `doctor` drive. The CLI imports this only when one of them runs. */
export const HOSTS: Partial<Record<HostKey, Host>> = {
  claude: claudeHost,
}
