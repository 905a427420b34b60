// Prints how often labelled dispatches are routed to a fitting theme, as a host would route them:
// `npx tsx bench/routing.ts [--misses] FILE.jsonl...`.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { Router } from '../src/core/routing/router.js'
import { bundledCategories } from '../src/core/themes/bundled.js'

/** One line of a file. `also` is a second theme that would fit. */
interface Sample {
  role?: string
  task?: string
  expected: string
  also?: string | null
}

interface Result extends Sample {
  routed: string
}

const { values, positionals: files } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true })
if (files.length === 0) {
  console.error('Give one or more files whose lines are like {"role":"Explore","task":"Map auth","expected":"explore"}')
  process.exit(2)
}

const router = new Router(bundledCategories())
for (const file of files) {
  const results = readSamples(file).map((sample) => ({ ...sample, routed: router.resolveDispatch(sample).category }))
  const generalPurpose = results.filter(({ role }) => role === 'general-purpose')
  console.log([file, formatScore('all', results), formatScore('general-purpose', generalPurpose)].join('\n'))
  if (values.misses) for (const miss of results.filter((result) => !fits(result))) console.log(JSON.stringify(miss))
}

function readSamples(file: string): Sample[] {
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return []
    try {
      const sample: Sample = JSON.parse(line.trim())
      if (typeof sample.expected !== 'string') throw new Error('"expected" must name a theme')
      return [sample]
    } catch (error) {
      console.error(`${file}:${index + 1}: ${(error as Error).message}`)
      return process.exit(1)
    }
  })
}

function fits({ routed, expected, also }: Result): boolean {
  return routed === expected || routed === also
}

function formatScore(label: string, results: readonly Result[]): string {
  const heading = `  ${label.padEnd(16)}${String(results.length).padStart(4)} samples`
  if (results.length === 0) return heading
  const formatShare = (test: (result: Result) => boolean): string =>
    `${((100 * results.filter(test).length) / results.length).toFixed(1)}%`.padStart(6)
  const exact = formatShare(({ routed, expected }) => routed === expected)
  return `${heading}  ${formatShare(fits)} either label  ${exact} first label`
}
