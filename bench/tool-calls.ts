import { findInState } from '../test/core/patches/scene.js'
import type { ToolCall } from '../test/rig/anthropic.js'
import { type Claude, dispatch } from '../test/rig/claude.js'
import { compare } from './claude.js'
import { ensure, formatAdded, formatMs, median, report, withSandboxes } from './measure.js'

const CALLS_OF_A_KIND = 30
const KINDS = ['read', 'edit'] as const

let serial = 0

/** An agent reads a file in each turn, and then writes one in each. A call lasts from one of its requests to the next. */
export function measureToolCalls(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const samples = await compare(open, ['none', 'empty hook', 'plugin'], rounds, async (claude, setup) => {
      const times = await timeCalls(claude)
      if (setup === 'plugin') ensure(findInState(claude.box, `line ${serial}`).length > 0, 'the last patch to be kept')
      return times
    })
    for (const kind of KINDS) {
      const pick = (setup: keyof typeof samples): number[] => samples[setup].map((times) => times[kind])
      const added = formatAdded(pick('plugin'), pick('none'))
      const beyond = formatAdded(pick('plugin'), pick('empty hook'))
      report(
        `the plugin adds to one ${kind} of ${formatMs(median(pick('none')))}`,
        `${added}; beyond an empty hook, ${beyond}`,
      )
    }
  })
}

async function timeCalls(claude: Claude): Promise<Record<(typeof KINDS)[number], number>> {
  const { model, box } = claude
  // Patches are kept only in a repository.
  await box.run('git', ['init', '-q'])
  const repeat = (make: () => ToolCall): ToolCall[] => Array.from({ length: CALLS_OF_A_KIND }, make)
  model.requests.length = 0
  model.script.main = [dispatch('a', { run_in_background: false })]
  model.script.a = [
    ...repeat(() => ({ name: 'Read', input: { file_path: box.write(`${++serial}.txt`, 'a line\n') } })),
    ...repeat(() => ({
      name: 'Write',
      input: { file_path: box.path(`${++serial}.txt`), content: `line ${serial}\n` },
    })),
  ]
  await claude.headless('<<main>>', ['--permission-mode', 'acceptEdits'])
  const times = model.requests.filter(({ part }) => part === 'a').map(({ at }) => at)
  ensure(times.length === 2 * CALLS_OF_A_KIND + 1 && box.exists(`${serial}.txt`), 'every call to be made')
  const spans = times.slice(1).map((at, index) => at - (times[index] as number))
  return { read: median(spans.slice(0, CALLS_OF_A_KIND)), edit: median(spans.slice(CALLS_OF_A_KIND)) }
}
