import type { Disk, Eventually } from './disk.js'
import type { Environment, Paths } from './environment.js'

/** Where a pid means something. A host's own list of its sessions may not say. */
export interface ProcessScope {
  /** `linux:<machine id>:<process namespace>`, `win32:<host name>` or `darwin`. */
  domain?: string
  /** Linux counts start times from the boot. */
  boot?: string
}

/** A process, told apart from a later one with the same id by its start time, as the system spells that. */
export interface ProcessMark extends ProcessScope {
  pid: number
  started?: string
}

/** `unknown` for a process that cannot be seen from here, which is not to say that it has ended. */
export type Liveness = 'alive' | 'dead' | 'unknown'

/** All that the portable code knows of the computer. Node supplies one, and so does a host that runs us itself. */
export interface Machine {
  disk: Disk
  env: Environment
  paths: Paths
  /** What this user types to run our commands, where that is not the CLI: `/names`. */
  command?: string
  /** `seenAt` is a time at which the process ran. It stands in for a start time that the mark lacks. */
  probe(process: ProcessMark, seenAt?: number): Eventually<Liveness>
  /** Runs a program with no shell. Nothing where it cannot be started, or takes too long. */
  run(argv: readonly string[], options?: RunOptions): Promise<Ran | undefined>
}

export interface RunOptions {
  cwd?: string
  input?: string
  patienceMs?: number
}

export interface Ran {
  exitCode: number
  stdout: string
  stderr: string
}

/** How long after its last sign of life a process that cannot be seen is still taken to run. */
export const UNSEEN_LIFE_MS = 3 * 24 * 60 * 60 * 1000

export async function mayBeAlive(machine: Machine, process: ProcessMark, seenAt = Date.now()): Promise<boolean> {
  return countsAsAlive(await machine.probe(process, seenAt), seenAt)
}

export function countsAsAlive(liveness: Liveness, seenAt: number, now = Date.now()): boolean {
  return liveness === 'unknown' ? now - seenAt < UNSEEN_LIFE_MS : liveness === 'alive'
}

/** What only one of the marks says cannot tell them apart. */
export function isSameProcess(one: ProcessMark | undefined, other: ProcessMark | undefined): boolean {
  if (!one || one.pid !== other?.pid) return false
  return (['started', 'domain', 'boot'] as const).every((key) => !one[key] || !other[key] || one[key] === other[key])
}

/** A process as part of a file's name. */
export function nameProcess(process: ProcessMark | undefined): string {
  return process ? `${process.pid}-${(process.started ?? '').replace(/\W/g, '')}` : 'unknown'
}

/** A probe that asks about each process once, as to ask can mean to start a program. */
export function probeOnceEach(machine: Machine): Machine['probe'] {
  const answers = new Map<string, Eventually<Liveness>>()
  return (process, seenAt) => {
    const key = [process.pid, process.started ?? seenAt, process.domain, process.boot].join()
    const answer = answers.get(key) ?? machine.probe(process, seenAt)
    answers.set(key, answer)
    return answer
  }
}
