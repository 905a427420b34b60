import type { HostKey } from '../../src/directory/record.js'
import type { Sandbox } from './sandbox.js'

/** Sets a host up the way a user does. */
export async function installHooks(box: Sandbox, host: HostKey, args: readonly string[] = []): Promise<void> {
  const { code, stdout, stderr } = await box.cli(['hook', 'install', '--host', host, ...args])
  if (code !== 0) throw new Error(`hook install --host ${host} failed: ${stdout}${stderr}`)
}
