import { expect, test } from 'vitest'
import { DAY_MS, listLeftovers, plantSession } from '../core/sessions/world.js'
import { Gemini } from '../rig/gemini.js'
import { OpenCode } from '../rig/opencode.js'
import { useSandbox } from '../rig/use.js'
import { useCodex } from './codex/helpers.js'

const options = { script: { main: ['done'] } }
const useInstalled = async (rig) => {
  const host = await rig.prepare(useSandbox(), options)
  await host.install()
  return host
}

test.each([
  ['Codex', () => useCodex(options)],
  ['Gemini CLI', () => useInstalled(Gemini)],
  ['OpenCode', () => useInstalled(OpenCode)],
])('a headless run of %s without agents leaves nothing of its own, and clears what has expired', async (_, prepare) => {
  const host = await prepare()
  plantSession(host.box, 'old', { endedAt: Date.now() - 31 * DAY_MS })
  expect((await host.headless()).code).toBe(0)
  expect(listLeftovers(host.box)).toEqual([])
})
