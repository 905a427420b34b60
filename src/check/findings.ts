import { messageOf, stripUnprintable } from '../core/base/text.js'
import type { NamedPlace } from '../core/names/repeats.js'
import { type FoundFile, MAX_FOLDER_DEPTH, MAX_FOLDER_ENTRIES, type Obstacle } from '../node/walk.js'
import { toPrintablePath } from './places.js'

export interface Definition extends NamedPlace {
  /** Its host refuses it. It is compared all the same, since mending it would bring the repeat. */
  isRefused?: boolean
  /** A name that the host may give it instead, where we cannot tell which. */
  otherName?: string
  /** What the host stores it under, where that is not its name. */
  key?: string
  /** It replaces a namesake of its own kind whole, even in a host that merges. */
  isWhole?: boolean
}

/** A folder, plugin or team file, as the summary lists it. */
export interface Origin {
  path: string
  /** Such as "CrewAI team". */
  kind: string
}

export interface PassedOver {
  path: string
  /** Such as "not a team". */
  reason: string
}

/** What one file, or one obstacle on the way to files, yields. */
export interface Findings {
  path?: string
  /** The file's identity. */
  source?: string
  /** The identities of the configs and manifests that point to the file. */
  via?: readonly string[]
  origin?: Origin
  agents?: Definition[]
  passedOver?: PassedOver
  notes?: string[]
  problems?: string[]
}

/** Whatever `read` throws becomes the file's problem. */
export function examineFile(file: FoundFile, read: () => Findings): Findings {
  try {
    return { ...read(), path: file.path, source: file.identity }
  } catch (error) {
    return { problems: [describeFailure(file.path, error)], source: file.identity }
  }
}

export function describeObstacle(obstacle: Obstacle): Findings {
  const path = toPrintablePath(obstacle.path)
  switch (obstacle.type) {
    case 'dead end':
      return { notes: [`${path} is a broken link or no regular file, so it was passed over.`] }
    case 'too deep':
      return { problems: [`${path} lies deeper than the limit of ${MAX_FOLDER_DEPTH} folders.`] }
    case 'too many':
      return { problems: [`${path} holds more than the limit of ${MAX_FOLDER_ENTRIES} files and folders.`] }
    case 'error':
      return { problems: [describeFailure(obstacle.path, obstacle.error)] }
  }
}

export function describeFailure(path: string, error: unknown): string {
  const systemCause = /^E[A-Z]+: ([^,]+),/.exec(messageOf(error))?.[1]
  if (systemCause) return `${toPrintablePath(path)} cannot be read: ${systemCause}.`
  return stripUnprintable(messageOf(error).replace(path, () => toPrintablePath(path)))
}

export function passOver(path: string, reason: string): Findings {
  return { passedOver: { path, reason } }
}

/** `fault` is a clause to follow the agent's place. */
export function refuse(agent: Definition, fault: string, hostTitle: string): Findings {
  return {
    agents: [{ ...agent, isRefused: true }],
    notes: [`${agent.place} ${fault}, so ${hostTitle} does not load it.`],
  }
}

/** The findings of one file's agents, as one. */
export function joinFindings(parts: readonly Findings[]): Findings {
  return { agents: parts.flatMap(({ agents = [] }) => agents), notes: parts.flatMap(({ notes = [] }) => notes) }
}

export function setOrigin(findings: readonly Findings[], origin: Origin): Findings[] {
  return findings.map((file) => ({ origin, ...file }))
}
