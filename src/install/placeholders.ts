/**
 * A host may remember the user's approval of a hook by the hook's place in its file. Taking ours out from in front of
 * one would then switch it off, so something inert keeps our place, and a later install takes that place again.
 */
import { asList, isObject, type JsonObject } from '../core/base/json.js'
import { type HookEntry, isOurHook, listOurEntries } from './entries.js'
import type { FileEdit } from './installer.js'
import { findNodes } from './nodes.js'
import { parseSettings, type SettingsFile } from './settings.js'
import { detectLayout, replaceValue } from './splice.js'

/** Without our marker, as a placeholder is no hook of ours. */
const LABEL = 'named-subagents-placeholder'

const EMPTY_GROUP = { matcher: LABEL, hooks: [] }

/** Within a group only a hook can keep a place. An empty command would draw a warning at every start. */
const IDLE_HOOK = { type: 'command', command: `exit 0 # ${LABEL}` }

export function isTheirHook(hook: unknown): boolean {
  return !isOurHook(hook) && !isIdleHook(hook)
}

/** Replaces each hook or group of ours that a hook of someone else's follows. The rest can then simply go. */
export function leavePlaceholders(before: string, file: SettingsFile): string {
  const settings = parseSettings(before, file)
  const layout = detectLayout(before)
  // Last first, as a group is replaced whole at its first hook.
  return listOurEntries(settings).reduceRight((text, entry) => {
    const groups = listGroups(settings, entry.event).map(listHooks)
    const siblings = groups[entry.group] as unknown[]
    const { group, hook } = findNodes(text, file, entry)
    const holdsHookInPlace = siblings.slice(entry.position).some(isTheirHook)
    if (holdsHookInPlace) return replaceValue(text, hook, IDLE_HOOK, layout)
    const standsForGroup = entry.position === 0 && siblings.every(isOurHook)
    const holdsGroupInPlace = standsForGroup && groups.slice(entry.group).flat().some(isTheirHook)
    return holdsGroupInPlace ? replaceValue(text, group, EMPTY_GROUP, layout) : text
  }, before)
}

/** Puts entries in the places that were kept. */
export function fillPlaceholders(
  before: string,
  file: SettingsFile,
  wanted: readonly HookEntry[],
): { text: string; unplaced: HookEntry[] } {
  let text = before
  const unplaced: HookEntry[] = []
  for (const entry of wanted) {
    const filled = fillPlaceholder(text, file, entry)
    if (filled) text = filled
    else unplaced.push(entry)
  }
  return { text, unplaced }
}

/** What the user should know of an edit that leaves placeholders. */
export function describePlaceholders({ path, before, after = '' }: FileEdit, host: string): string[] {
  if (after === before || !after.includes(LABEL)) return []
  return [
    `${host} approves a hook by its place in ${path}, so entries marked "${LABEL}" keep your other hooks where they were. They do nothing. If you delete one, approve the hooks after it again.`,
    ...(after.includes(IDLE_HOOK.command)
      ? [`${host} will ask you to review \`${IDLE_HOOK.command}\`. It keeps its place whatever you answer.`]
      : []),
  ]
}

function fillPlaceholder(text: string, file: SettingsFile, { event, matcher, hook }: HookEntry): string | undefined {
  const layout = detectLayout(text)
  for (const [group, content] of listGroups(parseSettings(text, file), event).entries()) {
    if (!isObject(content)) continue
    const hooks = listHooks(content)
    const position = hooks.findIndex(isIdleHook)
    if (content.matcher === LABEL && hooks.length === 0) {
      return replaceValue(
        text,
        findNodes(text, file, { event, group, position }).group,
        { matcher, hooks: [hook] },
        layout,
      )
    }
    if (content.matcher === matcher && position >= 0) {
      return replaceValue(text, findNodes(text, file, { event, group, position }).hook, hook, layout)
    }
  }
  return undefined
}

function isIdleHook(hook: unknown): boolean {
  return isObject(hook) && hook.command === IDLE_HOOK.command
}

function listGroups({ hooks }: JsonObject, event: string): unknown[] {
  return asList(isObject(hooks) && hooks[event])
}

function listHooks(group: unknown): unknown[] {
  return asList(isObject(group) && group.hooks)
}
