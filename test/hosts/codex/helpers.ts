import { Codex, type CodexOptions, collaborate } from '../../rig/codex.js'
import { readStates } from '../../rig/install-hooks.js'
import type { Step } from '../../rig/parts.js'
import { until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

/** Codex with our hooks installed and approved. */
export async function useCodex(options: CodexOptions) {
  const codex = await Codex.prepare(useSandbox(), options)
  await codex.install()
  return codex
}

/** A step that waits until this many agents have ended. */
export function onceEnded(getCodex: () => Codex, count: number, reply: Step = 'all done'): Step {
  return async (request) => {
    const states = () => Object.values(readStates(getCodex().box))
    await until(
      () => states().filter((state) => state !== 'running').length >= count,
      () => `${count} agents to end, of ${states()}`,
    )
    return typeof reply === 'function' ? reply(request) : reply
  }
}

export function followUp(target: string, part: string) {
  return collaborate('followup_task', { target, message: `More. <<${part}>>` }, `call_${part}`)
}
