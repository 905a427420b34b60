// Prints how the time of `check` grows with the number of agent files: `npx tsx scripts/isolated.ts tsx bench/check.ts`.
import { checkPaths } from '../src/check/paths.js'
import { Sandbox } from '../test/rig/sandbox.js'

const SMALL = 1000
const LARGE = 10_000
const ROUNDS = 9
const FILES_IN_FOLDER = 100

const box = new Sandbox()
try {
  const [small, large] = [writeAgents(SMALL), writeAgents(LARGE)]
  // In one process, so that Node's start does not flatter the ratio. The first round only warms up.
  const rounds = Array.from({ length: ROUNDS + 1 }, () => ({
    small: timeCheck(small, SMALL),
    large: timeCheck(large, LARGE),
  })).slice(1)
  console.log(`check, median of ${ROUNDS} interleaved rounds`)
  console.log(`  ${SMALL} agent files: ${findMedian(rounds.map(({ small }) => small)).toFixed(0)} ms`)
  console.log(`  ${LARGE} agent files: ${findMedian(rounds.map(({ large }) => large)).toFixed(0)} ms`)
  const ratio = findMedian(rounds.map(({ small, large }) => large / small))
  console.log(`  ratio: ${ratio.toFixed(1)} (linear is ${LARGE / SMALL})`)
} finally {
  await box.close()
}

/** Every tenth agent repeats the name before it. */
function writeAgents(count: number): string {
  const folder = `${count}/.claude/agents`
  for (let index = 0; index < count; index++) {
    const name = `agent-${index % 10 === 9 ? index - 1 : index}`
    const text = `---\nname: ${name}\ndescription: Use when: a test fails\ntools: Read, Grep\n---\n${'Work with care.\n'.repeat(200)}`
    box.write(`${folder}/${Math.floor(index / FILES_IN_FOLDER)}/${index}.md`, text)
  }
  return box.path(folder)
}

function timeCheck(folder: string, count: number): number {
  const start = performance.now()
  const { agentCount, repeats } = checkPaths([folder], box.env)
  const elapsed = performance.now() - start
  if (agentCount !== count || repeats.length !== count / 10) {
    throw new Error(`Of ${count} agents, check found ${agentCount} with ${repeats.length} repeats.`)
  }
  return elapsed
}

function findMedian(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] as number
}
