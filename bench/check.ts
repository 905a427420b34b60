import { checkPaths } from '../src/check/paths.js'
import { CLAUDE_LAYOUT } from '../src/hosts/claude/agent-files.js'
import type { Sandbox } from '../test/rig/sandbox.js'
import { ensure, formatRatio, interleave, report, time, withSandboxes } from './measure.js'

const FILES_IN_FOLDER = 100

/** In one process, so that Node's start does not flatter the ratio. */
export function measureCheck(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const box = open()
    const timeCheck = (count: number): (() => Promise<number>) => {
      const folder = writeAgents(box, count)
      return () =>
        time(() => {
          const { agentCount, repeats } = checkPaths([CLAUDE_LAYOUT], [folder], box.env)
          ensure(agentCount === count && repeats.length === count / 10, `${count} agents, a tenth of them repeated`)
        })
    }
    const { small, large } = await interleave(rounds, { small: timeCheck(1000), large: timeCheck(10_000) })
    report('check of 10,000 agent files, over 1,000', formatRatio(large, small))
  })
}

/** Every tenth agent repeats the name before it. */
function writeAgents(box: Sandbox, count: number): string {
  const folder = `${count}/.claude/agents`
  for (let index = 0; index < count; index++) {
    const name = `agent-${index % 10 === 9 ? index - 1 : index}`
    const text = `---\nname: ${name}\ndescription: Use when: a test fails\ntools: Read, Grep\n---\n${'Work with care.\n'.repeat(200)}`
    box.write(`${folder}/${Math.floor(index / FILES_IN_FOLDER)}/${index}.md`, text)
  }
  return box.path(folder)
}
