import { Sandbox } from '../test/rig/sandbox.js'

export type Samples<Name extends string, Sample = number> = Record<Name, Sample[]>

/** Runs the variants in turn, in an order that rotates, so that a change in load hits all alike. The first rounds warm up. */
export async function interleave<Name extends string, Sample = number>(
  rounds: number,
  variants: Record<Name, () => Sample | Promise<Sample>>,
  warmUpRounds = 1,
): Promise<Samples<Name, Sample>> {
  const names = Object.keys(variants) as Name[]
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Samples<Name, Sample>
  for (let round = 0; round < warmUpRounds + rounds; round++) {
    for (const step of names.keys()) {
      const name = names[(step + round) % names.length] as Name
      const value = await variants[name]()
      if (round >= warmUpRounds) samples[name].push(value)
    }
  }
  return samples
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] as number
}

/** The median of each round's ratio, then both medians. */
export function formatRatio(measured: readonly number[], base: readonly number[]): string {
  const ratio = median(measured.map((value, round) => value / (base[round] as number)))
  return `${ratio.toFixed(2)}x (${formatMs(median(measured))} over ${formatMs(median(base))})`
}

/** The median of each round's difference. */
export function formatAdded(measured: readonly number[], base: readonly number[]): string {
  return formatMs(median(measured.map((value, round) => value - (base[round] as number))))
}

export function formatMs(milliseconds: number): string {
  return `${milliseconds.toFixed(Math.abs(milliseconds) < 100 ? 1 : 0)} ms`
}

export function report(measure: string, result: string): void {
  console.log(`  ${measure.padEnd(68)} ${result}`)
}

export async function time(act: () => unknown): Promise<number> {
  const start = performance.now()
  await act()
  return performance.now() - start
}

/** Lends sandboxes, and closes them all afterwards. */
export async function withSandboxes(use: (open: () => Sandbox) => Promise<void>): Promise<void> {
  const boxes: Sandbox[] = []
  try {
    await use(() => boxes[boxes.push(new Sandbox()) - 1] as Sandbox)
  } finally {
    for (const box of boxes) await box.close()
  }
}

/** A benchmark that measured a failure must not print a figure. */
export function ensure(condition: unknown, what: string): asserts condition {
  if (!condition) throw new Error(`The benchmark expected ${what}.`)
}
