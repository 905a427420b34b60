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
  /** A name that the config gives again and again, and that is free once its agent is done. */
  isPin: boolean
}

export type Identity = Pick<Nickname, 'handle' | 'theme' | 'bio'>

export interface IdentityOptions {
  withBio: boolean
  /** Whether to ask for a report that starts with the name. With `auto`, a form that the task fixes comes first. */
  asksForTag: 'auto' | 'always' | 'never'
}

export function writeIdentity({ handle, theme, bio }: Identity, { withBio, asksForTag }: IdentityOptions): string {
  const request = {
    auto: `Start your final report with the line [${handle}], unless the task fixes its form.`,
    always: askForTag(handle),
    never: '',
  }[asksForTag]
  const second = [request, withBio && bio && mentionNamesake(bio)].filter(Boolean).join(' ')
  return [introduce(handle, theme), second].filter(Boolean).join('\n')
}

/**
 * Puts the identity after the task: routers read a prompt's start, and siblings with one brief share it in the model's
 * cache.
 */
export function appendIdentity(prompt: string, identity: string): string {
  return `${prompt}\n\n${identity}`
}

const EMOJI = '(?:[\\u2190-\\u2bff\\ud83c-\\ud83e][\\u200d\\ufe0f\\u2190-\\u2bff\\ud83c-\\udfff]* )'
const LABEL = new RegExp(`^(${EMOJI})?([A-Za-z][\\w-]{0,63}) · `)
/** An identity of ours, before or after the task, with the blank line that parts the two. */
const IDENTITY =
  /(^|\n\n?)You are \*\*([\w-]+)\*\*.{0,400}parallel agents in this run\.(?:\n(?:Start your final|Your namesake).*)?(\n*)/g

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

export interface KnownNames {
  /** Whether this session has drawn the name, even for a dispatch that was then refused. */
  wasDrawnHere(handle: string): boolean
  /** Whether it is a name at all: `🔍 Review · speed` has the shape of a label too. */
  isNickname(handle: string): boolean
}

/**
 * Whether a dispatch already has a name, from `assign`, the library or the original. Models also copy the label and
 * identity of an earlier agent from their history. Leaving that would give two agents one name, so it is taken off.
 */
export function inspectDispatch(given: Dispatch, { wasDrawnHere, isNickname }: KnownNames): Inspection {
  const copiedLabel = parseLabel(given.description)
  const description = copiedLabel && wasDrawnHere(copiedLabel.handle) ? copiedLabel.task : given.description
  const dropCopy = (whole: string, before: string, handle: string, after: string): string => {
    if (!wasDrawnHere(handle)) return whole
    return before === '' ? '' : after
  }
  const prompt = given.prompt.includes(TASK_MARKER) ? given.prompt : given.prompt.replace(IDENTITY, dropCopy)

  const signedName = readSignedName(prompt)
  if (signedName) return { kind: 'named', name: signedName }
  const label = parseLabel(description)
  if (label?.emoji && isNickname(label.handle)) return { kind: 'named', name: label.handle }
  return { kind: 'unnamed', dispatch: { role: given.role, description, prompt } }
}

/** The name that an identity in the prompt gives, be it ours or the original's. */
export function readSignedName(prompt: string): string | undefined {
  const end = prompt.indexOf(SIGNATURE)
  const line = end < 0 ? '' : prompt.slice(Math.max(prompt.lastIndexOf('\n', end), end - 400, 0), end)
  return /\*\*([^*]{1,64})\*\*/.exec(line)?.[1]
}
