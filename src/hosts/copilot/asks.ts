import { describeAsk } from '../../core/activity/ask.js'
import { MAIN } from '../../core/activity/work.js'
import type { Answer, Session } from './session.js'
import { listOpenAsks, type OpenAsk } from './transcript.js'

/** Copilot CLI writes its transcript in batches, so the request may get there after its event. It waits for no such hook. */
const LOOKS = 20
const PAUSE_MS = 100

/** A request is dated a moment before its event. */
const SAME_MOMENT_MS = 50

/** Records who waits for the person, and says whose prompt is open. The event names no agent, but the transcript does. */
export async function announceAsk(session: Session, sentAt = 0): Promise<Answer | undefined> {
  const asks = await awaitAsks(session, sentAt - SAME_MOMENT_MS)
  for (const { agentId = MAIN, tool, since } of asks) {
    session.recorder.noteWait(agentId, { tool, since, tmux: session.machine.env.TMUX_PANE, isUncertain: true })
  }
  const agents = session.listAgents()
  const [ask] = asks
  const asker = agents.find(({ id }) => id === ask?.agentId)
  return asker && { line: describeAsk(asker, ask?.tool) }
}

/** The open asks, once one as late as `notBefore` is among them or it is of no use to wait for one. */
async function awaitAsks({ facts, machine }: Session, notBefore: number): Promise<OpenAsk[]> {
  for (let look = 1; ; look++) {
    const asks = listOpenAsks(facts)
    if (look === LOOKS || asks.some(({ since }) => since >= notBefore)) return asks
    await machine.disk.sleep(PAUSE_MS)
  }
}
