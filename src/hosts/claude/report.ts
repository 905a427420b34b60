import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import type { AgentRecord, SessionFacts } from '../../core/sessions/record.js'

/** In auto mode an agent hands its report to this tool. */
const HANDBACK_TOOL = 'SubagentHandback'

/** Claude Code keeps each agent's transcript in a folder beside its session's. */
export function locateAgentTranscript(
  { transcript }: Pick<SessionFacts, 'transcript'>,
  agent: AgentRecord,
): string | undefined {
  return agent.transcript ?? transcript?.replace(/\.jsonl$/, () => `/subagents/agent-${agent.id}.jsonl`)
}

export function listBlocks(entry: JsonObject): JsonObject[] {
  const { content } = asObject(entry.message)
  if (typeof content === 'string') return [{ type: 'text', text: content }]
  return Array.isArray(content) ? content.filter(isObject) : []
}

export function joinText(entry: JsonObject): string {
  return listBlocks(entry)
    .flatMap(({ text }) => asText(text) ?? [])
    .join('\n')
}

/** Follows a transcript, entry by entry, for what the agent's last run said. */
export class LastWords {
  report: string | undefined
  failure: string | undefined
  private isHandedBack = false

  take(entry: JsonObject): void {
    if (entry.type !== 'assistant') return
    this.failure = entry.isApiErrorMessage ? joinText(entry) : undefined
    if (this.failure) return
    const call = listBlocks(entry).find(({ type }) => type === 'tool_use')
    if (call) this.isHandedBack = call.name === HANDBACK_TOOL
    if (call && this.isHandedBack)
      this.report = Object.values(asObject(call.input)).find((value) => typeof value === 'string') as string | undefined
    else if (!this.isHandedBack) this.report = joinText(entry) || this.report
  }
}
