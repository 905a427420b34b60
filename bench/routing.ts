// Prints routing accuracy on each half of a labelled set: `npx tsx bench/routing.ts [FILE.jsonl...]`.
import { basename } from 'node:path'
import { FIXTURES, measureAccuracy, readSamples, type Sample, splitHalves } from '../test/routing/accuracy.js'

const files = process.argv.length > 2 ? process.argv.slice(2) : Object.values(FIXTURES)

for (const file of files) {
  const { tuning, heldOut } = splitHalves(readSamples(file))
  console.log(basename(String(file)))
  console.log(formatHalf('tuning (even lines)', tuning))
  console.log(formatHalf('held out (odd lines)', heldOut))
}

function formatHalf(label: string, samples: readonly Sample[]): string {
  if (samples.length === 0) return `  ${label}: no samples`
  const { exact, acceptable } = measureAccuracy(samples)
  const count = `${String(samples.length).padStart(4)} samples`
  return `  ${label.padEnd(21)}${count}  ${formatShare(acceptable)} counting "also"  ${formatShare(exact)} exact`
}

function formatShare(share: number): string {
  return `${(share * 100).toFixed(1)}%`.padStart(6)
}
