import { type Format, readDocument, updateDocument } from '../base/document.js'
import { formatDuration } from '../base/duration.js'
import { hasStrings, isListOf, isObject, type JsonObject } from '../base/json.js'
import { type Machine, mayBeAlive, type ProcessMark } from '../base/machine.js'
import { describeWhere, spellCommand } from '../base/remedy.js'
import { quote } from '../base/text.js'
import { lookUntil } from '../base/timing.js'
import type { World } from '../sessions/profile.js'
import type { SessionKey } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import { Refusal } from './refusal.js'

/** An agent's request to rename its own session, once. */
export interface Approval {
  id: string
  session: SessionKey
  title: string
  /** The process that waits for the answer. */
  asker: ProcessMark
  expiresAt: number
  isApproved?: boolean
}

export interface Asker {
  world: World
  /** The process that serves the request. */
  process: ProcessMark
  /** Tells the human, as well as this context can, that a request waits. */
  announce(request: Approval): void
  /** Aborts when the caller has stopped waiting. */
  signal?: { aborted: boolean }
}

const APPROVALS_FORMAT: Format<{ requests: Approval[] }> = {
  what: 'list of requests for approval',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & { requests: Approval[] } =>
    isListOf(
      value.requests,
      (request) =>
        hasStrings(request, ['id', 'title']) && hasStrings(request.session, ['host', 'id']) && isObject(request.asker),
    ),
}

export const MAX_WAIT_SECONDS = 300
const POLL_MS = 200
const SECONDS_IN: Readonly<Record<string, number>> = { '': 1, ms: 0.001, s: 1, m: 60 }

/** `30`, `30s` or `2m`, in milliseconds. A longer wait than the limit is cut to it. */
export function parseWait(given: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)(ms|s|m)?$/.exec(given.trim()) ?? []
  if (!(Number(amount) > 0)) throw new Refusal('usage', `${quote(given)} is not a time to wait. Write 30, 30s or 2m.`)
  return Math.min(Number(amount) * (SECONDS_IN[unit] as number), MAX_WAIT_SECONDS) * 1000
}

/** Waits for the human's answer. Nothing when there was none in time. */
export async function askHuman(
  { world, process: asker, announce, signal }: Asker,
  { host, id }: SessionKey,
  title: string,
  waitMs: number,
): Promise<boolean | undefined> {
  const token = Math.random().toString(36).slice(2, 8).padEnd(6, '0')
  const request: Approval = { id: token, session: { host, id }, title, asker, expiresAt: Date.now() + waitMs }
  const findOurs = (requests: readonly Approval[]): Approval | undefined => requests.find((other) => other.id === token)
  await changeRequests(world, (requests) => ({
    requests: [...requests.filter(isRecent), request],
    result: undefined,
  }))
  announce(request)
  const isSettled = async (): Promise<boolean> =>
    signal?.aborted || findOurs(await readRequests(world))?.isApproved !== undefined
  await lookUntil(world.disk, { deadline: request.expiresAt, pauseMs: POLL_MS }, isSettled)
  return changeRequests(world, (requests) => ({
    requests: requests.filter((other) => other.id !== token),
    result: findOurs(requests)?.isApproved,
  }))
}

/** For the person who may answer it. */
export function describeRequest(machine: Machine, { id, session, title, expiresAt }: Approval): string {
  const within = formatDuration(expiresAt - Date.now() + 999)
  const answer = `To allow it, run this within ${within}${describeWhere(machine)}: ${spellCommand(machine, `approve ${id}`)}`
  return `The ${describeSession(session)} asks to be titled ${quote(title)}. ${answer}`
}

export async function listOpenRequests(machine: Machine): Promise<Approval[]> {
  const open = (await readRequests(machine)).filter(isOpen)
  const areAwaited = await Promise.all(open.map(({ asker }) => mayBeAlive(machine, asker)))
  return open.filter((_, index) => areAwaited[index])
}

/** Records the human's answer. False when the request has been answered or has run out. */
export function answerRequest(machine: Machine, id: string, isApproved: boolean): Promise<boolean> {
  return changeRequests(machine, (requests) => {
    const position = requests.findIndex((request) => request.id === id && isOpen(request))
    const request = requests[position]
    return { requests: request && requests.with(position, { ...request, isApproved }), result: !!request }
  })
}

function isOpen({ isApproved, expiresAt }: Approval): boolean {
  return isApproved === undefined && Date.now() < expiresAt
}

/** A request whose asker was killed is swept by the next. */
function isRecent({ expiresAt }: Approval): boolean {
  return Date.now() < expiresAt + 60_000
}

async function readRequests({ disk, paths }: Machine): Promise<Approval[]> {
  return (await readDocument(disk, paths.approvals, APPROVALS_FORMAT))?.requests ?? []
}

function changeRequests<Result>(
  { disk, paths }: Machine,
  change: (requests: Approval[]) => { requests?: Approval[]; result: Result },
): Promise<Result> {
  return updateDocument(disk, paths.approvals, APPROVALS_FORMAT, (content) => {
    const { requests, result } = change(content?.requests ?? [])
    return { content: requests && { requests }, result }
  })
}
