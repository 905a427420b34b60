import type { Session } from '../sessions/record.js'

export type RefusalCode =
  | 'usage'
  | 'invalid_title'
  | 'not_found'
  | 'ambiguous'
  | 'undeliverable'
  | 'unsupported'
  | 'no_tmux'
  | 'not_permitted'
  | 'title_taken'
  | 'unsafe'

/** A request that was understood and turned down. The code is for programs, the message for people and models. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly candidates: readonly Session[] = [],
  ) {
    super(message)
  }
}
