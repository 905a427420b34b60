import type { Disk } from '../base/disk.js'
import { isSwitchedOn } from '../base/environment.js'
import { own } from '../base/json.js'
import { messageOf } from '../base/text.js'
import { BusyError, prefetch, updateFile, withoutPendingName } from '../base/update.js'
import { changeLedger, type LedgerChanger, LedgerError, parseLedger } from '../ledger/file.js'
import { type LedgerState, releaseName, useName } from '../ledger/state.js'
import type { Dispatch, Nickname } from '../names/dispatch.js'
import { findInPools } from '../names/lookup.js'
import { toHandle, toNameKey } from '../names/spelling.js'
import { type Claimant, claimName, dropClaim, readClaims } from '../sessions/claims.js'
import type { World } from '../sessions/profile.js'
import { type Batch, describeNickname, drawBatch } from './plan.js'
import { loadSetup, type Setup } from './setup.js'

/** Past this, a dispatch is not kept waiting for the ledger. */
const LEDGER_PATIENCE_MS = 1000

/** A dispatch to route, or the category where that is already decided. */
export type Wish = Dispatch | { category: string }

interface Waiting {
  wish: Wish
  claimant: Claimant
  resolve(nickname: Nickname): void
  reject(error: unknown): void
}

/** Names the agents of one host process. A fault in the config or ledger is reported, and the agent still named. */
export class Namer {
  readonly withBio: boolean
  private readonly held = new Set<string>()
  private waiting: Waiting[] = []
  private isDrawing = false
  private givingBack: Promise<unknown> = Promise.resolve()
  private setup: Setup | undefined
  private lastRead: LedgerState = {}

  /** `report` gets each fault's cause and remedy, as often as it occurs and always in the same words. */
  constructor(
    private readonly machine: World,
    private readonly report: (fault: string) => void,
    /** Brings the held names up to date before each draw, while the config and titles are being read. */
    private readonly prepare?: () => Promise<void>,
  ) {
    this.withBio = isSwitchedOn(machine.env.NAMED_SUBAGENTS_HOOK_BIO)
  }

  /** Keeps a name from being drawn: one that the model chose, an installed agent's, one drawn by an earlier process. */
  hold(name: string): void {
    this.held.add(toNameKey(name))
  }

  async route(dispatch: Dispatch): Promise<string> {
    return routeWish(this.setup ?? (await this.refreshSetup()), dispatch)
  }

  /** Does the work that only a first draw has, for a host that has time to spare. Changes nothing, and never rejects. */
  async warmUp(): Promise<void> {
    const { disk, paths } = this.machine
    try {
      const [{ themes }, text] = await Promise.all([
        this.refreshSetup(),
        disk.read(paths.ledger),
        disk.locate(paths.ledger),
        this.prepare?.(),
      ])
      await this.route({ role: 'Explore', description: 'find the failing tests', prompt: 'Go on.' })
      drawBatch(parseLedger(text, paths.ledger), {
        themes,
        categories: Object.keys(themes.categories),
        held: this.held,
      })
    } catch {
      // The draw will meet the same fault, and report it.
    }
  }

  /** Whether any word of a description points to a theme. */
  async isClear(description: string): Promise<boolean> {
    return (this.setup ?? (await this.refreshSetup())).router.byTask(description) !== null
  }

  /** Draws that arrive while the ledger is being written share the next write. */
  draw(wish: Wish, claimant: Claimant): Promise<Nickname> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ wish, claimant, resolve, reject })
      if (!this.isDrawing) void this.drawWaiting()
    })
  }

  /** Enters a name that the host chose in the ledger, if it is one of ours too, so that no other host draws it. */
  async adopt(name: string): Promise<void> {
    this.hold(name)
    const entry = findInPools((await this.refreshSetup()).themes.categories, toHandle(name))
    if (entry) await this.changeLedger((state) => ({ state: useName(state, entry.category, entry.name), result: true }))
  }

  /** Frees the name of a dispatch that started no agent. */
  async giveBack(nickname: Nickname, claimant: Claimant): Promise<void> {
    this.held.delete(toNameKey(nickname.handle))
    if (nickname.isPin) return this.finish(nickname, claimant)
    const { category, display } = nickname
    // One at a time, or a refused fan-out's writes would keep undoing each other.
    const release = (state: LedgerState): ReturnType<LedgerChanger<true>> => ({
      state: releaseName(state, category, display),
      result: true,
    })
    this.givingBack = this.givingBack.then(() => this.changeLedger(release))
    await this.givingBack
  }

  /** Once an agent is done, its pin may go to another host process. In this one it can still be resumed. */
  async finish({ handle, isPin }: Pick<Nickname, 'handle' | 'isPin'>, claimant: Claimant): Promise<void> {
    if (isPin) await dropClaim(this.machine, claimant, handle).catch((error) => this.report(messageOf(error)))
  }

  private async drawWaiting(): Promise<void> {
    this.isDrawing = true
    while (this.waiting.length > 0) {
      const ledger = prefetch(this.machine.disk, this.machine.paths.ledger)
      const [setup, titles] = await Promise.all([
        this.refreshSetup(),
        this.readTitles(),
        this.prepare?.().catch(() => {}),
      ])
      const batch = this.waiting
      this.waiting = []
      await this.serve(batch, setup, titles, ledger).catch((error) => {
        for (const { reject } of batch) reject(error)
      })
    }
    this.isDrawing = false
  }

  private async serve(batch: readonly Waiting[], setup: Setup, titles: readonly string[], ledger: Disk): Promise<void> {
    if (setup.fault) this.report(setup.fault)
    const { themes } = setup
    const held = new Set([...this.held, ...titles.map(toNameKey)])
    const hand = ({ resolve }: Waiting, nickname: Nickname): void => {
      held.add(toNameKey(nickname.handle))
      this.hold(nickname.handle)
      resolve(nickname)
    }
    const unpinned: Waiting[] = []
    const categories: string[] = []
    for (const waiting of batch) {
      const category = routeWish(setup, waiting.wish)
      const pin = own(themes.pins, category)
      const pinned = pin && !held.has(toNameKey(pin)) ? describeNickname(themes, category, pin) : undefined
      if (pinned && (await this.claimPin(pinned, waiting.claimant))) hand(waiting, pinned)
      else {
        unpinned.push(waiting)
        categories.push(category)
      }
    }
    const nicknames = categories.length > 0 ? await this.drawFromLedger({ themes, categories, held }, ledger) : []
    for (const [index, waiting] of unpinned.entries()) hand(waiting, nicknames[index] as Nickname)
  }

  private async drawFromLedger(batch: Batch, ledger: Disk): Promise<Nickname[]> {
    const drawn = await this.changeLedger((state) => {
      this.lastRead = state
      return drawBatch(state, batch)
    }, ledger)
    // Other processes will draw the next names in order, so an unrecorded draw starts somewhere else.
    return drawn ?? drawBatch(this.lastRead, { ...batch, offset: Math.floor(Math.random() * 1e6) }).result
  }

  private async changeLedger<Result>(
    change: LedgerChanger<Result>,
    disk = this.machine.disk,
  ): Promise<Result | undefined> {
    const path = this.machine.paths.ledger
    try {
      return await updateFile(disk, path, changeLedger(path, change), LEDGER_PATIENCE_MS)
    } catch (error) {
      this.report(describeLedgerFault(path, error))
      return undefined
    }
  }

  private async claimPin({ handle }: Nickname, { host, id, process }: Claimant): Promise<boolean> {
    try {
      return !(await claimName(this.machine, { kind: 'pin', name: handle, host, id, process, at: Date.now() }))
    } catch (error) {
      this.report(`${withoutPendingName(error)} Until then, two sessions may use one pin.`)
      return true
    }
  }

  private async refreshSetup(): Promise<Setup> {
    this.setup = await loadSetup(this.machine, this.setup)
    return this.setup
  }

  /** Titles only narrow a draw, so a list that cannot be read is passed over. */
  private async readTitles(): Promise<string[]> {
    const [sessions, claims] = await Promise.all([
      Promise.all(this.machine.hosts.map((host) => host.listSessions?.(this.machine, []) ?? [])),
      readClaims(this.machine).catch(() => []),
    ])
    const claimed = claims.filter(({ kind }) => kind === 'title').map(({ name }) => name)
    return [...sessions.flat().flatMap(({ title }) => title ?? []), ...claimed]
  }
}

function routeWish({ router, themes }: Setup, wish: Wish): string {
  if ('category' in wish) return own(themes.categories, wish.category) ? wish.category : 'default'
  return router.resolveDispatch({ role: wish.role, task: `${wish.description}\n${wish.prompt}`.trim() }).category
}

function describeLedgerFault(path: string, error: unknown): string {
  const meanwhile = 'Agents are still named, but a name may recur in another session.'
  if (error instanceof LedgerError) return `${error.message} ${meanwhile}`
  if (error instanceof BusyError) return `${error.message} ${meanwhile} This passes once fewer agents start at once.`
  const remedy = 'Make it a writable file in a writable folder, or set NAMED_SUBAGENTS_LEDGER to another path.'
  return `The ledger ${path} cannot be updated (${withoutPendingName(error)}). ${remedy} ${meanwhile}`
}
