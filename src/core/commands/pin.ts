import { own } from '../base/json.js'
import { spellCommand } from '../base/remedy.js'
import { quote } from '../base/text.js'
import { type Changer, updateFile } from '../base/update.js'
import { parseConfig, readUserConfig } from '../config/file.js'
import type { Pins } from '../config/types.js'
import { readLedger } from '../ledger/edit.js'
import { isRetired } from '../ledger/state.js'
import { NAME_RULE, toHandle, toNameKey, validName } from '../names/spelling.js'
import { Refusal } from '../rename/refusal.js'
import type { CategorySpecs } from '../themes/category.js'
import type { CommandContext, Screen } from './context.js'
import { completeName, findTypedName, narrowCategories } from './find-name.js'
import { setMember } from './set-member.js'
import { alignRows } from './table.js'

export interface PinRequest {
  name: string
  /** Without one, the category whose pool has the name. */
  category?: string
  /** Takes the name as it was typed, though it begins one of the pool's. */
  isNew?: boolean
}

export interface Pinned {
  category: string
  /** Absent once unpinned. */
  name?: string
  /** The pin that the category had before. */
  replaced?: string
  /** The config that was written. */
  path: string
}

/** Makes a name the first choice for a category's agents, in the user's config. `path` names another config. */
export async function pinName(context: CommandContext, request: PinRequest, path?: string): Promise<Pinned> {
  const { categories, pins } = await context.loadThemes()
  const { category, name } = choosePin(categories, request)
  const holder = Object.keys(pins).find((key) => key !== category && toNameKey(pins[key] as string) === toNameKey(name))
  if (holder) {
    const remedy = spellCommand(context.world, `unpin ${holder}`)
    throw new Refusal(
      'usage',
      `${quote(name)} is pinned to ${holder}, and a name means one agent. First run: ${remedy}`,
    )
  }
  if (isRetired(await readLedger(context.world).catch(() => ({})), name)) {
    const remedy = spellCommand(context.world, `unretire ${toHandle(name)}`)
    throw new Refusal('usage', `${quote(name)} is retired, so no agent would get it. First run: ${remedy}`)
  }
  return { category, name, replaced: own(pins, category), path: await writePin(context, path, category, name) }
}

/** Takes away the pin with this category or name. */
export async function unpinName(context: CommandContext, typed: string, path?: string): Promise<Pinned> {
  const { pins } = await context.loadThemes()
  const replaced = own(pins, typed) ?? completeName(typed, Object.values(pins))
  const category = Object.keys(pins).find((key) => pins[key] === replaced)
  if (category === undefined) {
    const remedy = `\`${spellCommand(context.world, 'pin')}\` lists the pins.`
    throw new Refusal('not_found', `No pin has the name or category ${quote(typed)}. ${remedy}`)
  }
  return { category, replaced, path: await writePin(context, path, category, undefined) }
}

export function viewPinned({ category, name, replaced, path }: Pinned): string[] {
  if (name === undefined) return [`Unpinned ${replaced} from ${category}, in ${path}.`]
  const instead = replaced && replaced !== name ? ` in place of ${replaced}` : ''
  return [`Pinned ${name} to ${category}${instead}, in ${path}.`]
}

/** The view of the pins that `loadThemes` gives. */
export function viewPins(screen: Screen, pins: Pins): string[] {
  const rows = Object.entries(pins)
  return rows.length > 0 ? alignRows(screen, rows) : ['Nothing is pinned.']
}

function choosePin(categories: CategorySpecs, request: PinRequest): { category: string; name: string } {
  const { name, category, isNew } = request
  const entry = isNew ? undefined : findTypedName(narrowCategories(categories, category), name)
  if (entry) return entry
  if (!validName(name)) throw new Refusal('usage', `${quote(name)} is invalid: ${NAME_RULE}`)
  if (category !== undefined && narrowCategories(categories, category)) return { category, name }
  const choices = Object.keys(categories).join(', ')
  throw new Refusal('usage', `${quote(name)} is in no pool, so put its category after it: one of ${choices}.`)
}

async function writePin(
  { world, readExactly }: CommandContext,
  given: string | undefined,
  category: string,
  name?: string,
): Promise<string> {
  const { namedConfig, userConfigs } = world.paths
  const path = given ?? (await readUserConfig(world))?.path ?? namedConfig ?? userConfigs[0]
  const change: Changer<string> = (text = '{}\n') => {
    // The file may have been broken since its pins were read.
    parseConfig({ path, text })
    return { text: setMember(text, 'pins', category, name), result: path }
  }
  return updateFile(world.disk, path, change, { isDurable: true, read: readExactly })
}
