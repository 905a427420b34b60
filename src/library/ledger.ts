import { AsyncLocalStorage } from 'node:async_hooks'
import { own } from '../core/base/json.js'
import { updateFileSync } from '../core/base/update.js'
import type { NameClaim } from '../core/ledger/claims.js'
import { changeLedger, type LedgerChanger, parseLedger } from '../core/ledger/file.js'
import { foldClaims, releaseClaimed } from '../core/ledger/fold.js'
import { readLedgerText } from '../core/ledger/retired-copy.js'
import {
  LEDGER_VERSION,
  type LedgerState,
  listCategories,
  type NameChange,
  readStanding,
  recordDraw,
  releaseName,
  retireName,
  type Standing,
  unretireName,
} from '../core/ledger/state.js'
import { toDisplayName } from '../core/names/spelling.js'
import { nodeDisk } from '../node/disk.js'
import { type Drawer, drawBesideHosts, isSharedWithHosts, readClaimsNow, removeClaimNow } from './claims.js'

export type LedgerRecord = Partial<Standing>

/** The display names that a running `session` has drawn, each with its category. */
type Borrowed = Map<string, string>

const sessions = new AsyncLocalStorage<ReadonlyMap<Ledger, Borrowed>>()

/**
 * Remembers what was drawn: in memory, or in a file that other objects and processes may use at the same time.
 * Every change starts from the file's latest content. The readers answer as of this object's last change.
 */
export class Ledger {
  readonly path: string | null
  state: Record<string, LedgerRecord> & { _v?: number }
  /** The state as last read or written, to tell what the caller has since edited by hand. */
  #synced: string

  /** Throws a LedgerError for a file that is corrupt, newer or no ledger. Creates nothing. */
  constructor(path?: string | null) {
    this.path = path || null
    this.state = (
      path ? foldClaims(parseLedger(readLedgerText(nodeDisk, path), path), readClaimsNow(path)) : {}
    ) as Ledger['state']
    this.#synced = JSON.stringify(this.state)
  }

  used(category: string): string[] {
    return readStanding(this.state, category).used
  }

  retired(category: string): string[] {
    return readStanding(this.state, category).retired
  }

  generation(category: string): number {
    return readStanding(this.state, category).generation
  }

  totalAllocated(category: string): number {
    return readStanding(this.state, category).total_allocated
  }

  update(category: string, used: Iterable<string>, generation: number, newlyAllocated = 0): void {
    const names = new Set(used)
    this.transact((state) => ({ state: recordDraw(state, category, names, generation, newlyAllocated), result: null }))
  }

  /** Writes edits made to `state`. Every other change is saved as it is made. */
  save(): void {
    this.transact((state) => ({ state: { ...state, _v: LEDGER_VERSION }, result: null }))
  }

  /** Forgets one category, or everything. */
  reset(category?: string | null): void {
    this.transact((state) => ({
      state: Object.fromEntries(Object.entries(state).filter(([key]) => category != null && key !== category)),
      result: null,
    }))
  }

  /** Makes a name drawable again. Give it with its generation: `Tyr` never frees `Tyr·2`. */
  release(category: string, name: string): boolean {
    if (this.path === null) return this.#changeName(releaseName, category, name)
    const isReleased = this.#changeName(releaseClaimed(readClaimsNow(this.path)), category, name)
    if (isReleased) removeClaimNow(this.path, name)
    return isReleased
  }

  retire(category: string, name: string): boolean {
    return this.#changeName(retireName, category, name)
  }

  unretire(category: string, name: string): boolean {
    return this.#changeName(unretireName, category, name)
  }

  /** Releases the names that `work` drew once it returns, throws, or its promise settles. Sessions may overlap. */
  session<T>(work: (ledger: this) => T): T {
    const borrowed: Borrowed = new Map()
    const giveBack = (): void => {
      const release = (state: LedgerState, [name, category]: [string, string]): LedgerState =>
        releaseName(state, category, name)
      if (borrowed.size > 0) this.transact((state) => ({ state: [...borrowed].reduce(release, state), result: null }))
    }
    let isAwaited = false
    try {
      const result = sessions.run(new Map([...(sessions.getStore() ?? []), [this, borrowed]]), work, this)
      isAwaited = typeof (result as PromiseLike<unknown> | null)?.then === 'function'
      return isAwaited ? (Promise.resolve(result).finally(giveBack) as T) : result
    } finally {
      if (!isAwaited) giveBack()
    }
  }

  /** @internal As `transact`, for a change that draws names. */
  draw<Result>(draw: Drawer<Result>): Result {
    const { path } = this
    const isShared = path !== null && isSharedWithHosts(path)
    return this.transact((state) => (isShared ? drawBesideHosts(path, state, draw) : draw(state, () => false)))
  }

  /** @internal Applies a change to the latest state, as one step. `change` may run several times. */
  transact<Result>(change: LedgerChanger<Result>): Result {
    const { before, state, result } =
      this.path === null ? apply(change, this.state) : this.#applyToFile(change, this.path)
    this.state = state as Ledger['state']
    const borrowed = sessions.getStore()?.get(this)
    if (borrowed) trackBorrowed(borrowed, before, state)
    return result
  }

  #applyToFile<Result>(change: LedgerChanger<Result>, path: string): Applied<Result> {
    let claims: NameClaim[] = []
    const applied = updateFileSync(
      nodeDisk,
      path,
      changeLedger(path, (stored) => {
        claims = readClaimsNow(path)
        const outcome = apply(change, this.#overlayEdits(foldClaims(stored, claims)))
        return { state: outcome.state, result: outcome }
      }),
      { isDurable: true, read: () => readLedgerText(nodeDisk, path) },
    )
    // A draw that the change took out of the ledger would come back with its claim.
    const undone = claims.filter((claim) => foldClaims(applied.state, [claim]) !== applied.state)
    for (const { handle } of undone) removeClaimNow(path, handle)
    this.#synced = JSON.stringify(applied.state)
    return applied
  }

  #overlayEdits(stored: LedgerState): LedgerState {
    if (JSON.stringify(this.state) === this.#synced) return stored
    const synced: LedgerState = JSON.parse(this.#synced)
    const isEdited = (key: string): boolean => JSON.stringify(own(this.state, key)) !== JSON.stringify(own(synced, key))
    const entries = Object.keys({ ...stored, ...this.state }).map((key) => [
      key,
      own<unknown>(isEdited(key) ? this.state : stored, key),
    ])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }

  #changeName(change: NameChange, category: string, name: string): boolean {
    return this.transact((before) => {
      const state = change(before, category, name)
      return { state, result: state !== before }
    })
  }
}

interface Applied<Result> {
  before: LedgerState
  state: LedgerState
  result: Result
}

function apply<Result>(change: LedgerChanger<Result>, before: LedgerState): Applied<Result> {
  const { state, result } = change(before)
  return { before, state, result }
}

function trackBorrowed(borrowed: Borrowed, before: LedgerState, after: LedgerState): void {
  const listHeld = (state: LedgerState, category: string): Set<string> => {
    const { used, generation } = readStanding(state, category)
    return new Set(used.map((name) => toDisplayName(name, generation)))
  }
  for (const category of listCategories(after).filter((key) => after[key] !== before[key])) {
    const [was, is] = [listHeld(before, category), listHeld(after, category)]
    for (const name of was) if (!is.has(name)) borrowed.delete(name)
    for (const name of is) if (!was.has(name)) borrowed.set(name, category)
  }
}
