import { MAIN } from '../../core/activity/activity.js'
import { describeAsk } from '../../core/activity/ask.js'
import type { Answer } from './events.js'
import type { Session } from './session.js'
import { listOpenAsks } from './transcript.js'

/** Records who waits for the person, and says whose prompt is open. The event names no agent, but the transcript does. */
export async function announceAsk(session: Session): Promise<Answer | undefined> {
  const asks = listOpenAsks(session.facts)
  for (const { agentId = MAIN, tool, since } of asks) {
    await session.noteWait(agentId, { tool, since, tmux: session.machine.env.TMUX_PANE, isUnwatched: true })
  }
  const agents = await session.listAgents()
  const [ask] = asks
  const asker = agents.find(({ id }) => id === ask?.agentId)
  return asker && { line: describeAsk(asker, ask?.tool) }
}
