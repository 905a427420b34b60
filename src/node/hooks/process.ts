import fs from 'node:fs'
import { isSwitchedOn } from '../../core/base/environment.js'
import { isObject, type JsonObject } from '../../core/base/json.js'
import { escapeCodeUnit, formatNotice, messageOf } from '../../core/base/text.js'
import { VERSION } from '../../core/base/version.js'
import { nodeDisk } from '../disk.js'
import { writeAll } from '../stdio.js'

const MAX_EVENT_BYTES = 64 * 1024 * 1024

/** No host sends this event. Every hook bundle answers it with its version, which shows that the bundle runs. */
export const PING_EVENT = 'NamedSubagentsPing'

const CHUNK_BYTES = 64 * 1024

/** A list is printed as one value a line. */
export type HookHandler = (event: JsonObject) => Promise<object | undefined>

/** Answers the one JSON event on standard input. A failure goes to standard error, and the exit code stays 0. */
export function runHookProcess(handle: HookHandler): void {
  answer(handle).catch((error) => writeAll(2, `${formatNotice(messageOf(error))}\n`))
}

async function answer(handle: HookHandler): Promise<void> {
  const input = readInput()
  if (isSwitchedOn(process.env.NAMED_SUBAGENTS_HOOK_DISABLE)) return
  const event = parseEvent(input)
  const output = event.hook_event_name === PING_EVENT ? { version: VERSION } : await handle(event)
  const lines = [output ?? []].flat().map((value) => `${JSON.stringify(value)}\n`)
  // PowerShell may pass the answer on in the console's code page, which only ASCII survives.
  const text = lines.join('')
  writeAll(1, process.platform === 'win32' ? text.replace(/[\u0080-\uffff]/g, escapeCodeUnit) : text)
}

function parseEvent(input: Buffer): JsonObject {
  let event: unknown
  try {
    event = JSON.parse(new TextDecoder().decode(input))
  } catch {
    // The parser's own message would quote the input, which may be a prompt.
  }
  if (!isObject(event)) throw new Error('A hook takes one JSON object, in UTF-8, on standard input.')
  return event
}

function readInput(): Buffer {
  const chunks: Buffer[] = []
  for (let size = 0; size <= MAX_EVENT_BYTES; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
    const length = readChunk(chunk)
    if (length === 0) return Buffer.concat(chunks)
    chunks.push(Buffer.from(chunk.subarray(0, length)))
    size += length
  }
  throw new Error(`The hook event is larger than the limit of ${MAX_EVENT_BYTES / 1024 / 1024} MiB.`)
}

/** A host may hand over a non-blocking pipe, and write to it late. */
function readChunk(chunk: Buffer): number {
  for (;;) {
    try {
      return fs.readSync(0, chunk)
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'EOF') return 0
      if (code !== 'EAGAIN') throw error
      nodeDisk.sleep(1)
    }
  }
}
