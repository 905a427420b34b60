import type { Edit } from '../src/core/activity/edits.js'
import { keepPatches } from '../src/core/patches/keep.js'
import { nodeMachine } from '../src/node/machine.js'
import { commit, git, startRepository } from '../test/core/patches/scene.js'
import { CLI, type Sandbox } from '../test/rig/sandbox.js'
import { makeCrew, SESSIONS, storeCrew } from './activity.js'
import { ensure, formatRatio, interleave, report, time, withSandboxes } from './measure.js'
import { runNode } from './processes.js'

const FILE = 'src/large.ts'
const LINES = 2000
const PATCHES = 200
const PATCHES_A_COMMIT = 10
const PATCHES_A_SESSION = 4

/** Each patch is by another agent. */
export function measureBlame(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const box = open()
    await storeHistory(box)
    const { lines } = JSON.parse((await box.cli(['blame', FILE, '--json'])).stdout)
    ensure(lines.filter(({ name }: { name: unknown }) => name).length === 3 * PATCHES, 'each changed line to be named')
    const empty = box.write('../empty.cjs', '')
    const { blame, base } = await interleave(rounds, {
      blame: () => runNode(box, [CLI, 'blame', FILE], undefined, 'Name').milliseconds,
      base: async () => (await time(() => git(box, 'blame', FILE))) + runNode(box, [empty]).milliseconds,
    })
    report('blame among 6,000 agents, over git blame and an empty script', formatRatio(blame, base))
  })
}

async function storeHistory(box: Sandbox): Promise<void> {
  const lines = Array.from({ length: LINES }, (_, index) => `  const value${index} = compute(${index}, options)\n`)
  startRepository(box, { [FILE]: lines.join('') })
  const path = box.path(FILE)
  const checkout = { root: box.project, repository: box.path('.git') }
  const change = (serial: number): Omit<Edit, 'callId'> => {
    const before = lines.join('')
    const start = (serial * 770) % LINES
    for (const index of [start, start + 1, start + 2]) lines[index] = `  const value${index} = recompute(${serial})\n`
    box.write(FILE, lines.join(''))
    return { path, at: Date.now(), checkout, difference: { before, after: lines.join('') } }
  }
  for (let index = 0, serial = 0; index < SESSIONS; index++) {
    const agents = makeCrew(box, index)
    for (const agent of serial < PATCHES ? agents.slice(0, PATCHES_A_SESSION) : []) {
      const { difference, ...edit } = { ...change(serial), callId: `patch${++serial}` }
      agent.edits?.push(edit)
      const key = `stored-${index}-${agent.key}`
      await keepPatches(nodeMachine(box.env), `opencode-stored-${index}`, key, [{ ...edit, difference }])
      if (serial % PATCHES_A_COMMIT === 0) commit(box)
    }
    storeCrew(box, index, false, agents)
  }
}
