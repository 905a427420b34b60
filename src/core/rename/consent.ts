import type { Machine } from '../base/machine.js'
import { quoteForShell } from '../base/shell.js'
import { messageOf } from '../base/text.js'
import type { Session } from '../sessions/listing.js'
import { describeSession } from '../sessions/select.js'
import type { Caller } from './caller.js'
import { authorize, type Verdict } from './policy.js'
import { readConfiguredPermissions, readPolicyFile } from './policy-file.js'
import { Refusal } from './refusal.js'

/** What allows a rename, or the refusal that an approval could still overturn. Throws where nothing could. */
export async function findConsent(
  machine: Machine,
  caller: Caller,
  own: Session | undefined,
  target: Session,
  title: string,
): Promise<string | Refusal> {
  if (caller.kind === 'human') return 'human'
  const byHand = `named-subagents rename ${quoteForShell(title)} --target ${quoteForShell(target.id)}`
  if (!own) throw refuseUnknownAgent(byHand)
  if (caller.subagent) {
    const cause = "A subagent is not its session, and has none of its session's permissions."
    throw new Refusal('not_permitted', `${cause} Suggest the title in your report. The human can run: ${byHand}`)
  }
  const verdict = await judge(machine, own, target)
  if (verdict.allowed) return verdict.by
  const { missing, isDenied } = verdict
  const ownership =
    missing === 'agent.rename' && !isDenied ? `, and does not own every group of the ${describeSession(target)}` : ''
  const cause = `This session ${isDenied ? 'has been denied' : 'lacks'} ${missing}${ownership}. Do not try again.`
  const grant = `named-subagents permissions grant ${quoteForShell(own.id)} ${missing}`
  return new Refusal('not_permitted', `${cause} To allow it, the human runs this in a terminal of their own: ${grant}`)
}

export function refuseUnknownAgent(command: string): Refusal {
  const cause = 'This call comes from an agent whose session cannot be told.'
  return new Refusal('not_permitted', `${cause} The human can run this in a terminal of their own: ${command}`)
}

/** The configs are those that the session's host sees, so that an agent cannot bring its own in a variable. */
async function judge(machine: Machine, own: Session, target: Session): Promise<Verdict> {
  try {
    const configured = await readConfiguredPermissions(machine, own.configs ?? machine.paths.userConfigs)
    return authorize(await readPolicyFile(machine), configured, own, target)
  } catch (error) {
    throw new Refusal('not_permitted', `The permissions cannot be read, so nothing is allowed. ${messageOf(error)}`)
  }
}
