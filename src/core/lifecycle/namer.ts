import type { Eventually } from '../base/disk.js'
import { own } from '../base/json.js'
import { type Machine, mayBeAlive } from '../base/machine.js'
import type { Settings } from '../config/settings.js'
import type { UserConfig } from '../config/types.js'
import type { NameHolder } from '../ledger/claims.js'
import { PoolExhaustedError } from '../ledger/draw.js'
import { fillSlot, foldClaims } from '../ledger/fold.js'
import type { LedgerState } from '../ledger/state.js'
import type { Dispatch, Nickname } from '../names/dispatch.js'
import { findInPools } from '../names/lookup.js'
import { toHandle, toNameKey } from '../names/spelling.js'
import type { HostProfile, World } from '../sessions/profile.js'
import { readTitleClaims } from '../sessions/title-claims.js'
import {
  type Choice,
  chooseInAnyRound,
  chooseInRound,
  chooseWished,
  type DrawLimits,
  findFreeHandle,
  findWishedName,
  initialOf,
} from './choice.js'
import { Holdings } from './holdings.js'
import { type HostConfig, loadHostConfig } from './host-config.js'

/** A dispatch to name. `category` is given where its theme is already decided. */
export interface Wish extends Dispatch {
  category?: string
}

export interface Applicant {
  holder: NameHolder
  /** The keys of its session's names, which stay apart even where their claims are gone. */
  heldKeys: readonly string[]
  /** The names that will show beside the new one. */
  neighbours: readonly string[]
}

export interface NamerOptions {
  /** Gets each fault's cause and remedy, as often as it occurs and always in the same words. */
  report(fault: string): void
  /** The names of the agents that the user has installed in the host. */
  listInstalled?(): Eventually<Iterable<string>>
  /** Settings of the host's own, which outrank the config file's. */
  overrides?: UserConfig
}

/** What the draws of one moment share, so that a fan-out reads each file once. */
interface View {
  state: LedgerState
  /** Name keys. */
  claimed: Set<string>
}

/** One draw, through all the races that it loses. */
interface PendingDraw {
  config: HostConfig
  category: string
  role: string
  /** Keys of the names that are taken otherwise than by a claim. */
  taken: ReadonlySet<string>
  neighbours: readonly string[]
  losses: number
  /** The name that it is trying to win. */
  handle?: string
}

/** Each lost race is a name that another has won, so only a broken disk gets this far. */
const MAX_LOSSES = 1000

/** A dispatch waits for its sweep, so that must not grow with the number of names that are held. */
const MOST_SWEPT_SUFFIXED = 8

/** Gives out the names of one host process. A fault in the config or ledger is reported, and the agent still named. */
export class Namer {
  readonly holdings: Holdings
  private config: HostConfig | undefined
  private readonly readSetting = shareWhileRunning(() => Promise.all([this.refreshConfig(), this.listTaken()]))
  private readonly look = shareWhileRunning((): Promise<View> => this.holdings.look())
  /** The draws under way, which their sessions do not know of yet. */
  private readonly drawing = new Set<PendingDraw>()

  constructor(
    private readonly world: World,
    private readonly options: NamerOptions,
  ) {
    this.holdings = new Holdings(world, options.report)
  }

  /** The config as of the latest draw. */
  async getConfig(): Promise<HostConfig> {
    return this.config ?? this.refreshConfig()
  }

  async settings(): Promise<Settings> {
    return (await this.getConfig()).settings
  }

  async route(dispatch: Dispatch): Promise<string> {
    return routeWish(await this.getConfig(), dispatch)
  }

  /** Does the work that only a first draw has, for a host that has time to spare. Changes nothing. */
  async warmUp(): Promise<void> {
    const config = await this.getConfig()
    routeWish(config, { role: 'Explore', description: 'find the failing tests', prompt: 'Go on.' })
    await this.listTaken()
  }

  /** Rejects only where no theme has a name left to draw. */
  async draw(wish: Wish, { holder, heldKeys, neighbours }: Applicant): Promise<Nickname> {
    const [[config, others], firstView] = await Promise.all([this.readSetting(), this.look()])
    if (config.fault) this.options.report(config.fault)
    const taken = new Set([...others, ...heldKeys])
    const draw: PendingDraw = {
      config,
      category: routeWish(config, wish),
      role: wish.role,
      taken,
      neighbours,
      losses: 0,
    }
    this.drawing.add(draw)
    try {
      for (let view = firstView; draw.losses < MAX_LOSSES; draw.losses++, view = await this.look()) {
        const { nickname, slot } = await this.choose(draw, view)
        if (await this.holdings.win({ handle: nickname.handle, holder, slot })) return nickname
        draw.handle = undefined
      }
    } finally {
      this.drawing.delete(draw)
    }
    throw new Error(`${MAX_LOSSES} names in a row were taken already`)
  }

  /** Claims a name that came with a dispatch, so that no session draws it. It is the agent's even if another has it. */
  async adopt(name: string, holder: NameHolder): Promise<void> {
    const entry = findInPools((await this.getConfig()).categories, toHandle(name))
    if (!entry) return
    const slot =
      entry.display === entry.name ? { category: entry.category, name: entry.name, generation: 1 } : undefined
    await this.holdings.win({ handle: toHandle(name), holder, slot })
  }

  /**
   * The name of an agent that is resumed: its own, or with a suffix where that has gone to another meanwhile. Its own
   * claim is from one of `sessions`, in which it has run.
   */
  async reclaim(
    name: string,
    { holder, heldKeys }: Applicant,
    sessions: readonly string[],
  ): Promise<{ name: string; isPin?: boolean }> {
    const config = await this.getConfig()
    const stem = name.replace(/-\d+$/, '')
    const lost = new Set(heldKeys)
    const isLost = (handle: string): boolean => lost.has(toNameKey(handle))
    for (let handle = name; ; handle = findFreeHandle(stem, isLost, config.settings.style === 'plain')) {
      if (!isLost(handle) && (await this.keep(handle, holder, handle === name ? sessions : []))) {
        const wished = [...Object.values(config.pins), ...Object.values(config.settings.fixedNames)]
        const isPin = wished.some((pin) => toNameKey(pin) === toNameKey(stem))
        return { name: handle, isPin: isPin || undefined }
      }
      lost.add(toNameKey(handle))
    }
  }

  private async keep(handle: string, holder: NameHolder, sessions: readonly string[]): Promise<boolean> {
    await this.holdings.sweep([toNameKey(handle)])
    if (await this.holdings.win({ handle, holder })) return true
    const other = await this.holdings.findHolder(handle)
    return other?.scope === holder.scope || [holder.session, ...sessions].some((each) => each === other?.session)
  }

  private async choose(draw: PendingDraw, shared: View): Promise<Choice> {
    const { config, category } = draw
    let view = shared
    const isHeld = (handle: string): boolean => {
      const key = toNameKey(handle)
      return draw.taken.has(key) || view.claimed.has(key)
    }
    // At once, since the other draws of this moment choose from the same view.
    const take = (choice: Choice): Choice => {
      draw.handle = choice.nickname.handle
      view.claimed.add(toNameKey(draw.handle))
      if (choice.slot) view.state = fillSlot(view.state, choice.slot)
      return choice
    }

    const wished = findWishedName(config, view.state, category, draw.role)
    if (wished && (wished.kind === 'plain' || isHeld(wished.name))) view = await this.sweep(draw, view, [wished.name])
    const asked = wished && chooseWished(config, category, wished, isHeld)
    if (asked) return take(asked)
    const theme = config.settings.only ?? category
    const next = chooseInRound(config, view.state, theme, this.survey(draw, isHeld))
    if (next) return take(next)
    view = await this.sweep(draw, view, own(config.categories, theme)?.names ?? [])
    // A theme with nothing left to draw borrows from the others.
    for (const lender of [theme, 'default', ...Object.keys(config.categories)]) {
      const choice = chooseInAnyRound(config, view.state, lender, this.survey(draw, isHeld))
      if (choice) return take(choice)
    }
    throw new PoolExhaustedError('Every name of every theme is retired, excluded or pinned. Unretire some.')
  }

  private survey({ neighbours, losses }: PendingDraw, isHeld: DrawLimits['isHeld']): DrawLimits {
    const underWay = [...this.drawing].flatMap(({ handle }) => handle ?? [])
    // In a crowd all want the same next name, so the losers spread out.
    const skip = Math.floor(Math.random() * 16 ** Math.min(losses, 2))
    return { isHeld, initials: new Set([...neighbours, ...underWay].map(initialOf)), skip }
  }

  /** Clears away the lapsed claims on these names and on a few of their suffixed forms, and gives the view after that. */
  private async sweep({ taken }: PendingDraw, before: View, names: readonly string[]): Promise<View> {
    const plain = names.map(toNameKey)
    const suffixed = Array.from(
      { length: MOST_SWEPT_SUFFIXED },
      (_, index) => `${plain[index % plain.length]}${Math.floor(index / plain.length) + 1}`,
    )
    const keys = [...plain, ...suffixed].filter((key) => before.claimed.has(key) && !taken.has(key))
    const standing = await this.holdings.sweep(keys)
    const view = standing.length === keys.length ? before : await this.look()
    view.state = foldClaims(view.state, standing)
    return view
  }

  /** Reads the config again if its file has changed. */
  async refreshConfig(): Promise<HostConfig> {
    this.config = await loadHostConfig(this.world, this.options.overrides ?? {}, this.config)
    return this.config
  }

  /** These only narrow a draw, so a list that cannot be read is passed over. */
  private async listTaken(): Promise<Set<string>> {
    const { world, options } = this
    const listTitles = async (host: HostProfile): Promise<string[]> =>
      ((await host.listSessions?.(world, [])) ?? []).flatMap(({ title }) => title ?? [])
    const listInstalled = async (): Promise<string[]> => [...((await options.listInstalled?.()) ?? [])]
    const lists = [...world.hosts.map(listTitles), listInstalled(), listClaimedTitles(world)]
    return new Set((await Promise.all(lists.map((list) => list.catch(() => [])))).flat().map(toNameKey))
  }
}

function routeWish({ router, categories }: HostConfig, { category, role, description, prompt }: Wish): string {
  if (category !== undefined) return own(categories, category) ? category : 'default'
  return router.resolveDispatch({ role, task: `${description}\n${prompt}`.trim() }).category
}

/** The titles that are being given. */
async function listClaimedTitles(machine: Machine): Promise<string[]> {
  const claims = await readTitleClaims(machine)
  const stand = await Promise.all(claims.map(({ process, at }) => !!process && mayBeAlive(machine, process, at)))
  return claims.filter((_, index) => stand[index]).map(({ name }) => name)
}

/** Whoever asks while the work is under way gets the same answer. */
function shareWhileRunning<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<Result> | undefined
  return () => {
    running ??= work().finally(() => {
      running = undefined
    })
    return running
  }
}
