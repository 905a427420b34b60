import { own } from '../core/base/json.js'
import type { TranscriptReader } from '../core/sessions/transcript.js'

/** For `who`, and for the endings and answers of which a host tells no hook. A command loads only those that it meets. */
const READERS: Readonly<Record<string, () => Promise<TranscriptReader>>> = {
  claude: async () => (await import('./claude/transcript.js')).claudeTranscripts,
  codex: async () => (await import('./codex/transcript.js')).codexTranscripts,
  opencode: async () => (await import('./shared/opencode/transcript.js')).readExports('opencode'),
  gemini: async () => (await import('./gemini/transcript.js')).geminiTranscripts,
  copilot: async () => (await import('./copilot/transcript.js')).copilotTranscripts,
  kilo: async () => (await import('./shared/opencode/transcript.js')).readExports('kilo'),
}

/** The reader of a host's transcripts. Nothing for a host that we do not know. */
export async function findReader(host: string): Promise<TranscriptReader | undefined> {
  return own(READERS, host)?.()
}
