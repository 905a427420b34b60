import { own } from '../base/json.js'
import { suggest } from '../base/suggest.js'
import { quote } from '../base/text.js'
import { findRepeats, type NamedPlace, type Repeat } from '../names/repeats.js'
import { CATEGORY_KEY_PATTERN, toNameKey } from '../names/spelling.js'
import type { CategorySpec, CategorySpecs } from '../themes/category.js'
import { THEMES } from '../themes/index.js'
import { FieldReader } from './fields.js'
import { readAgentSection } from './permissions.js'
import { ConfigError, childPath } from './problems.js'
import { OWN_LIST, readSettingKeys, type Settings, TOP_LEVEL_KEYS } from './settings.js'
import type { Pins } from './types.js'

/** What a config comes to, once checked and merged. */
export interface Themes {
  categories: CategorySpecs
  pins: Pins
  /** A sentence for each key that was ignored. */
  unknownKeys?: readonly string[]
}

export interface MergedConfig extends Themes {
  settings: Settings
  /** The keys of the names in the user's own pools. */
  listed: ReadonlySet<string>
}

export interface MergeOptions {
  /** Names the config in errors. */
  source: string
  /** The library's callers pass pins to each draw, where they are checked, and may keep some for other registries. */
  ignorePins?: boolean
}

const WHOLE_KEY = new RegExp(`^${CATEGORY_KEY_PATTERN}$`)
const EXTENSION_KEYS = ['names', 'keywords', 'subagent_types', 'bios']
const CATEGORY_KEYS = [...EXTENSION_KEYS, 'theme', 'emoji', 'blurb', 'vocabulary']

/** Lays an untrusted config over sound categories, or throws one ConfigError with all that is wrong in it. */
export function mergeConfig(base: CategorySpecs, given: unknown, options: MergeOptions): MergedConfig {
  const { merged, problems, repeats } = mergeWhatIsSound(base, given, options.ignorePins)
  if (problems.length + repeats.length > 0) throw new ConfigError(options.source, problems, repeats)
  return merged
}

/** Leaves out each value that is wrong, and nothing else. A repeated name stays, as hosts claim every name they give. */
export function mergeWhatIsSound(
  base: CategorySpecs,
  given: unknown,
  ignorePins = false,
): { merged: MergedConfig; problems: string[]; repeats: Repeat[] } {
  const reader = new FieldReader()
  const config = reader.object(given, 'the top level')
  reader.object(config, '', TOP_LEVEL_KEYS)
  readAgentSection(reader, config.agent)
  const settings = readSettingKeys(reader, config)
  const added = { ...readCategories(reader, config.categories), ...readOwnList(reader, config.only) }
  const extensions = readExtensions(reader, config.extend, { ...base, ...added })
  const categories = { ...yieldNames(base, reader.poolNames), ...added }
  for (const { key, apply } of extensions) categories[key] = apply(categories[key] as CategorySpec)
  // Looking at a bundled pool loads it, and only a name of the user's can have emptied one.
  for (const [key, { names }] of reader.poolNames.length > 0 ? Object.entries(categories) : []) {
    if (names.length === 0 && !Object.hasOwn(added, key)) reader.fault(key, 'your other pools took all of its names.')
  }
  const pins = ignorePins ? [] : readPins(reader, config.pins, categories)

  if (settings.only !== undefined && !own(categories, settings.only)) {
    reader.fault('only', describeUnknownCategory(settings.only, categories))
  }
  const fixed = Object.entries(settings.fixedNames).map(([type, name]) => ({
    name,
    place: childPath('fixed_names', type),
  }))

  const repeats = [...findRepeats(reader.poolNames), ...findRepeats([...pins, ...fixed])]
  // Nothing can be drawn from a category whose names are all invalid, so the bundled one of that key stays.
  for (const key of Object.keys(added).filter((key) => categories[key]?.names.length === 0)) {
    const bundled = own(base, key)
    if (bundled) categories[key] = bundled
    else delete categories[key]
  }
  if (!own(categories, settings.only ?? '')) settings.only = undefined
  const merged = {
    categories,
    pins: Object.fromEntries(pins.filter(({ key }) => own(categories, key)).map(({ key, name }) => [key, name])),
    settings,
    listed: new Set(reader.poolNames.map(({ name }) => toNameKey(name))),
    unknownKeys: reader.unknownKeys,
  }
  return { merged, problems: reader.problems, repeats }
}

/** Checks and cleans the categories of a registry, which stand in for the bundled ones. */
export function readRegistry(data: unknown, source: string): CategorySpecs {
  const reader = new FieldReader()
  const categories = readCategories(reader, reader.object(data, 'the top level').categories)
  if (Object.keys(categories).length === 0) reader.fault('categories', 'a registry needs at least one category.')
  const repeats = findRepeats(reader.poolNames)
  if (reader.problems.length + repeats.length > 0) throw new ConfigError(source, reader.problems, repeats)
  return categories
}

export function describeUnknownCategory(key: string, categories: object): string {
  const keys = Object.keys(categories)
  return `there is no category ${quote(key)}.${suggest(key, keys) || ` There are: ${keys.join(', ')}.`}`
}

function readCategories(reader: FieldReader, section: unknown): CategorySpecs {
  const categories: CategorySpecs = {}
  for (const [key, value] of Object.entries(reader.object(section, 'categories'))) {
    const path = childPath('categories', key)
    const category = readCategory(reader, value, key, path)
    if (WHOLE_KEY.test(key)) categories[key] = category
    else reader.fault(path, 'a category key starts with a-z and has up to 32 of a-z, 0-9, _ and -.')
  }
  return categories
}

function readOwnList(reader: FieldReader, only: unknown): CategorySpecs {
  if (!Array.isArray(only)) return {}
  if (only.length === 0) reader.fault('only', 'a list needs at least one name.')
  return { [OWN_LIST]: { theme: 'The team', emoji: '⭐', names: reader.pool(only, 'only') } }
}

function readCategory(reader: FieldReader, value: unknown, key: string, path: string): CategorySpec {
  const given = reader.object(value, path, CATEGORY_KEYS)
  const names = reader.pool(given.names, `${path}.names`)
  if (((given.names ?? []) as unknown[]).length === 0) reader.fault(`${path}.names`, 'a pool needs at least one name.')
  const vocabulary = given.vocabulary == null ? undefined : reader.text(given.vocabulary, `${path}.vocabulary`)
  const isKnown = vocabulary !== undefined && Object.hasOwn(THEMES, vocabulary)
  if (vocabulary !== undefined && !isKnown) {
    reader.fault(`${path}.vocabulary`, describeUnknownCategory(vocabulary, THEMES))
  }
  return {
    theme: reader.phrase(given.theme, `${path}.theme`) || key,
    emoji: reader.emoji(given.emoji, `${path}.emoji`),
    blurb: reader.phrase(given.blurb, `${path}.blurb`),
    subagent_types: reader.words(given.subagent_types, `${path}.subagent_types`),
    keywords: reader.words(given.keywords, `${path}.keywords`),
    ...(isKnown && { vocabulary }),
    names,
    bios: reader.bios(given.bios, `${path}.bios`, names),
  }
}

interface PendingExtension {
  key: string
  apply(category: CategorySpec): CategorySpec
}

/** Extensions are read first and applied later, once every name that the user claims is known. */
function readExtensions(reader: FieldReader, section: unknown, categories: CategorySpecs): PendingExtension[] {
  return Object.entries(reader.object(section, 'extend')).flatMap(([key, value]) => {
    const path = childPath('extend', key)
    const given = reader.object(value, path, EXTENSION_KEYS)
    const names = reader.pool(given.names, `${path}.names`)
    const keywords = reader.words(given.keywords, `${path}.keywords`)
    const roles = reader.words(given.subagent_types, `${path}.subagent_types`)
    const extended = own(categories, key)
    if (!extended) return reader.fault(path, describeUnknownCategory(key, categories)) ?? []
    const bios = reader.bios(given.bios, `${path}.bios`, [...extended.names, ...names])
    const apply = (category: CategorySpec): CategorySpec => {
      const pool = [...category.names, ...names]
      return {
        ...category,
        names: pool,
        keywords: [...(category.keywords ?? []), ...keywords],
        subagent_types: [...(category.subagent_types ?? []), ...roles],
        bios: pickBios(pool, { ...extended.bios, ...bios }),
      }
    }
    return { key, apply }
  })
}

/** The user's names take the place of ours, in whichever spelling. */
function yieldNames(base: CategorySpecs, claimed: readonly NamedPlace[]): CategorySpecs {
  if (claimed.length === 0) return base
  const keys = new Set(claimed.map(({ name }) => toNameKey(name)))
  return Object.fromEntries(
    Object.entries(base).map(([key, category]) => {
      const names = category.names.filter((name) => !keys.has(toNameKey(name)))
      const isWhole = names.length === category.names.length
      return [key, isWhole ? category : { ...category, names, bios: pickBios(names, category.bios ?? {}) }]
    }),
  )
}

/** The bios of a pool's names. One follows its name into another spelling, `IbnBattuta` to `Ibn Battuta`. */
function pickBios(pool: readonly string[], bios: Record<string, string>): Record<string, string> {
  const byKey = new Map(Object.entries(bios).map(([name, bio]) => [toNameKey(name), bio]))
  return Object.fromEntries(
    pool.map((name) => [name, own(bios, name) ?? byKey.get(toNameKey(name))]).filter(([, bio]) => bio !== undefined),
  )
}

function readPins(reader: FieldReader, section: unknown, categories: CategorySpecs): (NamedPlace & { key: string })[] {
  return Object.entries(reader.object(section, 'pins')).flatMap(([key, value]) => {
    const place = childPath('pins', key)
    const name = reader.name(value, place)
    if (!own(categories, key)) reader.fault(place, describeUnknownCategory(key, categories))
    return name === undefined ? [] : { key, name, place }
  })
}
