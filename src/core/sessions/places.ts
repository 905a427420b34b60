/** Where a session's files lie. A log's name is `<folder>/<process>`. */
import type { Eventually } from '../base/disk.js'
import { type Machine, nameProcess } from '../base/machine.js'
import type { SessionFacts, SessionKey } from './record.js'

/** A log's file, or a part of it that a writer which cannot append has put beside that. */
const LOG_FILE = /^([\w-]+)\.jsonl(?:\.[\w-]+)?$/

/** Some people keep their whole home in a repository, which must not take in our records, patches and backups. */
export function hideStateFromGit({ disk, paths }: Machine): Eventually<unknown> {
  return disk.create(`${paths.state}/.gitignore`, '*\n')
}

export function nameFolder({ host, id }: SessionKey): string {
  return `${host}-${id.replace(/[^\w.-]/g, '_').slice(0, 128)}`
}

export function sessionFolder({ paths }: Machine, key: SessionKey): string {
  return `${paths.sessions}/${nameFolder(key)}`
}

export function isSessionFolder(name: string): boolean {
  return /^[a-z]+-/.test(name)
}

export function nameLog(facts: SessionKey & Pick<SessionFacts, 'process'>): string {
  return `${nameFolder(facts)}/${nameProcess(facts.process)}`
}

export function toFolder(log: string): string {
  return log.slice(0, log.indexOf('/'))
}

export function locateLog({ paths }: Machine, log: string): string {
  return `${paths.sessions}/${log}.jsonl`
}

/** The name of the log that a file of this folder belongs to. Nothing for any other file. */
export function findLogOf(folder: string, file: string): string | undefined {
  const process = LOG_FILE.exec(file)?.[1]
  return process && `${folder}/${process}`
}

/** An empty file marks each log that may still be open, so that finding those takes no longer as history grows. */
export function locateMarker({ paths }: Machine, log: string): string {
  return `${paths.open}/${log.replace('/', '.')}`
}

export async function listMarkedLogs({ disk, paths }: Machine): Promise<string[]> {
  const markers = (await disk.list(paths.open)).filter((name) => isSessionFolder(name) && name.includes('.'))
  return markers.map((name) => name.replace(/\.(?=[^.]*$)/, '/'))
}

export async function markLog(machine: Machine, log: string): Promise<void> {
  const marker = locateMarker(machine, log)
  if (!(await machine.disk.modifiedAt(marker))) await machine.disk.write(marker, '')
}
