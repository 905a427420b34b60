import fs from 'node:fs'
import { asText, type JsonObject, parseLine } from '../core/base/json.js'

const CHUNK_BYTES = 256 * 1024
const MAX_LINE_BYTES = 16 * 1024 * 1024

/** Well within the time that hosts give a hook. */
const PATIENCE_MS = 2500

/** A listing looks at the end of many transcripts. */
const BACKWARD_PATIENCE_MS = 1000

const NEWLINE = 10

/** How much of a transcript a reading has covered. */
export interface TranscriptExtent {
  transcript: string
  /** A line was torn or too long, or time ran out. */
  isPartial: boolean
  /** The byte after the last line that was read to its end. */
  readTo: number
}

/**
 * Passes each JSON line of a transcript that has one of `needles` in it to `take`, in bounded time and memory. `from` is
 * an earlier `readTo`; where no line begins there, the file has been replaced and is read whole. Nothing for no file.
 */
export function readForwards(
  path: string | undefined,
  needles: readonly string[],
  take: (entry: JsonObject) => void,
  from = 0,
): TranscriptExtent | undefined {
  const file = path === undefined ? undefined : openFile(path)
  if (!file) return undefined
  const isSought = matchNeedles(needles)
  const deadline = Date.now() + PATIENCE_MS
  const line = new Line()
  let position = from > 0 && readChunk(file, from - 1, 1)[0] === NEWLINE ? from : 0
  const extent: TranscriptExtent = { transcript: file.path, isPartial: false, readTo: position }
  const takeLine = (bytes: Buffer | undefined): void => {
    const entry = parseLine(bytes?.toString())
    if (entry) take(entry)
    else extent.isPartial = true
  }
  try {
    while (position < file.size) {
      let rest = readChunk(file, position, CHUNK_BYTES)
      if (rest.length === 0 || Date.now() > deadline) return { ...extent, isPartial: true }
      position += rest.length
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        const bytes = line.add(rest.subarray(0, end)).finish()
        if (!bytes || isSought(bytes)) takeLine(bytes)
        rest = rest.subarray(end + 1)
        extent.readTo = position - rest.length
      }
      line.add(rest)
    }
    if (extent.readTo < position) takeLine(line.finish())
    return extent
  } finally {
    fs.closeSync(file.descriptor)
  }
}

/**
 * A transcript's entries, the latest first, or only those that have one of `needles` in their line. It is read only as
 * far as the caller goes, and for a second at most.
 */
export function* readBackwards(path: string | undefined, needles: readonly string[] = ['']): Generator<JsonObject> {
  const file = path === undefined ? undefined : openFile(path)
  if (!file) return
  const isSought = matchNeedles(needles)
  try {
    for (const bytes of splitBackwards(file)) {
      const entry = bytes && isSought(bytes) && parseLine(bytes.toString())
      if (entry) yield entry
    }
  } finally {
    fs.closeSync(file.descriptor)
  }
}

/** The time that a host has written as text, or now. */
export function readTime(value: unknown): number {
  return Date.parse(asText(value) ?? '') || Date.now()
}

function* splitBackwards(file: OpenFile): Generator<Buffer | undefined> {
  const deadline = Date.now() + BACKWARD_PATIENCE_MS
  const line = new Line('backwards')
  for (let end = file.size; end > 0; end -= CHUNK_BYTES) {
    if (Date.now() > deadline) return
    let rest = readChunk(file, Math.max(0, end - CHUNK_BYTES), Math.min(end, CHUNK_BYTES))
    for (let start = rest.lastIndexOf(NEWLINE); start >= 0; start = rest.lastIndexOf(NEWLINE)) {
      yield line.add(rest.subarray(start + 1)).finish()
      rest = rest.subarray(0, start)
    }
    line.add(rest)
  }
  yield line.finish()
}

/** A line that is put together from the chunks that it spans. */
class Line {
  private parts: Buffer[] = []
  private size = 0

  constructor(private readonly direction?: 'backwards') {}

  add(part: Buffer): this {
    this.size += part.length
    if (this.size <= MAX_LINE_BYTES) this.parts.push(part)
    return this
  }

  /** The whole line, unless it is over the limit. The next part begins another. */
  finish(): Buffer | undefined {
    const { parts, size } = this
    this.parts = []
    this.size = 0
    if (size > MAX_LINE_BYTES) return undefined
    return parts.length === 1 ? parts[0] : Buffer.concat(this.direction ? parts.reverse() : parts)
  }
}

function matchNeedles(needles: readonly string[]): (line: Buffer) => boolean {
  const sought = needles.map((needle) => Buffer.from(needle))
  return (line) => sought.some((needle) => line.includes(needle))
}

interface OpenFile {
  path: string
  descriptor: number
  size: number
}

/** Opens a transcript. Nothing for what is not a readable file. A pipe is not waited for. */
function openFile(path: string): OpenFile | undefined {
  try {
    const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
    const stats = fs.fstatSync(descriptor)
    if (stats.isFile()) return { path, descriptor, size: stats.size }
    fs.closeSync(descriptor)
  } catch {}
  return undefined
}

/** Empty where the disk fails. */
function readChunk({ descriptor, size }: OpenFile, position: number, length: number): Buffer {
  const chunk = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - position)))
  try {
    return chunk.subarray(0, fs.readSync(descriptor, chunk, 0, chunk.length, position))
  } catch {
    return Buffer.alloc(0)
  }
}
