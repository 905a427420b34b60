/** Copilot CLI writes its transcript only once a tenth of a second has passed with no entry, so it lags behind a hook. */

import { readBackwards, readTime } from '../../node/transcripts.js'
import type { CopilotHookSession } from './session.js'

const LOOKS = 100
const PAUSE_MS = 20

/** Waits until the transcript has all that happened before a time. Each hook's start and end is an entry, so one follows. */
export async function awaitTranscript({ facts, machine }: CopilotHookSession, time: number): Promise<void> {
  for (let look = 0; look < LOOKS; look++) {
    const [last] = readBackwards(facts.transcript)
    if (!last || readTime(last.timestamp) >= time) return
    await machine.disk.sleep(PAUSE_MS)
  }
}
