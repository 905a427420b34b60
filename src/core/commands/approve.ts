import { quote, toOneLine } from '../base/text.js'
import { type Approval, answerRequest, describeRequest, listOpenRequests } from '../rename/approvals.js'
import { Refusal } from '../rename/refusal.js'
import type { World } from '../sessions/profile.js'
import { describeSession } from '../sessions/select.js'
import type { CommandContext } from './context.js'
import { changeAsHuman } from './human.js'

/** Answers an agent's request to rename its session. Without an id, the only one that waits. Says what was done. */
export function approve(context: CommandContext, id: string | undefined, isApproved: boolean): Promise<string> {
  const { world } = context
  return changeAsHuman(context, 'approve', async () => {
    const requests = (await listOpenRequests(world)).filter((request) => id === undefined || request.id === id)
    if (requests.length > 1) {
      throw new Refusal('ambiguous', ['Several requests wait:', ...viewRequests(world, requests)].join('\n  '))
    }
    const [request] = requests
    if (!request || !(await answerRequest(world, request.id, isApproved))) {
      throw new Refusal('not_found', `No request ${id === undefined ? '' : `${quote(id)} `}waits. It may have run out.`)
    }
    const what = `the title ${quote(request.title)} for the ${describeSession(request.session)}`
    return `${isApproved ? 'Approved' : 'Declined'} ${what}.`
  })
}

/** The view of `listOpenRequests`. */
export function viewRequests(world: World, requests: readonly Approval[]): string[] {
  if (requests.length === 0) return ['No request waits.']
  return requests.map((request) => toOneLine(describeRequest(world, request)))
}
