import { own } from '../base/json.js'
import type { MergedConfig } from '../config/merge.js'
import type { Slot } from '../ledger/claims.js'
import { isRetired, type LedgerState, readStanding, recordDraw } from '../ledger/state.js'
import type { Nickname } from '../names/dispatch.js'
import { toDisplayName, toHandle } from '../names/spelling.js'
import { THEMES } from '../themes/index.js'
import type { Theme } from '../themes/theme.js'
import { rankNames } from './order.js'

/** What a draw must steer clear of. */
export interface DrawLimits {
  isHeld(handle: string): boolean
  /** The first letters, in lower case, of the names that will show beside this one. */
  initials: ReadonlySet<string>
  /** How many good names to pass over. */
  skip: number
}

/** A name to claim. */
export interface Choice {
  nickname: Nickname
  slot?: Slot
}

/** The next name of this round of a theme. Nothing when the round has no free name left. */
export function chooseInRound(
  config: MergedConfig,
  state: LedgerState,
  category: string,
  around: DrawLimits,
): Choice | undefined {
  const { used, generation, retired } = readStanding(state, category)
  const suffix = config.settings.repeats === 'suffix' ? generation : 1
  const distinct: string[] = []
  const alike: string[] = []
  for (const name of rankNames(config, category, retired)) {
    const handle = toHandle(name, suffix)
    if (used.includes(name) || around.isHeld(handle)) continue
    if (around.initials.has(initialOf(handle))) alike.push(name)
    else if (distinct.push(name) > around.skip) break
  }
  const candidates = distinct.length > 0 ? distinct : alike
  const name = candidates[around.skip % candidates.length]
  return name === undefined ? undefined : fill(config, { category, name, generation }, suffix)
}

/**
 * A name from this round or the next. Every round has the same order, so the names that have rested longest come
 * first. Only where all are held does one get a suffix. Nothing for a theme with no name to draw.
 */
export function chooseInAnyRound(
  config: MergedConfig,
  state: LedgerState,
  category: string,
  around: DrawLimits,
): Choice | undefined {
  const { used, generation, retired } = readStanding(state, category)
  const names = [...rankNames(config, category, retired)]
  if (names.length === 0) return undefined
  if (config.settings.repeats === 'suffix' || names.some((name) => !around.isHeld(toHandle(name)))) {
    for (let round = generation; ; round++) {
      const inRound = round === generation ? state : recordDraw(state, category, [], round, 0)
      const choice = chooseInRound(config, inRound, category, around)
      if (choice) return choice
    }
  }
  const unused = names.filter((name) => !used.includes(name))
  const candidates = unused.length > 0 ? unused : names
  for (let suffix = 2; ; suffix++) {
    const free = candidates.filter((candidate) => !around.isHeld(toHandle(candidate, suffix)))
    const name = free[around.skip % free.length]
    if (name) return fill(config, { category, name, generation: generation + (unused.length > 0 ? 0 : 1) }, suffix)
  }
}

/** A name that the config asks for in place of a draw. */
export interface WishedName {
  name: string
  kind: 'fixed' | 'pin' | 'plain'
}

export function findWishedName(
  { settings, pins }: MergedConfig,
  state: LedgerState,
  category: string,
  role: string,
): WishedName | undefined {
  const fixed = own(settings.fixedNames, role.toLowerCase())
  if (fixed) return { name: fixed, kind: 'fixed' }
  if (settings.style === 'plain') return { name: describeWorker(category), kind: 'plain' }
  const pin = own(pins, category)
  return pin === undefined || isRetired(state, pin) ? undefined : { name: pin, kind: 'pin' }
}

/** A fixed name that is held gets a suffix. A pin that is held gives way to a draw. */
export function chooseWished(
  config: MergedConfig,
  category: string,
  { name, kind }: WishedName,
  isHeld: DrawLimits['isHeld'],
): Choice | undefined {
  if (kind === 'pin' && isHeld(toHandle(name))) return undefined
  const handle = findFreeHandle(name, isHeld, kind === 'plain')
  return { nickname: { ...describeNickname(config, category, name, handle), isPin: kind !== 'plain' } }
}

function describeWorker(category: string): string {
  return own<Theme>(THEMES, category)?.worker ?? category
}

/** `stem`, then `stem-2` and so on. Plain names are numbered from the first. */
export function findFreeHandle(stem: string, isHeld: DrawLimits['isHeld'], isNumbered = false): string {
  for (let number = 1; ; number++) {
    const handle = isNumbered ? `${toHandle(stem)}-${number}` : toHandle(stem, number)
    if (!isHeld(handle)) return handle
  }
}

function describeNickname(config: MergedConfig, category: string, name: string, handle: string): Nickname {
  const nickname = { handle, display: handle, category, isPin: false }
  if (config.settings.style === 'plain') return { ...nickname, theme: describeWorker(category), emoji: '', bio: '' }
  const spec = own(config.categories, category)
  return { ...nickname, theme: spec?.theme ?? category, emoji: spec?.emoji ?? '', bio: own(spec?.bios, name) ?? '' }
}

export function initialOf(name: string): string {
  return name.charAt(0).toLowerCase()
}

function fill(config: MergedConfig, slot: Slot, suffix: number): Choice {
  const nickname = describeNickname(config, slot.category, slot.name, toHandle(slot.name, suffix))
  return { nickname: { ...nickname, display: toDisplayName(slot.name, slot.generation) }, slot }
}
