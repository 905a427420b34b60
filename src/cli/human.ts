import { quoteForShell } from '../core/base/shell.js'
import { cutToCodePoints } from '../core/base/text.js'
import { writeAudit } from '../core/rename/audit.js'
import { describeCaller } from '../core/rename/caller.js'
import { Refusal } from '../core/rename/refusal.js'
import { readDirectory, type Session } from '../core/sessions/listing.js'
import type { World } from '../core/sessions/profile.js'
import { detectCaller } from '../node/renaming.js'
import { printLines } from './output.js'
import { reportRefusal } from './refusals.js'
import { openWorld } from './world.js'

const MAX_AUDITED_LENGTH = 400

/** Makes the change, and says what it did. */
export type Change = (machine: World, sessions: readonly Session[]) => Promise<string>

/** Changes grants, groups or approvals, which only the human may. Every attempt is audited. */
export function changeAsHuman(action: string, change: Change): Promise<void> {
  return reportRefusal({}, async () => {
    const machine = openWorld()
    const caller = await detectCaller(machine)
    const command = ['named-subagents', ...process.argv.slice(2).map(quoteForShell)].join(' ')
    const audit = (outcome: string, detail: string): Promise<string> =>
      writeAudit(machine, {
        at: Date.now(),
        action,
        caller: describeCaller(caller, undefined),
        outcome,
        detail: cutToCodePoints(detail, MAX_AUDITED_LENGTH),
      })
    if (caller.kind === 'agent') {
      // In a sandbox this cannot be written, and the refusal must still come.
      await audit('not_permitted', command).catch(() => {})
      const cause = 'Only the human may do this, and this call comes from inside an agent session.'
      throw new Refusal('not_permitted', `${cause} They can run it in a terminal of their own: ${command}`)
    }
    const done = await change(machine, (await readDirectory(machine)).sessions)
    await audit('done', done)
    printLines([done])
  })
}
