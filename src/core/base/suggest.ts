import { quote } from './text.js'

/** " Did you mean "x"?" for the nearest candidate, or nothing when none is near. */
export function suggest(typed: string, candidates: Iterable<string>): string {
  const nearest = findNearest(typed, candidates)
  return nearest === undefined ? '' : ` Did you mean ${quote(nearest)}?`
}

export function findNearest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase().slice(0, 256)
  let nearest: string | undefined
  let least = Math.max(2, Math.floor(wanted.length / 3)) + 1
  for (const candidate of candidates) {
    const distance = countEdits(wanted, candidate.toLowerCase())
    if (distance < least) [nearest, least] = [candidate, distance]
  }
  return nearest
}

function countEdits(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column)
  for (let line = 0; line < from.length; line++) {
    const next = [line + 1]
    for (let column = 0; column < to.length; column++) {
      const substitution = (row[column] as number) + (from[line] === to[column] ? 0 : 1)
      next.push(Math.min(substitution, (row[column + 1] as number) + 1, (next[column] as number) + 1))
    }
    row = next
  }
  return row[to.length] as number
}
