import type { Check, Host } from '../hosts/host.js'
import { attempt } from './check.js'

export interface Subjects {
  registry?: string
  config?: string
  cwdConfig?: boolean
  ledger?: string
}

export async function examine(_subjects: Subjects, hosts: readonly Host[]): Promise<Check[]> {
  return (await Promise.all(hosts.map((host) => attempt(host.key, () => host.diagnose())))).flat()
}
