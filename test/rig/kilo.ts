import { OpenCode, type OpenCodeOptions } from './opencode.js'
import type { Sandbox } from './sandbox.js'

/** The real Kilo CLI in a sandbox, talking to a scripted model. Its tools are OpenCode's. */
export function prepareKilo(box: Sandbox, options: OpenCodeOptions): Promise<OpenCode> {
  // On a busy machine a dialog about slow snapshots would hold up the subagents.
  const settings = { snapshot: false, permission: { bash: 'allow' }, ...options.settings }
  const env = { KILO_TELEMETRY_LEVEL: 'off', ...options.env }
  return OpenCode.prepare(box, { ...options, settings, env }, { key: 'kilo', ready: /Code +· model/ })
}
