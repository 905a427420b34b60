import { readClaudeEntry } from '../../hosts/claude/registry.js'
import type { Machine } from '../base/machine.js'
import { postTitle } from '../sessions/inbox.js'
import type { Session } from '../sessions/listing.js'
import { describeSession } from '../sessions/select.js'
import { readSession } from '../sessions/store.js'
import { Refusal } from './refusal.js'

export interface Delivery {
  status: 'applied' | 'queued'
  note: string
}

/** Gets a valid title to a session, or throws a Refusal. */
export type Deliver = (target: Session, title: string) => Promise<Delivery>

export const APPLIED: Delivery = { status: 'applied', note: 'The session has its new title.' }

const PATIENCE_MS = 2000
const POLL_MS = 50

/** Only the entry that applies titles calls this step of hooks/front.sh. */
const TITLE_HOOK = 'named_subagents_front prompt'
const HOOKS_SWITCH = /"disableAllHooks"\s*:\s*(?:true|false)/g

/** Leaves the title for our plugin or hooks in that session, and waits a moment to see it applied. */
export async function deliverByInbox(machine: Machine, target: Session, title: string): Promise<Delivery> {
  const { host, route, status } = target
  await refuseUnreachable(machine, target)
  await postTitle(machine, target, { title, replaces: target.title, at: Date.now() })
  const isWatched = route === 'plugin' && status !== 'busy' && status !== 'waiting'
  for (
    const deadline = Date.now() + PATIENCE_MS;
    isWatched && Date.now() < deadline;
    await machine.disk.sleep(POLL_MS)
  ) {
    if ((await readTitle(machine, target)) === title) return APPLIED
  }
  const atTurnEnd = host === 'codex' || (host === 'claude' && route === 'plugin' && !isWatched)
  const when = atTurnEnd ? "when the session's turn ends, or else with its next one" : "at the session's next prompt"
  return { status: 'queued', note: `The title will be applied ${when}.` }
}

/** What the host says that the title is now. */
export async function readTitle(machine: Machine, session: Session): Promise<string | undefined> {
  if (session.host !== 'claude') return (await readSession(machine, session))?.title
  return (await readClaudeEntry(machine, `${session.process?.pid}.json`, session.registry))?.title
}

async function refuseUnreachable(machine: Machine, target: Session): Promise<void> {
  const { host, route, isLive } = target
  const what = `The ${describeSession(target)}`
  if (host === 'gemini')
    throw new Refusal('unsupported', 'Renaming is unsupported in Gemini CLI, whose sessions have no titles.')
  if (!isLive) throw new Refusal('undeliverable', `${what} is not running. Resume it first.`)
  if (host !== 'claude' || route === 'plugin') return
  const settings = await readClaudeSettings(machine, target)
  const isOff = settings.match(HOOKS_SWITCH)?.at(-1)?.endsWith('true')
  if (!isOff && (route === 'hooks' || settings.includes(TITLE_HOOK))) return
  const cause = isOff
    ? 'runs no hooks, as its settings have disableAllHooks. Remove that'
    : 'has neither our plugin nor our hooks. Install the plugin, run `named-subagents hook install`'
  throw new Refusal('undeliverable', `${what} ${cause}, or if it runs in tmux add --via tmux.`)
}

/** The text of all its settings files, the strongest last. */
async function readClaudeSettings({ disk, paths }: Machine, { project, registry }: Session): Promise<string> {
  const own = registry && registry !== paths.claudeSessions ? `${registry}/..` : paths.claudeConfig
  const files = [`${own}/settings.json`, `${project}/.claude/settings.json`, `${project}/.claude/settings.local.json`]
  const read = async (file: string): Promise<string | undefined> => disk.read(file)
  return (await Promise.all(files.map((file) => read(file).catch(() => '')))).join('\n')
}
