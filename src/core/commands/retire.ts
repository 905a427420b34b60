import { spellCommand } from '../base/remedy.js'
import { editLedger } from '../ledger/edit.js'
import { stripGen, toHandle } from '../names/spelling.js'
import type { World } from '../sessions/profile.js'
import type { CommandContext } from './context.js'
import { narrowCategories, requireTypedName } from './find-name.js'

export type NameEdit = 'release' | 'retire' | 'unretire'

export interface EditedName {
  edit: NameEdit
  category: string
  /** As its pool spells it, with the generation that was typed. */
  name: string
  isChanged: boolean
}

/** Changes a name's standing in the ledger. */
export async function editName(
  context: CommandContext,
  edit: NameEdit,
  typed: string,
  onlyCategory?: string,
): Promise<EditedName> {
  const { categories } = await context.loadThemes()
  const { category, display } = requireTypedName(narrowCategories(categories, onlyCategory), typed)
  const isChanged = await editLedger(context.world, edit, category, display)
  return { edit, category, name: display, isChanged }
}

export function viewEditedName(world: World, { edit, category, name, isChanged }: EditedName): string[] {
  const stem = stripGen(name)
  const undo = spellCommand(world, `unretire ${toHandle(stem)}`)
  const sentences: Record<NameEdit, string> = isChanged
    ? {
        release: `Released ${name} (${category}). It can be drawn again.`,
        retire: `Retired ${stem} (${category}). It will not be drawn again, until you run: ${undo}`,
        unretire: `${stem} (${category}) can be drawn again.`,
      }
    : {
        release: `${name} (${category}) is not drawn in the current round of its pool, so there is nothing to release.`,
        retire: `${stem} (${category}) is retired already.`,
        unretire: `${stem} (${category}) is not retired.`,
      }
  return [sentences[edit]]
}
