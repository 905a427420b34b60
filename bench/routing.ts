// Prints routing accuracy on labelled sets, by half where one half is for tuning:
// `npx tsx bench/routing.ts [FILE.jsonl...]`.
import { basename } from 'node:path'
import {
  FIXTURES,
  FRESH_FIXTURES,
  measureAccuracy,
  readSamples,
  type Sample,
  splitHalves,
} from '../test/core/routing/accuracy.js'

const given = process.argv.slice(2)
const files = given.length > 0 ? given : Object.values(FIXTURES)

for (const file of files) {
  const { tuning, heldOut } = splitHalves(readSamples(file))
  console.log(basename(String(file)))
  console.log(formatScore('tuning (even lines)', tuning))
  console.log(formatScore('held out (odd lines)', heldOut))
}

for (const file of given.length > 0 ? [] : FRESH_FIXTURES) {
  console.log(basename(String(file)))
  console.log(formatScore('never tuned on', readSamples(file)))
}

function formatScore(label: string, samples: readonly Sample[]): string {
  if (samples.length === 0) return `  ${label}: no samples`
  const { exact, acceptable } = measureAccuracy(samples)
  const count = `${String(samples.length).padStart(4)} samples`
  return `  ${label.padEnd(21)}${count}  ${formatShare(acceptable)} counting "also"  ${formatShare(exact)} exact`
}

function formatShare(share: number): string {
  return `${(share * 100).toFixed(1)}%`.padStart(6)
}
