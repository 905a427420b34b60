import type { Machine } from '../core/base/machine.js'
import type { Caller } from '../core/rename/caller.js'
import { APPLIED, type Delivery, deliverByInbox } from '../core/rename/delivery.js'
import { identifyCaller } from '../core/rename/identify.js'
import { Refusal } from '../core/rename/refusal.js'
import type { Door } from '../core/rename/rename.js'
import { describeInvalidTitle, isValidTitle } from '../core/rename/title.js'
import { readDirectory, type Session } from '../core/sessions/listing.js'
import { recordTitle } from '../core/sessions/store.js'
import { findCallingSubagent } from '../hosts/claude/calling-agent.js'
import { typeTitle } from '../hosts/claude/tmux.js'
import { listAncestors, markProcess } from './processes.js'

export interface DoorOptions extends Pick<Door, 'announce'> {
  viaTmux?: boolean
}

/** Renaming from a Node process, which can reach every host. */
export function openDoor(machine: Machine, { announce, viaTmux }: DoorOptions): Door {
  const deliver = async (target: Session, title: string): Promise<Delivery> => {
    if (!isValidTitle(title)) throw new Refusal('invalid_title', describeInvalidTitle(title))
    if (target.host === 'codex') return nameThread(machine, target, title)
    const isTyped = viaTmux && target.host === 'claude' && target.route !== 'plugin' && target.isLive
    return isTyped ? typeTitle(machine, target, title) : deliverByInbox(machine, target, title)
  }
  return { machine, process: markProcess(process.pid), deliver, announce }
}

/** Who started this process, as far as ancestry and environment tell. */
export async function detectCaller(machine: Machine): Promise<Caller> {
  return identifyCaller(machine.env, listAncestors(), (await readDirectory(machine)).sessions)
}

/** As `detectCaller`, and tells Claude Code's subagents from their session, which takes a moment. */
export async function detectExactCaller(machine: Machine): Promise<Caller> {
  const caller = await detectCaller(machine)
  if (caller.kind === 'human' || caller.session?.host !== 'claude') return caller
  return { ...caller, subagent: findCallingSubagent(machine, caller.session.id) }
}

async function nameThread(machine: Machine, target: Session, title: string): Promise<Delivery> {
  const { setThreadName } = await import('../hosts/codex/threads.js')
  // The caller may have another CODEX_HOME than the target, whose transcript lies inside its own.
  const home = /^(.+)\/sessions\/\d{4}\//.exec(target.transcript ?? '')?.[1]
  const { isLive } = await setThreadName(target.id, title, home)
  await recordTitle(machine, target, title).catch(() => {})
  if (isLive || !target.isLive) return APPLIED
  return {
    status: 'applied',
    note: "The title is stored. This session is not on Codex's daemon, so an open terminal shows it once resumed.",
  }
}
