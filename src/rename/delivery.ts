import { readClaudeEntry } from '../directory/claude-registry.js'
import { describeSession } from '../directory/select.js'
import type { Session } from '../directory/sessions.js'
import { readSession } from '../directory/store.js'
import type { Machine } from '../io/machine.js'
import { postTitle } from './inbox.js'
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

/** Leaves the title for our plugin or hooks in that session, and waits a moment to see it applied. */
export async function deliverByInbox(machine: Machine, target: Session, title: string): Promise<Delivery> {
  const { host, route, status } = target
  const what = `The ${describeSession(target)}`
  if (host === 'gemini')
    throw new Refusal('unsupported', 'Renaming is unsupported in Gemini CLI, whose sessions have no titles.')
  if (!target.isLive) throw new Refusal('undeliverable', `${what} is not running. Resume it first.`)
  if (host === 'claude' && route !== 'plugin' && !(await hasTitleHook(machine, target))) {
    const remedy = 'Install the plugin, run `named-subagents hook install`, or if it runs in tmux add --via tmux.'
    throw new Refusal('undeliverable', `${what} has neither our plugin nor our hooks. ${remedy}`)
  }

  await postTitle(machine, target, { title, replaces: target.title, at: Date.now() })
  const queued = (when: string): Delivery => ({ status: 'queued', note: `The title will be applied ${when}.` })
  if (route !== 'plugin')
    return queued(host === 'codex' ? "when the session's next turn ends" : "at the session's next prompt")
  const deadline = Date.now() + (status === 'busy' || status === 'waiting' ? 0 : PATIENCE_MS)
  for (; Date.now() < deadline; await machine.disk.sleep(POLL_MS)) {
    if ((await readTitle(machine, target)) === title) return APPLIED
  }
  return queued(
    host === 'claude'
      ? "when the session's turn ends, or if it is headless at its next prompt or exit"
      : 'when the session next responds',
  )
}

/** What the host says that the title is now. */
export async function readTitle(machine: Machine, session: Session): Promise<string | undefined> {
  const isClaude = session.host === 'claude'
  return (
    isClaude ? await readClaudeEntry(machine, `${session.process?.pid}.json`) : await readSession(machine, session)
  )?.title
}

async function hasTitleHook({ disk, paths }: Machine, { project, route }: Session): Promise<boolean> {
  const files = [`${paths.claudeConfig}/settings`, `${project}/.claude/settings`, `${project}/.claude/settings.local`]
  const texts = await Promise.all(
    files.map(async (file) => disk.read(`${file}.json`)).map((text) => text.catch(() => '')),
  )
  return route === 'hooks' || texts.some((text) => text?.includes(TITLE_HOOK))
}
