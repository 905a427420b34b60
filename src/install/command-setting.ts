import { isDeepStrictEqual } from 'node:util'
import type { Node } from 'jsonc-parser'
import { type HookEntry, isOurHook, listOurEntries } from './entries.js'
import type { FileEdit } from './installer.js'
import { findMember } from './nodes.js'
import { editHooks, holdsExactly } from './plan.js'
import { parseSettings, type SettingsFile } from './settings.js'
import { appendChild, detectLayout, readTree, removeChild, replaceValue } from './splice.js'
import { readExactText } from './text-file.js'

/** A top-level setting that holds one command, such as a status line. With no `hook`, ours is taken out. */
export interface CommandSetting {
  key: string
  hook?: HookEntry['hook']
}

/** As `planHookEdit`, with one such setting besides. A value of the user's own stays, and ours is then left out. */
export function planEditWithSetting(
  file: SettingsFile,
  wanted: readonly HookEntry[],
  setting: CommandSetting,
): FileEdit {
  const { key, hook } = setting
  const before = readExactText(file.path)
  const settings = parseSettings(before ?? '', file)
  const isOurs = isOurHook(settings[key])
  const isTheirs = key in settings && !isOurs
  const isRight = isTheirs || isDeepStrictEqual(settings[key], hook)
  if (isRight && holdsExactly(listOurEntries(settings), wanted)) return { path: file.path, before, after: before }

  if (isOurs && hook) {
    const text = editHooks(before, file, wanted) as string
    const ours = findMember(text, file, readTree(text), key, 'object') as Node
    return { path: file.path, before, after: isRight ? text : replaceValue(text, ours, hook, detectLayout(text)) }
  }

  // Ours goes out first and in last, so that the hooks find the file as they left it.
  const remove = (text: string): string =>
    removeChild(text, findMember(text, file, readTree(text), key, 'object')?.parent as Node)
  const text = editHooks(isOurs ? remove(before as string) : before, file, wanted)
  const isAdded = text !== undefined && hook && !isTheirs
  const after = isAdded ? appendChild(text, readTree(text) as Node, key, hook, detectLayout(text)) : text
  return { path: file.path, before, after }
}
