import { toNativePath } from './paths.js'

export type Environment = Readonly<Record<string, string | undefined>>

/** Where our files are. */
export interface Paths {
  home: string
  state: string
  ledger: string
  /** What command hooks remember between events. */
  queue: string
  /** One folder a session. */
  sessions: string
  /** A marker for each log that may still be open. */
  open: string
  claims: string
  permissions: string
  approvals: string
  audit: string
  /** The file that NAMED_SUBAGENTS_CONFIG names. */
  namedConfig: string | undefined
  /** The user's own config, where `init` writes it, then where it may lie from before XDG_CONFIG_HOME was set. */
  userConfigs: [string, ...string[]]
}

/** For code that cannot ask Node. Every Windows process has this variable, and WSL does not pass it on. */
export function isWindows(env: Environment): boolean {
  return Boolean(env.SystemRoot)
}

export function locatePaths(env: Environment, home: string): Paths {
  const state = toNativePath(`${env.XDG_STATE_HOME || `${home}/.local/state`}/named-subagents`)
  const inState = (name: string): string => toNativePath(`${state}/${name}`)
  const configIn = (folder: string): string => toNativePath(`${folder}/named-subagents/config.json`)
  const homeConfig = configIn(`${home}/.config`)
  return {
    home,
    state,
    ledger: env.NAMED_SUBAGENTS_LEDGER || inState('hook-ledger.json'),
    queue: env.NAMED_SUBAGENTS_QUEUE_DIR || inState('queue'),
    sessions: inState('sessions'),
    open: inState('open'),
    claims: inState('claims.json'),
    permissions: inState('permissions.json'),
    approvals: inState('approvals.json'),
    audit: inState('audit'),
    namedConfig: env.NAMED_SUBAGENTS_CONFIG || undefined,
    userConfigs: env.XDG_CONFIG_HOME ? [configIn(env.XDG_CONFIG_HOME), homeConfig] : [homeConfig],
  }
}

export function isSwitchedOn(value: string | undefined): boolean {
  return !['', '0', 'false', 'no', 'off'].includes((value ?? '').trim().toLowerCase())
}

/** The tmux pane that a process runs in, and the socket of that tmux server. */
export function readTmuxPane(env: Environment): { tmux?: string; tmuxSocket?: string } {
  return { tmux: env.TMUX_PANE, tmuxSocket: env.TMUX?.split(',')[0] }
}
