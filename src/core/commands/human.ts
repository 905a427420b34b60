import { describeWhere, spellCommand } from '../base/remedy.js'
import { quoteForShell } from '../base/shell.js'
import { cutToCodePoints } from '../base/text.js'
import { writeAudit } from '../rename/audit.js'
import { describeCaller } from '../rename/caller.js'
import { Refusal } from '../rename/refusal.js'
import { describeUnrecorded, readDirectory } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import type { Session } from '../sessions/record.js'
import { isSameSession, type SessionKey } from '../sessions/record.js'
import type { CommandContext } from './context.js'

const MAX_AUDITED_LENGTH = 400

/**
 * Changes grants, groups or approvals, which only the human may. `change` says in a sentence what it did.
 * Every attempt is audited, also one that fails.
 */
export async function changeAsHuman(
  context: CommandContext,
  action: string,
  change: (sessions: readonly Session[]) => Promise<string>,
): Promise<string> {
  const { world, words } = context
  const caller = await context.findCaller()
  const command = spellCommand(world, words.map(quoteForShell).join(' '))
  const audit = (outcome: string, detail: string): Promise<string> =>
    writeAudit(world, {
      at: Date.now(),
      action,
      caller: describeCaller(caller, undefined),
      outcome,
      detail: cutToCodePoints(detail, MAX_AUDITED_LENGTH),
    })
  let done: string
  try {
    if (caller.kind === 'agent') throw refuseAgent(world, command)
    done = await change((await readDirectory(world)).sessions)
  } catch (error) {
    // In a sandbox this cannot be written, and the refusal must still come.
    await audit(error instanceof Refusal ? error.code : 'failed', command).catch(() => {})
    throw error
  }
  await audit('done', done)
  return done
}

function refuseAgent(world: World, command: string): Refusal {
  const cause = 'Only the human may do this, and this call comes from inside an agent session.'
  return new Refusal('not_permitted', `${cause} They can run it${describeWhere(world, 'their')}: ${command}`)
}

/** Adds the sessions that a grant or group still names after their records have expired, so that it can be undone. */
export function includeUnrecorded(sessions: readonly Session[], keys: readonly SessionKey[]): Session[] {
  const all = [...sessions]
  for (const key of keys) if (!all.some((session) => isSameSession(session, key))) all.push(describeUnrecorded(key))
  return all
}

export interface TitledKey extends SessionKey {
  title?: string
}

export function withTitle(sessions: readonly Session[], { host, id }: SessionKey): TitledKey {
  return { host, id, title: sessions.find((session) => isSameSession(session, { host, id }))?.title }
}
