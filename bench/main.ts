/** `npm run bench [-- SECTION...]`. Each figure compares variants that were run in turn, in this one run. */
import { availableParallelism } from 'node:os'
import { measureEdits, measureWatch, measureWhoPath } from './activity.js'
import { measureAttribution } from './attribution.js'
import { measureBlame } from './blame.js'
import { measureCheck } from './check.js'
import { measureFanOut, measureStartUp } from './claude.js'
import { measureCrowd } from './crowd.js'
import { estimateTokens, measureDraws } from './library.js'
import { measureHistory, measureProcesses } from './processes.js'

const SECTIONS: Record<string, () => unknown> = {
  'fan-out': () => measureFanOut(8, 31),
  'wide-fan-out': () => measureFanOut(100, 5),
  crowd: () => measureCrowd(16, 3),
  'start-up': () => measureStartUp(21),
  processes: () => measureProcesses(101),
  history: () => measureHistory(41),
  edits: () => measureEdits(11),
  'who-path': () => measureWhoPath(21),
  blame: () => measureBlame(21),
  attribution: measureAttribution,
  watch: () => measureWatch(30),
  draws: () => measureDraws(7),
  tokens: estimateTokens,
  check: () => measureCheck(9),
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)
console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${availableParallelism()} cores`)
for (const name of chosen) {
  const measure = SECTIONS[name]
  if (!measure) throw new Error(`There is no section "${name}". There are: ${Object.keys(SECTIONS).join(', ')}.`)
  console.log(name)
  await measure()
}
