import type { ProcessMark } from '../../src/core/base/machine.js'

/**
 * A hook finds its host among its ancestors. An adapter that is played in the test's own process has this stand in:
 * `vi.mock('../../src/node/hooks/host-process.js', () => import('./ancestry.js'))`.
 */
export const ancestry: { host?: ProcessMark } = {}

export function locateHostProcess(): ProcessMark | undefined {
  return ancestry.host
}
