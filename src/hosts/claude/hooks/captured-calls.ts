import { SIGNATURE } from '../../../core/names/identity.js'

/** What a hook saw of an Agent call. front.sh writes notes too, so the format is what `grep -o` prints. */
export interface CapturedCall {
  callId: string
  /** The agent that made the call, unless the main thread did. */
  callerId?: string
  /** The agent that the call started, known from its result. */
  agentId?: string
  role?: string
  description: string
  /** The name that the call came with, as an argument or in its prompt. */
  name?: string
  isForeground: boolean
  /** Where the whole call was at hand to route. */
  category?: string
}

const FIELD = /^"(\w+)":(".*"|false)$/s
const SIGNED_NAME = /^\*\*([^*]{1,64})\*\*/

/** Parses a note. Nothing for one that is still being written: the call's id comes last. */
export function parseCaptured(text: string): CapturedCall | undefined {
  const fields = new Map<string, string>()
  // A result repeats keys of the call, which comes first.
  for (const line of text.split('\n').reverse()) {
    const [, key, value] = FIELD.exec(line) ?? []
    if (key) fields.set(key, String(JSON.parse(value as string)))
    else if (line.endsWith(SIGNATURE)) fields.set('signed', SIGNED_NAME.exec(line)?.[1] ?? '')
  }
  const callId = fields.get('tool_use_id')
  if (!callId) return undefined
  return {
    callId,
    callerId: fields.get('agent_id'),
    agentId: fields.get('agentId'),
    role: fields.get('subagent_type'),
    description: fields.get('description') ?? '',
    name: fields.get('name') || fields.get('signed') || undefined,
    isForeground: fields.has('run_in_background'),
    category: fields.get('category'),
  }
}

export function formatCaptured({ callId, callerId, agentId, role, isForeground, ...rest }: CapturedCall): string {
  const fields = {
    ...rest,
    agent_id: callerId,
    agentId,
    subagent_type: role,
    run_in_background: isForeground ? false : undefined,
    tool_use_id: callId,
  }
  const known = Object.entries(fields).filter(([, value]) => value !== undefined)
  return known.map(([key, value]) => `"${key}":${JSON.stringify(value)}\n`).join('')
}

/** One note a call. That of its result has the last word, since it shows the call as other hooks left it. */
export function mergeCaptured<Kept extends CapturedCall>(notes: readonly Kept[]): Kept[] {
  const byCall = new Map<string, Kept>()
  for (const note of notes.toSorted((one, other) => Number(!!one.agentId) - Number(!!other.agentId))) {
    byCall.set(note.callId, { ...note, category: note.category ?? byCall.get(note.callId)?.category })
  }
  return [...byCall.values()]
}
