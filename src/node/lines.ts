import fs from 'node:fs'

/** One line of a transcript can hold a whole system prompt or report. */
const WINDOW_BYTES = 1024 * 1024

/** The lines at one end of a host's file, of any size; none when it cannot be read. The innermost may be cut. */
export function readLines(path: unknown, from: 'start' | 'end'): string[] {
  if (typeof path !== 'string') return []
  let descriptor: number | undefined
  try {
    descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
    const { size } = fs.fstatSync(descriptor)
    const bytes = Buffer.alloc(Math.min(size, WINDOW_BYTES))
    fs.readSync(descriptor, bytes, 0, bytes.length, from === 'start' ? 0 : size - bytes.length)
    return bytes.toString().trimEnd().split('\n')
  } catch {
    return []
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor)
  }
}
