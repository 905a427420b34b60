import type { Eventually } from '../base/disk.js'
import { groupBy } from '../base/lists.js'
import { lastSegment } from '../base/paths.js'
import type { DatedPatch } from './authors.js'
import { takeSide } from './patch.js'

/** An edit, with paths from the top of its checkout. */
export interface RelativeEdit {
  at: number
  relative: string
  relativeFrom?: string
  kind?: 'created' | 'deleted'
}

/** The edits on record in one repository. */
export interface EditSource<Edit extends RelativeEdit> {
  /** The edits of files with this name, in any folder. */
  findByName(name: string): Eventually<readonly Edit[]>
  /** Whether today's checkout lacks this path, as do those in which these edits were made. */
  isGone(relative: string, edits?: readonly Edit[]): Eventually<boolean>
  /** Leaves out the edits that have none. */
  addPatches(edits: readonly Edit[]): Eventually<(Edit & DatedPatch)[]>
}

/** The share of a vanished file's lines that must be in this one, as in git's own search for renames. */
const LEAST_LIKENESS = 0.5

/**
 * The edits that made a file: those under any of the `paths` that it is known to have had, under a path that an edit
 * moved it from, or under one that is gone and had its name and most of its lines, as `mv` and a squash leave it.
 * A file that an edit created was not moved there.
 */
export async function traceFile<Edit extends RelativeEdit>(
  source: EditSource<Edit>,
  paths: readonly string[],
  lines: readonly string[],
): Promise<(Edit & DatedPatch)[]> {
  const present = new Set(lines.map((line) => line.trim()))
  const traced: (Edit & DatedPatch)[] = []
  const known = new Set(paths)
  const taken = new Set<string>()
  // The loop also visits the paths that it adds.
  for (const path of known) {
    const namesakes = groupBy(await source.findByName(lastSegment(path)), ({ relative }) => relative)
    const wasCreated = namesakes.get(path)?.some(({ kind }) => kind === 'created')
    const mayBeFormer = async (relative: string, edits: readonly Edit[]): Promise<boolean> =>
      known.has(relative) ? source.isGone(relative) : !wasCreated && source.isGone(relative, edits)
    for (const [relative, edits] of namesakes) {
      if (taken.has(relative) || (relative !== paths[0] && !(await mayBeFormer(relative, edits)))) continue
      const patched = await source.addPatches(edits)
      if (!known.has(relative) && measureLikeness(patched, present) < LEAST_LIKENESS) continue
      taken.add(relative)
      traced.push(...patched)
      for (const { relativeFrom } of edits) if (relativeFrom) known.add(relativeFrom)
    }
  }
  return traced
}

/** By characters, so that brackets and blank lines count for little. */
function measureLikeness(edits: readonly DatedPatch[], present: ReadonlySet<string>): number {
  const passages = edits.flatMap(({ patch }) => patch.passages)
  const left = [...new Set(passages.flatMap(({ lines }) => takeSide(lines, '+').map((line) => line.trim())))]
  return left.filter((line) => present.has(line)).join('').length / (left.join('').length || 1)
}
