import { type Format, readDocument, updateDocument } from '../base/document.js'
import type { JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { sessionFolder } from './places.js'
import type { SessionKey } from './record.js'

/** A title waiting for a session's own plugin or hook to apply it. */
export interface TitleRequest {
  title: string
  /** The title that the session had when this one was asked for. */
  replaces?: string
  at: number
}

/** Command hooks test for this file in the shell, to start Node only when a title waits. */
const INBOX_FILE = 'title-request.json'

const INBOX_FORMAT: Format<TitleRequest> = {
  what: 'title request',
  version: 1,
  isDisposable: true,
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
  return peekTitleIn(machine, sessionFolder(machine, session))
}

export function peekTitleIn({ disk }: Machine, folder: string): Promise<TitleRequest | undefined> {
  return readDocument(disk, `${folder}/${INBOX_FILE}`, INBOX_FORMAT)
}

/** Empties the inbox. With `done`, a request that has come since stays, as one that replaces that title. */
export async function withdrawTitle(machine: Machine, session: SessionKey, done?: TitleRequest): Promise<void> {
  const request = await takeRequest(machine, session)
  const isNewer = done && request && (request.at !== done.at || request.title !== done.title)
  if (isNewer)
    await postTitle(machine, session, {
      ...request,
      replaces: request.replaces === done.replaces ? done.title : request.replaces,
    })
}

export async function takeRequest(machine: Machine, session: SessionKey): Promise<TitleRequest | undefined> {
  const { disk } = machine
  const taken = `${inboxPath(machine, session)}.taken`
  // Moved before it is read, so that a request posted meanwhile is not deleted unseen.
  if (!(await disk.rename(inboxPath(machine, session), taken))) return undefined
  const request = await readDocument(disk, taken, INBOX_FORMAT)
  await disk.remove(taken)
  return request
}
