import type { JsonObject } from '../core/base/json.js'
import type { Machine } from '../core/base/machine.js'
import type { Caller } from '../core/rename/caller.js'
import { type Delivery, deliverByInbox } from '../core/rename/delivery.js'
import { identifyCaller } from '../core/rename/identify.js'
import type { RenameContext } from '../core/rename/rename.js'
import { readLiveSessions } from '../core/sessions/listing.js'
import type { HostProfile, World } from '../core/sessions/profile.js'
import type { Session } from '../core/sessions/record.js'
import { listAncestors, markProcess } from './processes.js'

export interface DeliveryOptions {
  viaTmux?: boolean
}

/** What a host can do for renaming where Node is at hand. */
export interface RenameSupport extends Pick<HostProfile, 'key'> {
  /** Gets a valid title to a session, or throws. Without it, the title goes to the session's inbox. */
  setTitle?(world: World, target: Session, title: string, options: DeliveryOptions): Promise<Delivery>
  /** The subagent whose command started this process, where its environment does not tell. */
  findCallingSubagent?(machine: Machine, sessionId: string): string | undefined
  /** The caller of an MCP tool, where the host names it in the request's `_meta`. */
  identifyToolCaller?(meta: JsonObject): Caller | undefined
}

export type RenameOptions = DeliveryOptions & Pick<RenameContext, 'announce'>

/** Renaming from a Node process. */
export function prepareRenaming(world: World, hosts: readonly RenameSupport[], options: RenameOptions): RenameContext {
  const deliver = async (target: Session, title: string): Promise<Delivery> => {
    const setTitle = hosts.find(({ key }) => key === target.host)?.setTitle ?? deliverByInbox
    return setTitle(world, target, title, options)
  }
  return { world, process: markProcess(process.pid), deliver, announce: options.announce }
}

/** Who started this process, as far as ancestry and environment tell. */
export async function detectCaller(world: World): Promise<Caller> {
  return identifyCaller(world, listAncestors(), (await readLiveSessions(world)).sessions)
}

/** As `detectCaller`, and tells a subagent from its session in every host, which can take a moment. */
export async function detectExactCaller(world: World, hosts: readonly RenameSupport[]): Promise<Caller> {
  const caller = await detectCaller(world)
  if (caller.kind === 'human' || !caller.session) return caller
  const { host, id } = caller.session
  const subagent = hosts.find(({ key }) => key === host)?.findCallingSubagent?.(world, id)
  return { ...caller, subagent: subagent ?? caller.subagent }
}
