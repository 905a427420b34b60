import { MAX_FILE_BYTES } from '../../../core/base/disk.js'
import { asObject, type JsonObject } from '../../../core/base/json.js'
import type { TranscriptReader } from '../../../core/sessions/transcript.js'
import { searchForAgent } from '../locate.js'
import { Answers, followOwnEntries, MESSAGE_MARKS } from '../report.js'
import type { Basics } from './basics.js'
import type { HostCalls } from './calls.js'

const MAX_TRANSCRIPT_BYTES = 64 * 1024 * 1024

/** Reads only what an agent has said, as the rest is on record. */
export function readReports({ host, machine }: Pick<Basics, 'host' | 'machine'>): TranscriptReader {
  return {
    async read(session, agent) {
      const answers = new Answers()
      const take = followOwnEntries([answers])
      const parts = agent ? await searchForAgent(machine.disk, session, agent) : []
      const outcomes: (boolean | undefined)[] = []
      for (const part of parts) outcomes.push(await readMessages(host, part, take).catch(() => undefined))
      if (outcomes.every((isWhole) => isWhole === undefined)) return undefined
      return { ...answers.finish(), transcript: parts.at(-1), isPartial: !outcomes.every(Boolean) }
    },
  }
}

/** A mod cannot stream a file, so this asks for it piece by piece. False where a line was passed over. */
async function readMessages(host: HostCalls, path: string, take: (entry: JsonObject) => void): Promise<boolean> {
  const { size } = await host.stat(path)
  let isWhole = size <= MAX_TRANSCRIPT_BYTES
  for (let offset = 0; offset < Math.min(size, MAX_TRANSCRIPT_BYTES); ) {
    const piece = await host.readFile(path, offset, MAX_FILE_BYTES)
    const lines = piece.slice(0, piece.lastIndexOf('\n') + 1)
    offset += new TextEncoder().encode(lines).length || MAX_FILE_BYTES
    isWhole &&= lines !== ''
    for (const line of lines.split('\n').filter((text) => MESSAGE_MARKS.some((mark) => text.includes(mark)))) {
      try {
        take(asObject(JSON.parse(line)))
      } catch {
        isWhole = false
      }
    }
  }
  return isWhole
}
