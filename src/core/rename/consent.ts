import type { Machine } from '../base/machine.js'
import { describeWhere, spellCommand } from '../base/remedy.js'
import { quoteForShell } from '../base/shell.js'
import { messageOf } from '../base/text.js'
import type { Session } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import { type Caller, describeKey } from './caller.js'
import { authorize, type Verdict } from './policy.js'
import { readConfiguredPermissions, readPolicyFile } from './policy-file.js'
import { Refusal } from './refusal.js'

export type Consent =
  | { kind: 'given'; by: 'human' | 'grant' | 'default' | 'owner' }
  /** The human's approval could still overturn the refusal. */
  | { kind: 'lacking'; refusal: Refusal }

/** Whether the caller may rename the target. Throws a Refusal where not even an approval could allow the rename. */
export async function findConsent(
  machine: Machine,
  caller: Caller,
  own: Session | undefined,
  target: Session,
  title: string,
): Promise<Consent> {
  if (caller.kind === 'human') return { kind: 'given', by: 'human' }
  if (!own) throw refuseUnknownAgent(machine, title, target.id)
  if (caller.subagent) {
    const cause = "A subagent is not its session, and has none of its session's permissions."
    const remedy = `Suggest the title in your report. The human can run: ${spellRename(machine, title, target.id)}`
    throw new Refusal('not_permitted', `${cause} ${remedy}`)
  }
  const verdict = await judge(machine, own, target)
  if (verdict.allowed) return { kind: 'given', by: verdict.by }
  const { missing, isDenied } = verdict
  const couldOwn = missing === 'agent.rename' && !isDenied
  const ownership = couldOwn ? `, and does not own every group of the ${describeSession(target)}` : ''
  const cause = `This session ${isDenied ? 'has been denied' : 'lacks'} ${missing}${ownership}. Do not try again.`
  const grant = spellCommand(machine, `permissions grant ${quoteForShell(describeKey(own).id)} ${missing}`)
  const remedy = `To allow it, the human runs this${describeWhere(machine, 'their')}: ${grant}`
  return { kind: 'lacking', refusal: new Refusal('not_permitted', `${cause} ${remedy}`) }
}

export function refuseUnknownAgent(machine: Machine, title: string, selector: string): Refusal {
  const cause = 'This call comes from an agent whose session cannot be told.'
  const remedy = `The human can run this${describeWhere(machine, 'their')}: ${spellRename(machine, title, selector)}`
  return new Refusal('not_permitted', `${cause} ${remedy}`)
}

function spellRename(machine: Machine, title: string, selector: string): string {
  return spellCommand(machine, `rename ${quoteForShell(title)} --target ${quoteForShell(selector)}`)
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
