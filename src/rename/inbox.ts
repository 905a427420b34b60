import type { SessionKey } from '../directory/record.js'
import { sessionFolder } from '../directory/store.js'
import { type Format, readDocument, updateDocument } from '../io/document.js'
import type { JsonObject } from '../io/json.js'
import type { Machine } from '../io/machine.js'
import { isValidTitle } from './title.js'

/** A title waiting for a session's own plugin or hook to apply it. */
export interface TitleRequest {
  title: string
  /** The title that the session had when this one was asked for. */
  replaces?: string
  at: number
}

/** Command hooks test for this file in the shell, to start Node only when a title waits. */
export const INBOX_FILE = 'title-request.json'

const INBOX_FORMAT: Format<TitleRequest> = {
  what: 'title request',
  version: 1,
  fits: (value): value is JsonObject & TitleRequest => typeof value.title === 'string' && typeof value.at === 'number',
}

export function inboxPath(machine: Machine, session: SessionKey): string {
  return `${sessionFolder(machine, session)}/${INBOX_FILE}`
}

/** A newer request takes the place of one that still waits. */
export function postTitle(machine: Machine, session: SessionKey, request: TitleRequest): Promise<void> {
  return updateDocument(machine.disk, inboxPath(machine, session), INBOX_FORMAT, () => ({
    content: request,
    result: undefined,
  }))
}

export function peekTitle(machine: Machine, session: SessionKey): Promise<TitleRequest | undefined> {
  return readDocument(machine.disk, inboxPath(machine, session), INBOX_FORMAT)
}

/**
 * Empties the inbox and gives the title to apply now, if there is one. `chosen` is the session's title where
 * somebody has set one: when it has changed since the request, the human renamed the session, and that stands.
 */
export async function takeTitle(
  machine: Machine,
  session: SessionKey,
  chosen: string | undefined,
): Promise<string | undefined> {
  const { disk } = machine
  const taken = `${inboxPath(machine, session)}.taken`
  // Moved before it is read, so that a request posted meanwhile is not deleted unseen.
  if (!(await disk.rename(inboxPath(machine, session), taken))) return undefined
  const request = await readDocument(disk, taken, INBOX_FORMAT)
  await disk.remove(taken)
  const isSuperseded = chosen !== undefined && chosen !== request?.replaces
  return isValidTitle(request?.title) && !isSuperseded ? request.title : undefined
}
