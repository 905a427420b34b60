import { quote } from '../base/text.js'
import { type RenameContext, type Renamed, type RenameRequest, renameSession } from '../rename/rename.js'
import { describeSession } from '../sessions/select.js'
import type { CommandContext } from './context.js'

/** Renames for whoever typed the command. `delivery` is how this way in reaches a session. */
export async function rename(
  context: CommandContext,
  delivery: RenameContext,
  request: Omit<RenameRequest, 'caller'>,
): Promise<Renamed> {
  return renameSession(delivery, { ...request, caller: await context.findCaller() })
}

export function viewRenamed({ status, target, title, note }: Renamed): string[] {
  return [`${status}: ${describeSession(target)} → ${quote(title)}. ${note}`]
}
