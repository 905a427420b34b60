import fs from 'node:fs'
import type { Environment } from '../../core/base/environment.js'
import { readTmuxPane } from '../../core/base/environment.js'
import type { ProcessMark } from '../../core/base/machine.js'
import type { SessionFacts } from '../../core/sessions/record.js'
import { nodeMachine } from '../../node/machine.js'
import type { SoughtSession } from '../host.js'

export interface Pane {
  id: string
  command: string
  title: string
}

const PATIENCE_MS = 2000

/** `name | project`, behind a spinner or `[ ! ] Action Required |`. A new thread has no name. */
const TITLE = /^(?:[\u2800-\u28ff] |(\[ . \] Action Required) \| )?(?:(.+) \| )?(.+)$/

/** A hook's own pane counts only where Codex reads a terminal, and so is no daemon. Only Linux tells us that. */
export function findOwnPane(
  env: Environment,
  host: ProcessMark | undefined,
): Pick<SessionFacts, 'tmux' | 'tmuxSocket'> {
  try {
    const isInTerminal = fs.readlinkSync(`/proc/${host?.pid}/fd/0`).startsWith('/dev/pts/')
    return isInTerminal ? readTmuxPane(env) : {}
  } catch {
    return {}
  }
}

/**
 * The pane that shows a session, on the caller's tmux server. Hooks cannot tell: they run in a daemon that all terminals
 * share, with the environment of the first. But each terminal has its thread's name in its title.
 */
export async function findPane(session: SoughtSession): Promise<string | undefined> {
  const format = '#{pane_id}\t#{pane_current_command}\t#{pane_title}'
  const listed = await nodeMachine().run(['tmux', '-u', 'list-panes', '-a', '-F', format], { patienceMs: PATIENCE_MS })
  const panes = (listed?.stdout.split('\n') ?? []).map((line): Pane => {
    const [id = '', command = '', title = ''] = line.split('\t')
    return { id, command, title }
  })
  return choosePane(panes, session)
}

/** The one pane whose title fits a session. Nothing where several do: a wrong pane is worse than none. */
export function choosePane(
  panes: readonly Pane[],
  { title: name, project, isWaiting }: SoughtSession,
): string | undefined {
  const fitting = panes.filter(({ command, title }) => {
    const [, , shown, folder = ''] = TITLE.exec(title) ?? []
    const hasName = name && shown ? isShownAs(name, shown) : !name && !shown && isWaiting && isAsking(title)
    return hasName && /^(?:codex|node|bun)/.test(command) && project.split('/').some((part) => isShownAs(part, folder))
  })
  const left = fitting.length > 1 && isWaiting ? fitting.filter(({ title }) => isAsking(title)) : fitting
  return left.length === 1 ? left[0]?.id : undefined
}

function isAsking(title: string): boolean {
  return TITLE.exec(title)?.[1] !== undefined
}

/** Codex cuts what is long, and ends it with three dots. */
function isShownAs(text: string, shown: string): boolean {
  return text === shown || (shown.endsWith('...') && text.startsWith(shown.slice(0, -3)))
}
