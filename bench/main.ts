/** `npm run bench [-- SECTION...]`. Each figure compares variants that were run in turn, in this one run. */
import { availableParallelism } from 'node:os'
import { measureWatch, measureWhoPath } from './activity.js'
import { measureAttribution } from './attribution.js'
import { measureBlame } from './blame.js'
import { measureHeadless, measurePrompt, measureWideFanOut } from './claude.js'
import { measureBrief, measureHistory } from './commands.js'
import { measureCrowd } from './crowd.js'
import { measureAge, measureHook } from './hooks.js'
import { time } from './measure.js'
import { estimateTokens } from './tokens.js'
import { measureToolCalls } from './tool-calls.js'

/** The last number of each is its count of rounds. */
const SECTIONS: Record<string, () => unknown> = {
  headless: () => measureHeadless(8, 13),
  'wide-fan-out': () => measureWideFanOut(100, 3),
  crowd: () => measureCrowd(16, 3),
  prompt: () => measurePrompt(9),
  'tool-calls': () => measureToolCalls(7),
  tokens: estimateTokens,
  hook: () => measureHook(101),
  age: () => measureAge(2000, 21),
  history: () => measureHistory(3000, 21),
  'who-path': () => measureWhoPath(7),
  blame: () => measureBlame(21),
  brief: () => measureBrief(10, 31),
  watch: measureWatch,
  attribution: measureAttribution,
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name))
if (unknown) throw new Error(`There is no section "${unknown}". There are: ${Object.keys(SECTIONS).join(', ')}.`)
console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${availableParallelism()} cores`)
for (const name of chosen) {
  console.log(name)
  const milliseconds = await time(SECTIONS[name] as () => unknown)
  console.log(`  (took ${Math.round(milliseconds / 1000)} s)`)
}
