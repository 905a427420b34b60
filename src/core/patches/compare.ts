/** Comparing takes time and memory with the square of this. Lines that only one side has do not count. */
const MAX_DISTANCE = 1500

/** Each line keeps its ending, so joining them gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

/**
 * All lines of both sides in order, each led by a space, `-` or `+`. Undefined where too many have changed places.
 * The `diff` library would do this, but a mod can import no package.
 */
export function compareLines(before: readonly string[], after: readonly string[]): string[] | undefined {
  const [inBefore, inAfter] = [new Set(before), new Set(after)]
  const common = findCommon(
    before.filter((line) => inAfter.has(line)),
    after.filter((line) => inBefore.has(line)),
  )
  if (!common) return undefined
  const signed: string[] = []
  let [old, next] = [0, 0]
  for (const kept of [...common, undefined]) {
    while (old < before.length && before[old] !== kept) signed.push(`-${before[old++]}`)
    while (next < after.length && after[next] !== kept) signed.push(`+${after[next++]}`)
    if (kept !== undefined) signed.push(` ${kept}`)
    old++
    next++
  }
  return signed
}

/** A longest common subsequence, by Myers' method. Each path remembers the runs of equal lines that it has passed. */
function findCommon(one: readonly string[], other: readonly string[]): string[] | undefined {
  interface Path {
    start: number
    end: number
    previous?: Path
  }
  const furthest = new Map<number, Path>()
  for (let distance = 0; distance <= MAX_DISTANCE; distance++) {
    for (let diagonal = -distance; diagonal <= distance; diagonal += 2) {
      const [removing, adding] = [furthest.get(diagonal - 1), furthest.get(diagonal + 1)]
      const isRemoval = removing !== undefined && (!adding || removing.end >= adding.end)
      const from = isRemoval ? removing : adding
      const start = (from?.end ?? 0) + (isRemoval ? 1 : 0)
      let end = start
      while (end < one.length && one[end] === other[end - diagonal]) end++
      const path = { start, end, previous: from && from.end === from.start ? from.previous : from }
      furthest.set(diagonal, path)
      if (end < one.length || end - diagonal < other.length) continue
      const runs: string[][] = []
      for (let run: Path | undefined = path; run; run = run.previous) runs.push(one.slice(run.start, run.end))
      return runs.reverse().flat()
    }
  }
  return undefined
}

/** Every index at which `wanted` begins in `lines`. Knuth, Morris and Pratt's method stays quick among equal lines. */
export function findAll(lines: readonly string[], wanted: readonly string[]): number[] {
  // For each number of matched lines, how many of them still match once the next has failed.
  const fallbacks = [0, 0]
  const advance = (matched: number, line: string): number => {
    let length = matched
    while (length > 0 && wanted[length] !== line) length = fallbacks[length] as number
    return wanted[length] === line ? length + 1 : 0
  }
  for (const line of wanted.slice(1)) fallbacks.push(advance(fallbacks.at(-1) as number, line))
  const found: number[] = []
  for (let index = 0, matched = 0; index < lines.length && wanted.length > 0; index++) {
    if (matched === 0) index = lines.indexOf(wanted[0] as string, index)
    if (index < 0) break
    matched = advance(matched, lines[index] as string)
    if (matched === wanted.length) found.push(index + 1 - matched)
  }
  return found
}
