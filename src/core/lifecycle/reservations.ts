import type { Machine } from '../base/machine.js'
import { toShortLine } from '../base/text.js'
import { makeToken } from '../base/update.js'
import type { NameHolder } from '../ledger/claims.js'
import { type Dispatch, type Inspection, inspectDispatch, type Nickname, parseLabel } from '../names/dispatch.js'
import { formatLabel } from '../names/identity.js'
import { findInPools } from '../names/lookup.js'
import { toNameKey } from '../names/spelling.js'
import type { Journal } from '../sessions/journal.js'
import { type AgentFacts, type AgentName, type AgentRecord, isRunning, wasNamedByUs } from '../sessions/record.js'
import { initialOf } from './choice.js'
import type { Namer, Wish } from './namer.js'

/** What a host knows of a call before it has a name. Its role and task are the dispatch's, unless given here. */
export interface Arrival<Fields> extends Partial<AgentFacts<Fields>> {
  /** The host's id for the call, or for the agent where no call is known. */
  callId: string
  /** Its agent starts with this very event. */
  hasStarted?: boolean
}

export interface ReserveOptions<Fields> {
  /** A name that the call came with as an argument, or that the host chose. */
  givenName?: string
  /** Names that calls which have not been entered yet came with. */
  avoid?: readonly string[]
  /** The host's fields that follow from a drawn name. */
  derive?(handle: string): Partial<Fields>
  /** Whether the host would take these two for one, though their names differ. */
  clashes?(call: AgentRecord<Fields>, other: AgentRecord<Fields>): boolean
}

export type Naming<Fields = object> =
  /** `dispatch` is the call's own, less any label or identity that the model copied. */
  | { kind: 'drawn'; call: AgentRecord<Fields>; dispatch: Dispatch; label: string }
  | { kind: 'given'; call: AgentRecord<Fields> }
  | { kind: 'unnamed' }

/** A session as one draw sees it. */
export interface NamingContext {
  machine: Machine
  namer: Namer
  journal: Journal
  holder: NameHolder
  /** Writes what has been added, and reads back what siblings have. False where the log cannot be written. */
  commit(): Promise<boolean>
}

/** Each failed draw rules one name out, so this many fail only in a fan-out of about that size without claims. */
const MAX_DRAWS = 50

/** Siblings in other processes draw at the same moment, and only afterwards see each other's initials. */
const DRAWS_FOR_AN_INITIAL = 2

export async function inspectCall({ namer, journal }: NamingContext, dispatch: Dispatch): Promise<Inspection> {
  const { categories } = await namer.getConfig()
  return inspectDispatch(dispatch, {
    wasDrawnHere: (handle) =>
      listDrawnNames(journal).includes(handle) || journal.listOmittedNames().includes(toNameKey(handle)),
    isNickname: (handle) => findInPools(categories, handle) !== undefined,
  })
}

/**
 * The names that we have drawn in this session. A refused call counts too, as it stays in the model's history, label
 * and all.
 */
export function listDrawnNames({ state }: Journal): string[] {
  return [...state.calls, ...state.cancelled].filter(wasNamedByUs).map(({ name }) => name)
}

/** Enters a call under the name that it came with, or else one that is drawn for it. */
export async function reserveName<Fields>(
  context: NamingContext,
  arrival: Arrival<Fields>,
  wish: Wish,
  options: ReserveOptions<Fields>,
): Promise<Naming<Fields>> {
  const { givenName } = options
  const inspection: Inspection = givenName ? { kind: 'named', name: givenName } : await inspectCall(context, wish)
  if (inspection.kind === 'named') {
    const { name } = inspection
    const label = parseLabel(wish.description)
    const task = label?.handle === name ? label.task : wish.description
    const call =
      findEntered(context, arrival) ?? (await enterCall(context, { role: wish.role, task, ...arrival }, { name })).call
    await context.namer.adopt(name, context.holder)
    return call ? { kind: 'given', call } : { kind: 'unnamed' }
  }

  const { dispatch } = inspection
  const described = { role: wish.role, task: dispatch.description, ...arrival }
  const call = findEntered(context, arrival) ?? (await drawFor(context, described, { ...wish, ...dispatch }, options))
  if (!call) return { kind: 'unnamed' }
  if (!wasNamedByUs(call)) return { kind: 'given', call }
  return { kind: 'drawn', call, dispatch, label: formatLabel(call.emoji ?? '', call.name, dispatch.description) }
}

/** The call's entry, where it has one: our hooks may be installed twice, and the first one's stands. */
function findEntered<Fields>({ journal }: NamingContext, { callId }: Arrival<Fields>): AgentRecord<Fields> | undefined {
  return journal.state.calls.find((call) => call.callId === callId && call.log === journal.log && isRunning(call))
}

/** Draws until a name stands. Nothing where it could be written down nowhere, as a later hook would give it again. */
async function drawFor<Fields>(
  context: NamingContext,
  arrival: Arrival<Fields>,
  wish: Wish,
  { derive, clashes, avoid = [] }: ReserveOptions<Fields>,
): Promise<AgentRecord<Fields> | undefined> {
  const { namer, journal, holder } = context
  const refused = [...avoid]
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const { calls } = journal.state
    const heldKeys = [...[...calls.map(({ name }) => name), ...refused].map(toNameKey), ...journal.listOmittedNames()]
    const neighbours = calls.filter(isRunning).map(({ name }) => name)
    const nickname = await namer.draw(wish, { holder, heldKeys, neighbours })
    const { handle } = nickname
    const hostFields = { ...arrival.hostFields, ...derive?.(handle) }
    const { call, key, isLogged } = await enterCall(context, { ...arrival, hostFields }, toAgentName(nickname))
    if (!isLogged && !namer.holdings.hasClaimed(handle)) {
      journal.add({ type: 'cancelled', key })
      return undefined
    }

    const isInitialOpen =
      journal.isShared &&
      draws < DRAWS_FOR_AN_INITIAL &&
      !neighbours.some((name) => initialOf(name) === initialOf(handle))
    const isRival = (other: AgentRecord<Fields>): boolean =>
      toNameKey(other.name) === toNameKey(handle) ||
      clashes?.(call as AgentRecord<Fields>, other) === true ||
      (isInitialOpen && isRunning(other) && initialOf(other.name) === initialOf(handle))
    const entered = journal.state.calls as AgentRecord<Fields>[]
    const mustGiveWay = call?.key === key && entered.slice(0, entered.indexOf(call)).some(isRival)
    if (mustGiveWay) journal.add({ type: 'cancelled', key })
    if (mustGiveWay || call?.name !== handle) await namer.holdings.release(handle, holder, false)
    if (call && !mustGiveWay) return call
    refused.push(handle)
  }
  throw new Error(`${MAX_DRAWS} names in a row were taken already`)
}

/**
 * Adds a named call to the log. `call` is the entry that stands for it: a sibling's where that came first, and none
 * where one took the name.
 */
async function enterCall<Fields>(
  context: NamingContext,
  arrival: Arrival<Fields>,
  name: AgentName,
): Promise<{ call: AgentRecord<Fields> | undefined; key: string; isLogged: boolean }> {
  const { journal, commit } = context
  const { callId, hasStarted, role, task, hostFields = {}, ...facts } = arrival
  const key = makeToken()
  const texts = { name: toShortLine(name.name) ?? '', role: toShortLine(role) ?? '', task: toShortLine(task) ?? '' }
  journal.open()
  journal.add({
    type: 'named',
    key,
    callId,
    ...name,
    ...facts,
    ...texts,
    hostFields,
    isRace: journal.isShared || undefined,
  })
  if (hasStarted) journal.add({ type: 'started', key })
  const isLogged = !journal.isShared || (await commit())
  const { calls } = journal.state
  const call =
    calls.find((other) => other.key === key) ??
    calls.findLast((other) => other.callId === callId && other.log === journal.log)
  return { call, key, isLogged }
}

function toAgentName({ handle, category, theme, emoji, bio, isPin }: Nickname): AgentName {
  return { name: handle, category, theme, emoji, bio, isPin: isPin || undefined }
}
