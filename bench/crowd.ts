import { Claude } from '../test/rig/claude.js'
import { AGENTS_EACH, Crowd } from '../test/rig/crowd.js'
import { ensure, formatRatio, interleave, report, withSandboxes } from './measure.js'

/** From the moment that all get their answer until the last agent's first request. Every name must be distinct. */
export function measureCrowd(size: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const timeCrowd = (plugin: boolean) => async (): Promise<number> => {
      const claude = await Claude.prepare(open(), { script: {}, plugin })
      const crowd = new Crowd(claude, size)
      await Promise.all(crowd.sessions.map((session) => claude.headless(`<<${session}>>`)))
      const requests = crowd.listFirstRequests()
      const names = new Set(crowd.listNames().filter(Boolean))
      const count = size * AGENTS_EACH
      ensure(
        requests.length === count && names.size === (plugin ? count : 0),
        `${count} agents, not ${requests.length} with ${names.size} names`,
      )
      return Math.max(...requests.map(({ at }) => at)) - crowd.releasedAt
    }
    // Each round has a new home, so there is nothing to warm up.
    const { none, plugin } = await interleave(rounds, { none: timeCrowd(false), plugin: timeCrowd(true) }, 0)
    report(`${size} hosts with ${AGENTS_EACH} agents each, plugin, over none`, formatRatio(plugin, none))
  })
}
