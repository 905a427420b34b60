/** Claude Code says "stopped by Claude" of every agent that a plugin stops. This corrects the row where the person did. */
import type { MessageEvent } from './elements.js'

/** Agents that the person is stopping, and whose notice has not been drawn yet. */
export const stoppedByPerson = new Set<string>()

/** The notices, as the same agent may be resumed and then stopped by Claude. */
const correctedRows = new Set<string>()

export function correctStopNotice(event: MessageEvent): MessageEvent {
  const { requestId, props } = event
  if (stoppedByPerson.delete(props.task?.id ?? '')) correctedRows.add(requestId)
  if (!correctedRows.has(requestId)) return event
  return { ...event, props: { ...props, text: props.text.replace(/by Claude$/, 'by you') } }
}
