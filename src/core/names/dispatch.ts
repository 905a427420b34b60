import { askForTag, introduce, mentionNamesake, SIGNATURE, TASK_MARKER } from './identity.js'

/** A request to start an agent, in the terms that all hosts share. Parts that a host lacks are empty. */
export interface Dispatch {
  role: string
  description: string
  prompt: string
}

/** A drawn name, with all that a host shows of it. Plain data, so that a hook can store it. */
export interface Nickname {
  /** What hosts show and address: `Magellan-2`. */
  handle: string
  /** What the ledger knows: `Magellan·2`. */
  display: string
  category: string
  theme: string
  emoji: string
  bio: string
  isPin: boolean
}

export interface IdentityOptions {
  withBio: boolean
  /** False where a program, not a model, reads the agent's answer. */
  asksForTag?: boolean
}

export function writeIdentity({ handle, theme, bio }: Nickname, options: IdentityOptions): string {
  const { withBio, asksForTag = true } = options
  const second = [asksForTag && askForTag(handle), withBio && bio && mentionNamesake(bio)].filter(Boolean).join(' ')
  return [introduce(handle, theme), second].filter(Boolean).join('\n')
}

export function prependIdentity(nickname: Nickname, prompt: string, options: IdentityOptions): string {
  return `${writeIdentity(nickname, options)}\n\n${prompt}`
}

const EMOJI = '(?:[\\u2190-\\u2bff\\ud83c-\\ud83e][\\u200d\\ufe0f\\u2190-\\u2bff\\ud83c-\\udfff]* )'
const LABEL = new RegExp(`^(${EMOJI})?([A-Za-z][\\w-]{0,63}) · `)
const IDENTITY =
  /^You are \*\*([\w-]+)\*\*.*parallel agents in this run\.(?:\n(?:Start your final|Your namesake).*)?\n*/

export interface Label {
  emoji: string
  handle: string
  task: string
}

/** Takes `🧭 Hudson · task` apart. */
export function parseLabel(description: string): Label | undefined {
  const match = LABEL.exec(description)
  if (!match) return undefined
  return { emoji: (match[1] ?? '').trim(), handle: match[2] as string, task: description.slice(match[0].length) }
}

export type Inspection = { kind: 'named'; name: string } | { kind: 'unnamed'; dispatch: Dispatch }

/**
 * Whether a dispatch already has a name, from `assign`, the library or the original. Models also copy the label and
 * identity of an earlier agent from their history. Leaving that would give two agents one name, so it is taken off.
 */
export function inspectDispatch(given: Dispatch, wasDrawnHere: (handle: string) => boolean): Inspection {
  let { description, prompt } = given
  const copiedLabel = parseLabel(description)
  if (copiedLabel && wasDrawnHere(copiedLabel.handle)) description = copiedLabel.task
  const identity = IDENTITY.exec(prompt)
  if (identity && wasDrawnHere(identity[1] as string) && !prompt.includes(TASK_MARKER)) {
    prompt = prompt.slice(identity[0].length)
  }

  const signed = prompt.indexOf(SIGNATURE)
  const signedLine = signed < 0 ? '' : prompt.slice(Math.max(prompt.lastIndexOf('\n', signed), signed - 400, 0), signed)
  const signedName = /\*\*([^*]{1,64})\*\*/.exec(signedLine)?.[1]
  if (signedName) return { kind: 'named', name: signedName }
  const label = parseLabel(description)
  if (label?.emoji) return { kind: 'named', name: label.handle }
  return { kind: 'unnamed', dispatch: { role: given.role, description, prompt } }
}
