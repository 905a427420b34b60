import { messageOf, toAsciiJson } from '../base/text.js'
import { type Arrears, catchUp } from '../lifecycle/catch-up.js'
import { loadHostConfig } from '../lifecycle/host-config.js'
import { type Directory, readDirectory } from '../sessions/listing.js'
import { scanLogs } from '../sessions/logs.js'
import { toFolder } from '../sessions/places.js'
import type { CommandContext } from './context.js'
import { countNoun } from './wording.js'

/** One look through the stored sessions. It folds only those that are asked for, and so stays quick among thousands. */
export interface Search extends Omit<Arrears, 'unwritten'> {
  /** The unparsed text of each session's logs, by folder. */
  texts: ReadonlyMap<string, string>
  /** The folders whose logs have one of these words, in any case. */
  findFolders(words: readonly string[]): string[]
  /** These sessions, whole, and any that a host lists as running. */
  read(folders: readonly string[]): Promise<Directory>
  isRecording: boolean
}

/**
 * It includes what agents of command hooks have changed since those last read a transcript. With `live edits`, `texts`
 * has only that, for a caller that knows which stored sessions it wants.
 */
export async function openSearch(context: CommandContext, extent: 'all' | 'live edits' = 'all'): Promise<Search> {
  const { world, findReader } = context
  const faults = new Set<string>()
  const report = (error: unknown): unknown => faults.add(messageOf(error))
  const texts = new Map<string, string>()
  if (extent === 'all') await scanLogs(world, (folder, text) => texts.set(folder, text), report)
  const { settings } = await loadHostConfig(world, {})
  const { unwritten, unread, silent } = await catchUp(world, { findReader, settings })
  for (const event of unwritten) {
    const paths =
      event.type === 'edited' ? event.edits.map(({ path, movedFrom, at }) => ({ path, movedFrom, at })) : event
    texts.set(toFolder(event.log), `${texts.get(toFolder(event.log)) ?? ''}\n${toAsciiJson({ paths })}`)
  }
  return {
    texts,
    unread,
    silent,
    isRecording: settings.activity,
    findFolders(words) {
      // Logs escape what is not ASCII, so the case of such a letter is tried both ways.
      const forms = words.flatMap((word) => [word, word.toLowerCase(), word.toUpperCase()])
      const needles = new Set(forms.map((word) => toAsciiJson(word).slice(1, -1).replace(/\W/g, '\\$&')))
      const pattern = new RegExp([...needles].join('|'), 'i')
      return [...texts].flatMap(([folder, text]) => (pattern.test(text) ? folder : []))
    },
    async read(folders) {
      const { sessions, problems } = await readDirectory(world, { folders, unwritten })
      return { sessions, problems: [...new Set([...faults, ...problems])] }
    },
  }
}

/** Every session of the last 30 days, with its agents' latest edits. */
export async function readAllSessions(context: CommandContext): Promise<Directory> {
  const search = await openSearch(context)
  const { sessions, problems } = await search.read([...search.texts.keys()])
  return { sessions, problems: [...problems, ...describeUnread(search)] }
}

export function describeUnread({ unread }: Pick<Search, 'unread'>): string[] {
  if (unread.length === 0) return []
  return [`The latest edits of ${countNoun(unread.length, 'session')} cannot be read from here. The CLI can read them.`]
}

/** Gives a function that lists every value which one of these fields has in the text of logs. */
export function seekValues(...fields: string[]): (text: string) => string[] {
  const pattern = new RegExp(`"(?:${fields.join('|')})":"([^"\\\\]*(?:\\\\.[^"\\\\]*)*)"`, 'g')
  return (text) => {
    const values: string[] = []
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match[1] as string
      values.push(value.includes('\\') ? JSON.parse(`"${value}"`) : value)
    }
    return values
  }
}
