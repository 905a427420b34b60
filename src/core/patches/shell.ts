import { type Change, countChanges, type Hunk } from '../activity/edits.js'

/** Programs that write what their arguments or a here-document spell out. */
const WRITERS =
  /(?:^|[\s;&|(/])(?:g?sed\s(?:.*\s)?(?:-\w*i|--in-place)|(?:perl|ruby|node|python[\d.]*)\s+(?:-\S+\s+)*(?:-\w*[ceip]\b|-\s|<<)|(?:g?awk|tee|ed|ex|sd|patch|apply_patch|git apply)\s)/

/**
 * A host reports whatever changed while a command ran, be it a person's save or another agent's edit. So a block of
 * lines is credited only if the command writes, names the file, and spells out every word that is new in the block.
 * Of the rest only the path remains, as an uncertain change.
 */
export function vetShellChanges(command: string, changes: readonly Change[]): Change[] {
  const text = command.replace(/\d?>&\d|\d?> ?\/dev\/null/g, ' ')
  const spelled = new Set([...listWords(text), ...listWords(text.replace(/\\\w/g, ' '))])
  return changes.flatMap(({ difference, added: _added, removed: _removed, ...change }): Change[] => {
    const hunks = writesTo(text, change.path) ? (difference?.hunks ?? []) : []
    const vetted = hunks.map((hunk) => keepSpelledBlocks(hunk, spelled))
    const counts = countChanges(vetted.flatMap(({ lines }) => lines))
    if (counts.added === 0) return [{ ...change, isUncertain: true }]
    const credited = { ...change, ...counts, difference: { ...difference, hunks: vetted } }
    const all = countChanges(hunks.flatMap(({ lines }) => lines))
    const isWhole = all.added === counts.added && all.removed === counts.removed
    return isWhole ? [credited] : [credited, { ...change, callId: `${change.callId}+`, isUncertain: true }]
  })
}

function writesTo(command: string, path: string): boolean {
  const name = (path.split(/[\\/]/).at(-1) as string).replace(/[^\w]/g, '\\$&')
  const isNamed = new RegExp(`(?<![\\w.-])${name}(?![\\w.-])`).test(command)
  return isNamed && (WRITERS.test(command) || new RegExp(`>\\s*(?:["'][^"'\\n]*|[^\\s>]*)${name}`).test(command))
}

/** Any other block becomes context: left as a change, it would hide the lines' real author. */
function keepSpelledBlocks(hunk: Hunk, spelled: ReadonlySet<string>): Hunk {
  const runs: string[][] = []
  for (const line of hunk.lines) {
    const last = runs.at(-1)
    const isSameRun = line.startsWith('\\') || last?.[0]?.startsWith(' ') === line.startsWith(' ')
    if (last && isSameRun) last.push(line)
    else runs.push([line])
  }
  const lines = runs.flatMap((run) => {
    const wordsOf = (sign: string): string[] => run.filter((line) => line.startsWith(sign)).flatMap(listWords)
    const old = new Set(wordsOf('-'))
    const fresh = wordsOf('+').filter((word) => !old.has(word))
    if (fresh.length > 0 && fresh.every((word) => spelled.has(word))) return run
    const isOld = (line: string, index: number): boolean =>
      (line.startsWith('\\') ? run[index - 1] : line)?.startsWith('-') === true
    return run.filter((line, index) => !isOld(line, index)).map((line) => line.replace(/^\+/, ' '))
  })
  return { ...hunk, lines }
}

/** Anything beyond ASCII counts as a letter. */
function listWords(text: string): string[] {
  return text.match(/[\w\u0080-\uffff]+/g) ?? []
}
