import type { Machine } from '../base/machine.js'
import { makeQueue } from '../base/timing.js'
import { BusyError, withoutPendingName } from '../base/update.js'
import {
  createClaim,
  listClaimKeys,
  type NameClaim,
  type NameHolder,
  readClaim,
  readNameClaims,
  removeClaim,
} from '../ledger/claims.js'
import { readLedger, updateLedger } from '../ledger/edit.js'
import { LedgerError } from '../ledger/file.js'
import { emptySlot, foldClaims } from '../ledger/fold.js'
import type { LedgerState } from '../ledger/state.js'
import { sweepClaims } from '../ledger/sweep.js'
import { toNameKey } from '../names/spelling.js'

/** A dispatch waits on a sweep only when its theme has gone round, and then not for longer than this. */
const SWEEP_PATIENCE_MS = 250

/** For changes of the ledger that no dispatch waits for. What is not written by then stays in the claims. */
const FOLD_PATIENCE_MS = 2000

/** This process's dealings with the claims and the ledger. A fault is reported, and no method rejects. */
export class Holdings {
  /** What this process has won, by name key. Where claims cannot be written, this alone keeps its names apart. */
  private readonly won = new Map<string, NameClaim>()
  private readonly unfolded = new Set<NameClaim>()
  /** Those whose files could not be written. */
  private readonly unwritten = new Set<NameClaim>()
  private readonly queue = makeQueue()

  constructor(
    private readonly machine: Machine,
    private readonly report: (fault: string) => void,
  ) {}

  /** The ledger, and the keys of the names that any process holds. */
  async look(): Promise<{ state: LedgerState; claimed: Set<string> }> {
    const [stored, keys] = await Promise.all([this.attempt(readLedger(this.machine)), this.listKeys()])
    return { state: foldClaims(stored ?? {}, [...this.unfolded]), claimed: new Set([...keys, ...this.won.keys()]) }
  }

  /** Claims a name for this process. False when another has the name. */
  async win(claim: NameClaim): Promise<boolean> {
    const key = toNameKey(claim.handle)
    if (this.won.has(key)) return false
    this.won.set(key, claim)
    const isCreated = await this.attempt(createClaim(this.machine, claim))
    if (isCreated === undefined) this.unwritten.add(claim)
    if (isCreated === false) this.won.delete(key)
    else if (claim.slot) this.unfolded.add(claim)
    return isCreated !== false
  }

  /** Whether other processes can see that this one has won the name. */
  hasClaimed(handle: string): boolean {
    const claim = this.won.get(toNameKey(handle))
    return claim !== undefined && !this.unwritten.has(claim)
  }

  async findHolder(handle: string): Promise<NameHolder | undefined> {
    const key = toNameKey(handle)
    return (this.won.get(key) ?? (await this.attempt(readClaim(this.machine, key))))?.holder
  }

  /** Clears away those of these claims whose holders have ended, and gives the others. */
  async sweep(keys: Iterable<string>): Promise<NameClaim[]> {
    const others = [...keys].filter((key) => !this.won.has(key))
    const sweeping = sweepClaims(this.machine, { keys: others, patienceMs: SWEEP_PATIENCE_MS })
    return (await this.attempt(sweeping)) ?? (await this.attempt(readNameClaims(this.machine, others))) ?? []
  }

  /**
   * Writes this process's draws into the ledger, and the claims of these names, which earlier hooks have won. Until then
   * the claims are the record.
   */
  fold(handles: readonly string[] = [], patienceMs = FOLD_PATIENCE_MS): Promise<unknown> {
    return this.inTurn(async () => {
      const claims = [...this.unfolded, ...(await readNameClaims(this.machine, handles.map(toNameKey)))]
      if (claims.length > 0) await updateLedger(this.machine, claims, (state) => ({ state, result: null }), patienceMs)
      for (const claim of claims) this.unfolded.delete(claim)
    })
  }

  /** Makes up for the claims that could not be written. */
  retryClaims(): Promise<unknown> {
    return this.inTurn(async () => {
      for (const claim of this.unwritten) {
        if (this.won.get(toNameKey(claim.handle)) === claim) await createClaim(this.machine, claim)
        this.unwritten.delete(claim)
      }
    })
  }

  /** Lets go of a name. One that no agent has had goes back into the round, and is the next to be drawn. */
  release(handle: string, { scope, session }: NameHolder, wasUsed: boolean): Promise<unknown> {
    return this.inTurn(async () => {
      const key = toNameKey(handle)
      const own = this.won.get(key)
      this.won.delete(key)
      if (own) this.unfolded.delete(own)
      // The user may have released the name, and another won it.
      const claim = await readClaim(this.machine, key)
      if (!claim || (claim.holder?.scope !== scope && claim.holder?.session !== session)) return
      await removeClaim(this.machine, handle)
      const { slot } = claim
      if (!slot || wasUsed) return
      await updateLedger(
        this.machine,
        [],
        (state) => ({ state: emptySlot(state, slot), result: null }),
        FOLD_PATIENCE_MS,
      )
    })
  }

  /** Lets go of all that a holder has. A process that has not won them itself must look through every claim. */
  releaseAll({ scope }: NameHolder): Promise<unknown> {
    return this.inTurn(async () => {
      const own = [...this.won].filter(([, claim]) => claim.holder?.scope === scope)
      for (const [key] of own) this.won.delete(key)
      const keys = own.length > 0 ? own.map(([key]) => key) : await this.listKeys()
      await sweepClaims(this.machine, { keys, ending: scope, patienceMs: FOLD_PATIENCE_MS })
      for (const [, claim] of own) this.unfolded.delete(claim)
    })
  }

  private async listKeys(): Promise<string[]> {
    return (await this.attempt(listClaimKeys(this.machine))) ?? []
  }

  /** One change of the ledger at a time, or they would keep undoing each other. */
  private inTurn(change: () => Promise<unknown>): Promise<unknown> {
    return this.queue(() => this.attempt(change()))
  }

  /** A busy ledger is no fault: the claims are the record until somebody folds them in. */
  private attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return work.catch((error) => {
      if (!(error instanceof BusyError)) this.report(describeLedgerFault(this.machine.paths.ledger, error))
      return undefined
    })
  }
}

function describeLedgerFault(path: string, error: unknown): string {
  const meanwhile = 'Agents are still named, but a name may recur in another session.'
  if (error instanceof LedgerError) return `${error.message} ${meanwhile}`
  // Each claim has a name of its own, which would make one fault look like many.
  const cause = withoutPendingName(error).replace(/(?<=\.claims)[\\/][\w-]+/g, '')
  const remedy = 'Make it a writable file in a writable folder, or set NAMED_SUBAGENTS_LEDGER to another path.'
  return `The ledger ${path} cannot be updated (${cause}). ${remedy} ${meanwhile}`
}
