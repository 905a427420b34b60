import { isDeepStrictEqual } from 'node:util'
import type { Node } from 'jsonc-parser'
import { isObject, type JsonObject } from '../core/base/json.js'
import { type HookEntry, type InstalledEntry, listOurEntries } from './entries.js'
import type { FileEdit } from './installer.js'
import { findMember, findNodes } from './nodes.js'
import { fillPlaceholders, isTheirHook, leavePlaceholders } from './placeholders.js'
import { parseSettings, type SettingsFile } from './settings.js'
import { appendChild, detectLayout, endOf, isAlone, readTree, removeChild, replaceValue } from './splice.js'
import { readExactText } from './text-file.js'
import { addTraces, hasTrace, readTraces, removeTraces, type Trace } from './traces.js'

/**
 * The edit that leaves exactly these entries of ours in a settings file; none uninstalls. Every other byte stays.
 * `after` equals `before` when there is nothing to do. A command may gain a trailing comment: see `Trace`.
 */
export function planHookEdit(file: SettingsFile, wanted: readonly HookEntry[]): FileEdit {
  const before = readExactText(file.path)
  return { path: file.path, before, after: editHooks(before, file, wanted) }
}

export function editHooks(
  before: string | undefined,
  file: SettingsFile,
  wanted: readonly HookEntry[],
): string | undefined {
  const settings = parseSettings(before ?? '', file)
  if (holdsExactly(listOurEntries(settings), wanted)) return before
  const after = replaceEntries(before, file, wanted)
  const edited = parseSettings(after ?? '', file)
  const keepsTheirs = isDeepStrictEqual(theirPart(edited, file), theirPart(settings, file))
  if (keepsTheirs && holdsExactly(listOurEntries(edited), wanted)) return after
  throw new Error(`${file.path} cannot be edited without changing other settings. It was left as it is.`)
}

export function holdsExactly(installed: readonly HookEntry[], wanted: readonly HookEntry[]): boolean {
  // Hosts reorder keys when they save their settings.
  const describe = ({ event, matcher, hook }: HookEntry): string =>
    JSON.stringify([event, matcher, JSON.stringify(removeTraces(hook), Object.keys(hook).sort())])
  return isDeepStrictEqual(installed.map(describe).sort(), wanted.map(describe).sort())
}

function replaceEntries(
  before: string | undefined,
  file: SettingsFile,
  wanted: readonly HookEntry[],
): string | undefined {
  const updated = before && updateInPlace(before, file, wanted)
  if (updated) return addEntries(updated.text, file, updated.unplaced)
  if (!before || !file.keepsPlaces) return addEntries(before && removeEntries(before, file), file, wanted)
  const emptied = removeEntries(leavePlaceholders(before, file), file)
  if (!emptied) return addEntries(emptied, file, wanted)
  const { text, unplaced } = fillPlaceholders(emptied, file, wanted)
  return addEntries(text, file, unplaced)
}

/** Keeps each hook's place among the user's, where every installed one has a successor for its event and matcher. */
function updateInPlace(
  before: string,
  file: SettingsFile,
  wanted: readonly HookEntry[],
): { text: string; unplaced: HookEntry[] } | undefined {
  const installed = listOurEntries(parseSettings(before, file))
  const layout = detectLayout(before)
  const unplaced = [...wanted]
  let text = before
  for (const entry of installed) {
    const index = unplaced.findIndex(({ event, matcher }) => event === entry.event && matcher === entry.matcher)
    const [successor] = index < 0 ? [] : unplaced.splice(index, 1)
    if (!successor) return undefined
    if (holdsExactly([entry], [successor])) continue
    text = replaceValue(text, findNodes(text, file, entry).hook, addTraces(successor.hook, readTraces(entry)), layout)
  }
  return installed.length > 0 ? { text, unplaced } : undefined
}

function removeEntries(before: string, file: SettingsFile): string | undefined {
  const installed = listOurEntries(parseSettings(before, file))
  // Last first, which keeps the indexes of the others.
  const text = installed.reduceRight(
    (text, entry) => removeChild(text, findRemovable(text, file, entry, installed)),
    before,
  )
  const root = readTree(text)
  if (!root || text.slice(root.offset + 1, endOf(root) - 1).trim() !== '') return text
  const rest = text.slice(0, root.offset) + text.slice(endOf(root))
  if (hasTrace(installed, 'no-file') && rest.trim() === '') return undefined
  return hasTrace(installed, 'blank-file') ? rest : text
}

/** The entry's hook, or the outermost thing that is there for its sake alone. */
function findRemovable(text: string, file: SettingsFile, entry: InstalledEntry, all: readonly HookEntry[]): Node {
  const { hooks, list, group, hook } = findNodes(text, file, entry)
  if (!isAlone(text, hook)) return hook
  const sameEvent = all.filter(({ event }) => event === entry.event)
  if (!isAlone(text, group) || hasTrace(sameEvent, 'empty-list')) return group
  const member = list.parent as Node
  return !isAlone(text, member) || hasTrace(all, 'empty-hooks') ? member : (hooks.parent as Node)
}

function addEntries(before: string | undefined, file: SettingsFile, wanted: readonly HookEntry[]): string | undefined {
  if (wanted.length === 0) return before
  const layout = detectLayout(before ?? '')
  let text = before ?? '{}\n'
  let traces: Trace[] = before === undefined ? ['no-file'] : []
  if (!readTree(text)) [text, traces] = [text.replace(/^\ufeff?/, '$&{}'), ['blank-file']]
  for (const { event, matcher, hook } of wanted) {
    const root = readTree(text) as Node
    const hooks = findMember(text, file, root, 'hooks', 'object')
    const list = findMember(text, file, hooks, event, 'array')
    if (hooks?.children?.length === 0) traces.push('empty-hooks')
    if (list?.children?.length === 0) traces.push('empty-list')
    const group = { matcher, hooks: [addTraces(hook, traces.splice(0))] }
    if (list) text = appendChild(text, list, undefined, group, layout)
    else if (hooks) text = appendChild(text, hooks, event, [group], layout)
    else text = appendChild(text, root, 'hooks', { [event]: [group] }, layout)
  }
  return text
}

/** The settings without our hooks, and without the empty containers that come and go with them. */
function theirPart({ hooks = {}, ...rest }: JsonObject, { keepsPlaces }: SettingsFile): unknown {
  const keepTheirs = (group: unknown, index: number): unknown[] => {
    if (!isObject(group) || !Array.isArray(group.hooks)) return [group]
    const theirs = group.hooks.flatMap((hook, position) =>
      isTheirHook(hook) ? [{ hook, place: keepsPlaces && [index, position] }] : [],
    )
    return theirs.length > 0 ? [{ ...group, hooks: theirs }] : []
  }
  const events = Object.entries(hooks as JsonObject).flatMap(([event, groups]) => {
    const theirs = Array.isArray(groups) ? groups.flatMap(keepTheirs) : [groups]
    return theirs.length > 0 ? [[event, theirs]] : []
  })
  return [rest, Object.fromEntries(events)]
}
