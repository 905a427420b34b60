import { withoutUndefined } from '../../../../core/base/json.js'
import { messageOf, toOneLine } from '../../../../core/base/text.js'
import { who } from '../../../../core/commands/who.js'
import { viewWho } from '../../../../core/commands/who-view.js'
import { type AgentRecord, isRunning } from '../../../../core/sessions/record.js'
import { openContext } from '../command/context.js'
import type { Runtime } from '../runtime.js'
import { makeScreen } from './wording.js'

/** What `who` says of an agent. Its files and report are as they were read, and the rest is as the agent is now. */
export type Card = (agent: AgentRecord, columns: number) => string[]

/** A finished agent's card has its whole report. One that cannot be read says why. */
export async function readCard(runtime: Runtime, agent: AgentRecord): Promise<Card> {
  try {
    await runtime.sessions.record()
    await runtime.activities.flush()
    const context = await openContext(runtime, [], true)
    const answer = await who(context, agent.id, { name: true, report: !isRunning(agent) })
    return (now, columns) => {
      const current = { ...withoutUndefined(now), doing: now.doing, wait: now.wait }
      const holders = answer.kind === 'name' ? answer.holders : []
      const renewed = {
        ...answer,
        holders: holders.map((holder) => ({ ...holder, agent: { ...holder.agent, ...current } })),
      }
      return viewWho(context.world, makeScreen(columns), renewed)
    }
  } catch (error) {
    return () => [toOneLine(messageOf(error))]
  }
}
