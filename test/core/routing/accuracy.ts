import { readFileSync } from 'node:fs'
import { type Categories, Router } from '../../../src/core/routing/router.js'
import { THEMES } from '../../../src/core/themes/index.js'

/** A model-labelled dispatch or, without a task, a role. `also` is an acceptable second theme. */
export interface Sample {
  role?: string
  task?: string
  expected: string
  also?: string | null
}

export const BUNDLED: Categories = Object.fromEntries(
  Object.entries(THEMES).map(([key, { roles }]) => [key, { subagent_types: roles, vocabulary: key }]),
)

export const FIXTURES: Record<'dispatches' | 'roles', URL> = {
  dispatches: new URL('fixtures/dispatches.jsonl', import.meta.url),
  roles: new URL('fixtures/roles.jsonl', import.meta.url),
}

/** Never tuned on. Every line is held out: look at the score, never at the misses. */
export const FRESH_FIXTURES: readonly URL[] = [
  new URL('fixtures/fresh-dispatches.jsonl', import.meta.url),
  new URL('fixtures/fresh-roles.jsonl', import.meta.url),
  new URL('fixtures/blind-dispatches.jsonl', import.meta.url),
  new URL('fixtures/blind-roles.jsonl', import.meta.url),
]

export function readSamples(file: string | URL): Sample[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line))
}

/** Even lines are for tuning. Odd lines are held out: look at their score, never at their misses. */
export function splitHalves(samples: readonly Sample[]): { tuning: Sample[]; heldOut: Sample[] } {
  return {
    tuning: samples.filter((_, index) => index % 2 === 1),
    heldOut: samples.filter((_, index) => index % 2 === 0),
  }
}

/** The share of samples routed to `expected`, and to either `expected` or `also`. */
export function measureAccuracy(samples: readonly Sample[]): { exact: number; acceptable: number } {
  const router = new Router(BUNDLED)
  let exact = 0
  let acceptable = 0
  for (const sample of samples) {
    const { category } = router.resolveDispatch(sample)
    if (category === sample.expected) exact++
    if (category === sample.expected || category === sample.also) acceptable++
  }
  return { exact: exact / samples.length, acceptable: acceptable / samples.length }
}
