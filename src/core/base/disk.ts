/** Node answers at once, which keeps the library synchronous; a host answers its mods with promises. */
export type Eventually<T> = T | Promise<T>

/** The most that we read of a ledger, config or state file, and the most that a host lets a mod read. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024

export interface FileTarget {
  /** The path with symbolic links followed. */
  path: string
  /** Permission bits, where the file exists and they can be known. */
  mode?: number
}

/** The files, as everything that also runs inside a host sees them. Any failure but "missing" throws. */
export interface Disk {
  /** UTF-8 text without its BOM, or undefined when missing. Refuses what is no regular file or is over the limit. */
  read(path: string, maxBytes?: number): Eventually<string | undefined>
  /** Up to `length` characters of an ASCII file from an offset, or undefined when it is missing. */
  readPart(path: string, offset: number, length: number): Eventually<string | undefined>
  /** A folder's entry names; none when it is missing. */
  list(folder: string): Eventually<string[]>
  locate(path: string): Eventually<FileTarget>
  /** The path with symbolic links followed, or undefined when it is missing. */
  resolve(path: string): Eventually<string | undefined>
  /**
   * Adds to the end of a private file in one piece, whoever else is adding. A disk that cannot do that keeps the text
   * in files of its own beside that one, called `<path>.<part>`.
   */
  append(path: string, text: string): Eventually<void>
  /** Creates folders as needed. The file is private unless a mode is given. */
  write(path: string, text: string, mode?: number): Eventually<void>
  /** Waits until a file's content would outlast a power cut, as far as the system lets us. */
  sync(path: string): Eventually<void>
  /** Writes a private file unless the path is taken. Of all who try at once, one alone gets true. */
  create(path: string, text: string): Eventually<boolean>
  /** When a file or folder last changed, in milliseconds, or undefined when it is missing. */
  modifiedAt(path: string): Eventually<number | undefined>
  /** Replaces `to` in one step. False when `from` is gone. */
  rename(from: string, to: string): Eventually<boolean>
  /** Removes a file or an empty folder, if it is there. */
  remove(path: string): Eventually<void>
  sleep(milliseconds: number): Eventually<void>
}

/** What a power cut leaves of a file that was not synced: nothing, or zeros. */
export function isEmptied(text: string | undefined): boolean {
  return text?.replaceAll('\0', '').trim() === ''
}

/** Why a path cannot be read as text, judged before reading so that a pipe or a huge file costs nothing. */
export function refuseUnreadable(path: string, isFile: boolean, size: number, maxBytes: number): void {
  if (!isFile) throw new Error(`${path} is not a regular file.`)
  if (size > maxBytes) throw new Error(`${path} is larger than the limit of ${maxBytes / 1024} KiB.`)
}

/**
 * Windows refuses to replace, remove and at times to open a file that another process has open, be it one of ours or a
 * virus scanner. It has no code for that alone, so a refusal that lasts is given up on.
 */
export const FILE_IN_USE = { codes: /\b(?:EPERM|EACCES|EBUSY)$/, patienceMs: 1000, longestPauseMs: 20 }
