import type { Machine } from '../base/machine.js'
import { cutToCodePoints, toOneLine } from '../base/text.js'
import type { NameClaim, NameHolder } from '../ledger/claims.js'
import { type Dispatch, type Inspection, inspectDispatch, type Nickname, parseLabel } from '../names/dispatch.js'
import { formatLabel } from '../names/identity.js'
import { findInPools } from '../names/lookup.js'
import { isSameName, toNameKey } from '../names/spelling.js'
import type { SessionFacts } from '../sessions/record.js'
import { addCall, wasNamedByUs } from './calls.js'
import { initialOf } from './choice.js'
import type { Namer, Wish } from './namer.js'
import type { Call, CallsChanger, Store } from './store.js'

/** What a host knows of a call before it has a name. */
export type Arrival<HostCall extends Call> = Omit<HostCall, 'name' | 'nickname'>

export interface ReserveOptions<HostCall extends Call> {
  /** A name that the call came with as an argument, or that the host chose. */
  givenName?: string
  /** Names that calls which have not been entered yet came with. */
  avoid?: readonly string[]
  /** The fields of a call that follow from its drawn name. */
  derive?(handle: string): Partial<HostCall>
  /** Whether the host would take these two for one, though their names differ. */
  clashes?(call: HostCall, other: HostCall): boolean
}

export type Naming<HostCall extends Call> =
  /** `dispatch` is the call's own, less any label or identity that the model copied. */
  | { kind: 'drawn'; call: HostCall; nickname: Nickname; dispatch: Dispatch; label: string }
  | { kind: 'given'; call: HostCall }
  | { kind: 'unnamed' }

/** A session as one draw sees it. */
export interface NamingContext<HostCall extends Call> {
  machine: Machine
  namer: Namer
  store: Store<HostCall>
  session: SessionFacts
  holder: NameHolder
}

/** Each failed draw rules one name out, so this many fail only in a fan-out of about that size without claims. */
const MAX_DRAWS = 50

/** Siblings in other processes draw at the same moment, and only afterwards see each other's initials. */
const DRAWS_FOR_AN_INITIAL = 2

export async function inspectCall<HostCall extends Call>(
  { namer, store, session }: NamingContext<HostCall>,
  dispatch: Dispatch,
): Promise<Inspection> {
  const [drawn, config] = await Promise.all([listDrawnNames(store, session), namer.getConfig()])
  return inspectDispatch(dispatch, {
    wasDrawnHere: (handle) => drawn.includes(handle),
    isNickname: (handle) => findInPools(config.categories, handle) !== undefined,
  })
}

export async function listDrawnNames<HostCall extends Call>(
  store: Store<HostCall>,
  session: SessionFacts,
): Promise<string[]> {
  const [{ entries, returned = [] }, agents] = await Promise.all([store.readCalls(), store.readAgents(session)])
  const drawn = [...entries.filter(({ nickname }) => nickname), ...agents.filter(wasNamedByUs)]
  return [...drawn.map(({ name }) => name), ...returned]
}

/** Enters a call under the name that it came with, or else one that is drawn for it. */
export async function reserveName<HostCall extends Call>(
  context: NamingContext<HostCall>,
  arrival: Arrival<HostCall>,
  wish: Wish,
  options: ReserveOptions<HostCall>,
): Promise<Naming<HostCall>> {
  const { namer, store, session, holder } = context
  const { givenName } = options
  const inspection: Inspection = givenName ? { kind: 'named', name: givenName } : await inspectCall(context, wish)
  const known = { sessionId: session.id, role: wish.role, ...arrival }
  if (inspection.kind === 'named') {
    const label = parseLabel(wish.description)
    const task = toTask(label?.handle === inspection.name ? label.task : wish.description)
    const given = { task, ...known, name: inspection.name } as HostCall
    const call = (await store.changeCalls(enterCall(given, () => false))) ?? given
    await namer.adopt(call.name, holder)
    await store.afterDraw((patienceMs) => foldDraws(context, patienceMs))
    return { kind: 'given', call }
  }

  const { dispatch } = inspection
  const call = await drawFor(
    context,
    { task: toTask(dispatch.description), ...known },
    { ...wish, ...dispatch },
    options,
  )
  await store.afterDraw((patienceMs) => foldDraws(context, patienceMs))
  const { nickname } = call
  if (!nickname) return { kind: 'given', call }
  return {
    kind: 'drawn',
    call,
    nickname,
    dispatch,
    label: formatLabel(nickname.emoji, call.name, dispatch.description),
  }
}

/** A sibling may yet put back a name that it has not entered, and the ledger would then keep it as used. */
async function foldDraws<HostCall extends Call>(
  { namer, store, holder }: NamingContext<HostCall>,
  patienceMs: number | undefined,
): Promise<unknown> {
  const { entries } = await store.readCalls()
  const isKept = (claim: NameClaim): boolean =>
    claim.holder?.scope !== holder.scope || entries.some(({ name }) => isSameName(name, claim.handle))
  return namer.holdings.fold(patienceMs, isKept)
}

/** The name is checked again as it is entered, as a sibling may have come with it meanwhile. */
async function drawFor<HostCall extends Call>(
  { namer, store, session, holder }: NamingContext<HostCall>,
  arrival: Arrival<HostCall>,
  wish: Wish,
  { derive, clashes, avoid = [] }: ReserveOptions<HostCall>,
): Promise<HostCall> {
  const refused = [...avoid]
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const [{ entries }, agents] = await Promise.all([store.readCalls(), store.readAgents(session)])
    const held = [...[...entries, ...agents].map(({ name }) => name), ...refused]
    const neighbours = entries.filter(({ hasEnded }) => !hasEnded).map(({ name }) => name)
    const nickname = await namer.draw(wish, { holder, held, neighbours })
    const { handle } = nickname
    const call = { ...arrival, name: handle, nickname, ...derive?.(handle) } as HostCall
    const isInitialOpen =
      draws < DRAWS_FOR_AN_INITIAL && !neighbours.some((name) => initialOf(name) === initialOf(handle))
    const isRival = (other: HostCall): boolean =>
      toNameKey(other.name) === toNameKey(handle) || clashes?.(call, other) === true
    const looksAlike = (other: HostCall): boolean =>
      isInitialOpen && !other.hasEnded && initialOf(other.name) === initialOf(handle)
    const entered = await store.changeCalls(
      enterCall(call, (other) => isRival(other) || (store.isShared && looksAlike(other))),
    )
    if (entered?.name !== handle) await namer.holdings.release(handle, holder, false)
    if (entered) return entered
    refused.push(handle)
  }
  throw new Error(`${MAX_DRAWS} names in a row were taken already`)
}

/** Gives the entry that stands for the call, or nothing when a rival is in its way. Where our hooks are installed twice, the first stands. */
function enterCall<HostCall extends Call>(
  call: HostCall,
  isRival: (other: HostCall) => boolean,
): CallsChanger<HostCall, HostCall | undefined> {
  return (calls) => {
    const earlier = calls.entries.find(({ id }) => id === call.id)
    return earlier || calls.entries.some(isRival)
      ? { result: earlier }
      : { content: addCall(calls, call), result: call }
  }
}

function toTask(description: string): string {
  return cutToCodePoints(toOneLine(description), 200)
}
