import { type Format, readDocument, updateDocument } from '../base/document.js'
import type { JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { RECORD_LIFE_MS } from '../sessions/expiry.js'
import { hasStrings, type SessionKey } from '../sessions/record.js'
import type { Checkout } from './checkout.js'

/**
 * `edits/` says which agents changed which files, so that finding a file's editors does not mean reading every agent's
 * activity. It is a row of numbered pages, of which only the last grows.
 */

/** The files that one run of an agent began to change in one checkout. */
export interface IndexEntry extends Pick<Checkout, 'root' | 'repository'> {
  session: SessionKey
  agentId: string
  /** Each path from the root, with the time of the run's first change to it. */
  files: [relative: string, since: number][]
}

const PAGE_FORMAT: Format<{ entries: IndexEntry[] }> = {
  what: 'page of the index of edits',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & { entries: IndexEntry[] } =>
    Array.isArray(value.entries) &&
    value.entries.every(
      (entry) =>
        hasStrings(entry, ['root', 'agentId']) &&
        hasStrings(entry.session, ['host', 'id']) &&
        Array.isArray(entry.files) &&
        entry.files.every((file: unknown[]) => typeof file?.[0] === 'string'),
    ),
}

const FILES_A_PAGE = 1000
const PATIENCE_MS = 2000

/** Gives the latest entries that were there before, enough to hold those of the agents that still run. */
export async function addToEditIndex(machine: Machine, added: readonly IndexEntry[]): Promise<IndexEntry[]> {
  const last = (await listPages(machine))[0] ?? 1
  const earlier: IndexEntry[] = await readPage(machine, last - 1).catch((): IndexEntry[] => [])
  const append = (
    page: { entries: IndexEntry[] } = { entries: [] },
  ): { content?: typeof page; result: IndexEntry[] | 'full' } => {
    const isFull = page.entries.reduce((sum, { files }) => sum + files.length, 0) >= FILES_A_PAGE
    if (isFull) return { result: 'full' }
    return { content: { entries: [...page.entries.filter(isRecent), ...added] }, result: page.entries }
  }
  for (let page = last; ; page++) {
    const before = await updateDocument(machine.disk, pagePath(machine, page), PAGE_FORMAT, append, PATIENCE_MS)
    if (before !== 'full') return [...earlier, ...before]
    earlier.push(...(await readPage(machine, page)))
  }
}

/** The entries page by page, the newest first. A page that lacks `word`, in any case, is not even parsed. */
export async function* readEditIndex(
  machine: Machine,
  word: string,
  report: (fault: unknown) => void,
): AsyncGenerator<IndexEntry[]> {
  const sought = JSON.stringify(word.toLowerCase()).slice(1, -1)
  for (const page of await listPages(machine)) {
    try {
      const text = await machine.disk.read(pagePath(machine, page))
      if (text?.toLowerCase().includes(sought)) yield await readPage(machine, page)
    } catch (error) {
      report(error)
    }
  }
}

export async function expireEditIndex(machine: Machine, before: number): Promise<void> {
  for (const path of (await listPages(machine)).map((page) => pagePath(machine, page))) {
    if (((await machine.disk.modifiedAt(path)) ?? before) < before) await machine.disk.remove(path)
  }
}

function isRecent({ files }: IndexEntry): boolean {
  return files.some(([, since]) => Date.now() - since < RECORD_LIFE_MS)
}

async function readPage(machine: Machine, page: number): Promise<IndexEntry[]> {
  return (await readDocument(machine.disk, pagePath(machine, page), PAGE_FORMAT))?.entries ?? []
}

/** The newest first. */
async function listPages({ disk, paths }: Machine): Promise<number[]> {
  const names = (await disk.list(`${paths.state}/edits`)).filter((name) => /^\d+\.json$/.test(name))
  return names.map((name) => Number.parseInt(name, 10)).sort((one, other) => other - one)
}

function pagePath({ paths }: Machine, page: number): string {
  return `${paths.state}/edits/${page}.json`
}
