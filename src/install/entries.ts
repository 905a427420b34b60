import { asList, isObject, type JsonObject } from '../core/base/json.js'
import { readSettings, type SettingsFile } from './settings.js'

/** A hook is ours exactly when its command holds this. The original wrote it too, and its plugin yields to it. */
export const MARKER = 'named-subagents-autonamer'

/** One element of `hooks.<event>[].hooks[]`, with the matcher of its group. */
export interface HookEntry {
  event: string
  matcher?: string
  /** As it stands in the file: `{ type: 'command', command, timeout }` and whatever else the host takes. */
  hook: JsonObject & { command: string }
}

export interface InstalledEntry extends HookEntry {
  /** The indexes in `hooks.<event>[group].hooks[position]`. */
  group: number
  position: number
}

/** Our entries and the original's. Throws for a malformed file. */
export function readInstalledEntries(file: SettingsFile): InstalledEntry[] {
  return listOurEntries(readSettings(file))
}

export function listOurEntries({ hooks }: JsonObject): InstalledEntry[] {
  return Object.entries(isObject(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    asList(groups).flatMap((content, group) => {
      if (!isObject(content)) return []
      const matcher = typeof content.matcher === 'string' ? content.matcher : undefined
      return asList(content.hooks).flatMap((hook, position) =>
        isOurHook(hook) ? [{ event, matcher, hook, group, position }] : [],
      )
    }),
  )
}

export function isOurHook(hook: unknown): hook is HookEntry['hook'] {
  return isObject(hook) && typeof hook.command === 'string' && hook.command.includes(MARKER)
}
