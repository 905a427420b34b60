import type { Disk, Eventually } from './disk.js'
import type { Environment, Paths } from './environment.js'

/** A process, told apart from a later one with the same id by its start time where the system gives one. */
export interface ProcessMark {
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
  probe(process: ProcessMark): Eventually<Liveness>
}

export async function mayBeAlive(machine: Machine, process: ProcessMark): Promise<boolean> {
  return (await machine.probe(process)) !== 'dead'
}

export interface ProcessStatus {
  command: string
  parent: number
  started: string
  isZombie: boolean
}

/** Reads a line of Linux's /proc/<pid>/stat, whose command may itself hold spaces and brackets. */
export function parseProcessStatus(line: string): ProcessStatus {
  const end = line.lastIndexOf(')')
  const fields = line.slice(end + 2).split(' ')
  return {
    command: line.slice(line.indexOf('(') + 1, end),
    parent: Number(fields[1]),
    started: fields[19] ?? '',
    isZombie: fields[0] === 'Z',
  }
}

export function isSameProcess(mark: ProcessMark, status: ProcessStatus | undefined): boolean {
  return status !== undefined && !status.isZombie && (mark.started === undefined || mark.started === status.started)
}
