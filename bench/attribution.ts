import { execFileSync } from 'node:child_process'
import { lastSegment } from '../src/core/base/paths.js'
import { type DatedPatch, findAuthors } from '../src/core/patches/authors.js'
import { splitLines } from '../src/core/patches/compare.js'
import { toPatch } from '../src/core/patches/difference.js'
import { type EditSource, type RelativeEdit, traceFile } from '../src/core/patches/lineage.js'
import { ROOT } from '../test/rig/sandbox.js'
import { ensure, report } from './measure.js'

const FILES = /\.(?:ts|md)$/

type CommitEdit = RelativeEdit & DatedPatch & { commit: string }

/**
 * Each commit of this repository stands for an agent, and every second one goes unrecorded, as a person's work would.
 * The history counts as squashed, so no line has a date to go by. `git blame -w` on the real history is the truth.
 */
export async function measureAttribution(): Promise<void> {
  const commits = git('rev-list', '--reverse', '--no-merges', 'HEAD').trim().split('\n')
  ensure(commits.length > 100, 'the whole history, not a shallow clone')
  const edits = readEdits(commits)
  const tracked = git('ls-tree', '-r', '--name-only', 'HEAD').split('\n')
  const files = tracked
    .filter((path) => FILES.test(path))
    .map((path) => ({ path, lines: splitLines(git('show', `HEAD:${path}`)), truth: blameInGit(path) }))
  for (const [parity, title] of ['even', 'odd'].entries()) {
    const recorded = new Set(commits.filter((_, index) => index % 2 === parity))
    const source: EditSource<CommitEdit> = {
      findByName: (name) =>
        edits.filter(({ commit, relative }) => recorded.has(commit) && lastSegment(relative) === name),
      isGone: (path) => !tracked.includes(path),
      addPatches: (some) => [...some],
    }
    let [due, credited, right] = [0, 0, 0]
    for (const { path, lines, truth } of files) {
      for (const [index, author] of findAuthors(lines, await traceFile(source, [path], lines)).entries()) {
        if (lines[index]?.trim() === '') continue
        if (recorded.has(truth[index] as string)) due++
        if (author) credited++
        if (author?.commit === truth[index]) right++
      }
    }
    const percent = (whole: number): string => `${((100 * right) / whole).toFixed(1)}% of ${whole} lines`
    const measure = `the ${title} ones of ${commits.length} commits recorded, then squashed`
    report(measure, `precision ${percent(credited)}, recall ${percent(due)}`)
  }
}

function readEdits(commits: readonly string[]): CommitEdit[] {
  const entries = git('log', '--no-merges', '--format=%x00%H', '--patch', '-M', 'HEAD', '--', '*.ts', '*.md').split(
    '\0',
  )
  return entries.flatMap((entry) => {
    const commit = entry.slice(0, 40)
    return entry.split(/^diff --git /m).flatMap((unified) => {
      const [, from, relative] = /^a\/(\S+) b\/(\S+)/.exec(unified) ?? []
      if (!relative) return []
      const patch = toPatch({ unified }) ?? { passages: [] }
      return {
        commit,
        at: commits.indexOf(commit),
        relative,
        relativeFrom: from === relative ? undefined : from,
        patch,
      }
    })
  })
}

/** The commit of each line. */
function blameInGit(path: string): string[] {
  return splitLines(git('blame', '-w', '-l', '-s', '--root', 'HEAD', '--', path)).map((line) => line.slice(0, 40))
}

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8', maxBuffer: 2 ** 28 })
}
