import type { Machine, Ran, RunOptions } from '../base/machine.js'
import { toOneLine } from '../base/text.js'
import { Refusal } from '../rename/refusal.js'

/** Config that would start a repository's own programs, or change what we parse. */
const SETTINGS = ['core.fsmonitor=false', 'core.quotePath=false'].flatMap((setting) => ['-c', setting])

/** Runs git in a checkout. Nothing where it cannot be run. */
export function runGit(
  machine: Machine,
  root: string,
  args: string[],
  options?: Omit<RunOptions, 'cwd'>,
): Promise<Ran | undefined> {
  return machine.run(['git', ...SETTINGS, '--no-optional-locks', ...args], { ...options, cwd: root })
}

/** What git prints. Its failure is a refusal in its own words. */
export async function askGit(machine: Machine, root: string, args: string[], input?: string): Promise<string> {
  const ran = await runGit(machine, root, args, { input })
  if (!ran) throw new Refusal('unsupported', 'This needs git, which could not be run or took too long.')
  if (ran.exitCode !== 0) throw new Refusal('unsupported', `git failed: ${toOneLine(ran.stderr)}`)
  return ran.stdout
}

/** Those of a checkout's paths that git ignores, or that are git's own. Nothing where git cannot say. */
export async function findIgnored(
  machine: Machine,
  root: string,
  paths: readonly string[],
): Promise<Set<string> | undefined> {
  // Without the dot, a leading colon would be read as an option.
  const input = paths.map((path) => `./${path}\0`).join('')
  const ran = await runGit(machine, root, ['check-ignore', '--stdin', '-z', '--verbose', '--non-matching'], { input })
  const answers = [...(ran?.stdout ?? '').matchAll(/[^\0]*\0\d*\0([^\0]*)\0[^\0]+\0/g)]
  if (answers.length !== paths.length) return undefined
  const hasPattern = (index: number): boolean => /^[^!]/.test(answers[index]?.[1] ?? '')
  return new Set(paths.filter((path, index) => hasPattern(index) || /^\.git(?:\/|$)/i.test(path)))
}

/** A file's text as git's index has it. */
export async function readStaged(machine: Machine, root: string, path: string): Promise<string | undefined> {
  const ran = await runGit(machine, root, ['cat-file', 'blob', `:0:${path}`])
  return ran?.exitCode === 0 ? ran.stdout : undefined
}

/** Those of these paths that are executable in the commit that is checked out. */
export async function findExecutables(machine: Machine, root: string, paths: readonly string[]): Promise<string[]> {
  const ran = await runGit(machine, root, ['--literal-pathspecs', 'ls-tree', '-z', 'HEAD', '--', ...paths])
  return (ran?.stdout ?? '').split('\0').flatMap((entry) => /^100755 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? [])
}

/** What git knows of a file's past. */
export interface History {
  /** For each line, the end of the second in which it was committed. One that is not committed has the present. */
  committedAt: number[]
  /** Every path that the file has had. */
  paths: string[]
}

/** Of the file on disk, or as a commit has it. Empty for a file that git does not track, and nothing without git. */
export async function readHistory(
  machine: Machine,
  root: string,
  path: string,
  commit?: string,
): Promise<History | undefined> {
  // Older commits predate the edits on record anyway, and a long history takes long.
  const flags = ['--incremental', '--since=32.days', '-w', '--no-textconv', '--ignore-revs-file=']
  const ran = await runGit(machine, root, ['blame', ...flags, ...(commit ? [commit] : []), '--', path])
  if (!ran) return undefined
  const committedAt: number[] = []
  const paths = new Set<string>()
  const times = new Map<string, number>()
  const entries = ran.stdout.matchAll(/^([\da-f]{40,}) \d+ (\d+) (\d+)\n([\s\S]*?)^filename (.*)$/gm)
  for (const [, id = '', line, count, details = '', name = ''] of entries) {
    const seconds = /^committer-time (\d+)$/m.exec(details)?.[1]
    if (seconds) times.set(id, Number(seconds) * 1000 + 999)
    for (let index = 0; index < Number(count); index++) committedAt[Number(line) - 1 + index] = times.get(id) as number
    paths.add(name)
  }
  return { committedAt, paths: [...paths] }
}
