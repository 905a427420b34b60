import fs from 'node:fs'
import { asText, type JsonObject } from '../core/base/json.js'
import { parseLine, readLines } from './lines.js'

const CHUNK_BYTES = 1024 * 1024
const MAX_LINE_BYTES = 16 * 1024 * 1024

/** Well within the time that hosts give a hook. */
const PATIENCE_MS = 2500

const NEWLINE = 10

/**
 * Passes each JSON line of a transcript that has one of `needles` in it to `take`, in bounded time and memory.
 * Says whether it saw them all.
 */
export function scanTranscript(
  path: string | undefined,
  needles: readonly string[],
  take: (entry: JsonObject) => void,
): 'whole' | 'partial' | 'missing' {
  let isWhole = true
  const sought = needles.map((needle) => Buffer.from(needle))
  const takeLine = (line: Buffer | undefined, isLast: boolean): void => {
    const isSkipped = line && !(isLast && line.length > 0) && !sought.some((needle) => line.includes(needle))
    if (isSkipped) return
    const entry = parseLine(line?.toString())
    if (entry) take(entry)
    else isWhole = false
  }
  let descriptor: number | undefined
  try {
    descriptor = fs.openSync(path as string, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
    if (!fs.fstatSync(descriptor).isFile()) return 'missing'
    return splitLines(descriptor, takeLine) && isWhole ? 'whole' : 'partial'
  } catch {
    return descriptor === undefined ? 'missing' : 'partial'
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor)
  }
}

/** A line over the limit is passed as nothing. False when time ran out. */
function splitLines(descriptor: number, take: (line: Buffer | undefined, isLast: boolean) => void): boolean {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
  const deadline = Date.now() + PATIENCE_MS
  let begun: Buffer[] = []
  let begunBytes = 0
  const finish = (rest: Buffer, isLast: boolean): void => {
    const whole = (): Buffer => (begunBytes === 0 ? rest : Buffer.concat([...begun, rest]))
    take(begunBytes > MAX_LINE_BYTES ? undefined : whole(), isLast)
    begun = []
    begunBytes = 0
  }
  while (Date.now() < deadline) {
    let rest = chunk.subarray(0, fs.readSync(descriptor, chunk))
    if (rest.length === 0) {
      finish(rest, true)
      return true
    }
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      finish(rest.subarray(0, end), false)
      rest = rest.subarray(end + 1)
    }
    begunBytes += rest.length
    if (begunBytes <= MAX_LINE_BYTES) begun.push(Buffer.from(rest))
  }
  return false
}

/** The entries in the last megabyte of a transcript, the latest first. Each is parsed only once it is asked for. */
export function* readBackwards(path: string | undefined): Generator<JsonObject> {
  for (const line of readLines(path, 'end').reverse()) {
    const entry = parseLine(line)
    if (entry) yield entry
  }
}

/** The time that a host has written as text, or now. */
export function readTime(value: unknown): number {
  return Date.parse(asText(value) ?? '') || Date.now()
}
