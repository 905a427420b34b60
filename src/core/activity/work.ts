export interface Tokens {
  /** All that the model read, from a cache or not. */
  input: number
  /** With its reasoning. */
  output: number
  /** The part of `input` that came from a cache. */
  cached: number
  /** It has spent more, and its host does not say how much. */
  isLowerBound?: boolean
}

/** What a host can tell of an agent's work. Each is a total so far, and whatever is absent is unknown. */
export interface Work {
  model?: string
  tokens?: Tokens
  costUsd?: number
  /** Where it works, if not in its session's project. */
  folder?: string
}

/** What a running agent is about at one moment. Whatever is absent is unknown. */
export interface Progress {
  /** The tool that it is in. `detail`, such as the command, is shown and never stored. */
  doing?: { tool: string; since: number; detail?: string }
  /** How many of its latest tool calls have failed, with no success between. */
  failuresInARow?: number
  lastActiveAt?: number
  /** It has ended its turn to wait for a command or an agent of its own, and will go on by itself. */
  isAwaitingOwnWork?: boolean
}

/** A question that the person has not answered. */
export interface Wait {
  /** A permission where a tool is given, and otherwise a question. */
  kind?: 'permission' | 'question' | 'plan' | 'form'
  /** The tool that needs their permission. */
  tool?: string
  since: number
  tmux?: string
  /** Its host does not let us know whether a person is being asked now. It is shown as "may be waiting". */
  isUncertain?: boolean
}

/** How a run of an agent ended. */
export interface Ending {
  state: 'completed' | 'failed' | 'stopped'
  /** When it ended, if not just now. */
  at?: number
  /** The host's reason for a failure. */
  failure?: string
  /** What cut it off, as a noun: "turn limit". Its state is then `failed`. */
  limit?: string
}

/** Stands in for an agent's key and id where the session's main agent is meant. No host gives an agent this one. */
export const MAIN = 'main'

export function asCount(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined
}

export function addTokens(one: Tokens | undefined, other: Tokens): Tokens {
  if (!one) return other
  const sum = { input: one.input + other.input, output: one.output + other.output, cached: one.cached + other.cached }
  return one.isLowerBound || other.isLowerBound ? { ...sum, isLowerBound: true } : sum
}

/** The tokens, marked as a lower bound where some of the spending was not counted. */
export function markLowerBound(tokens: Tokens | undefined, isIncomplete: boolean | undefined): Tokens | undefined {
  return tokens && isIncomplete ? { ...tokens, isLowerBound: true } : tokens
}

export function subtractTokens(one: Tokens, other: Tokens): Tokens {
  return { input: one.input - other.input, output: one.output - other.output, cached: one.cached - other.cached }
}
