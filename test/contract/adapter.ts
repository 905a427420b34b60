import { join } from 'node:path'
import type { ProcessMark } from '../../src/core/base/machine.js'
import type { World } from '../../src/core/sessions/profile.js'
import type { Sandbox } from '../rig/sandbox.js'

export interface Task {
  description: string
  prompt: string
  /** The agent that dispatches it, unless the main thread does. */
  parent?: PlayedAgent
}

/** A dispatch as the host has it once our code is done with it. */
export interface Dispatched {
  description: string
  prompt: string
}

export interface PlayedAgent extends Dispatched {
  id: string
  /** All that it was told, by any channel. */
  heard: string
  /** The name that it was told. */
  name: string | undefined
}

/** One process of a host, with one session. Each method sends the events that the real program sends for it. */
export interface PlayedHost extends Partial<PlayedWork> {
  /** A call that starts an agent. */
  dispatch(task: Task): Promise<PlayedAgent>
  /** A call that is refused after we have seen it, and the end of that turn. */
  refuse(task: Task): Promise<Dispatched>
  /** Gives the report as the parent gets it, and all else that the parent is told with it. */
  finish(agent: PlayedAgent, report: string): Promise<{ report: string; aside: string }>
  fail(agent: PlayedAgent): Promise<unknown>
  /** The person stops it, and types the next prompt. */
  interrupt(agent: PlayedAgent): Promise<unknown>
  resume?(agent: PlayedAgent): Promise<unknown>
  /** Where agents run on through `/clear`. */
  clear?(): Promise<unknown>
  /** Compacts the main thread, which then asks for the agent by name. Gives the id that it is told or is sent to. */
  compact?(agent: PlayedAgent): Promise<string>
  /** The session's end, where the host tells of it. Its process is ended afterwards. */
  exit?(): Promise<unknown>
}

/**
 * What happens in a host beyond dispatching and ending. Each writes and sends what the real program does, and nothing
 * more. An agent that is left out stands for the main one.
 */
export interface PlayedWork {
  /** Its tool has just made `path`, which is absolute and held `before`, hold `after`. Each is one line. */
  edit(agent: PlayedAgent | undefined, path: string, before: string, after: string): Promise<unknown>
  /** Its tool has just deleted `path`, which held `before`. */
  remove(agent: PlayedAgent, path: string, before: string): Promise<unknown>
  /** The host puts the session's transcripts elsewhere: in an archive, or a worktree's folder. */
  moveTranscripts(agent: PlayedAgent): Promise<unknown>
  /** One response of its model. */
  spend(agent: PlayedAgent, input: number, output: number): Promise<unknown>
  /** It begins a shell command. What is returned ends that. */
  run(agent: PlayedAgent, command: string): Promise<(hasSucceeded: boolean) => Promise<unknown>>
  /** The person is asked. What is returned answers, and plays what follows until we can know of that. */
  askPermission(agent: PlayedAgent): Promise<() => Promise<unknown>>
  askQuestion(): Promise<() => Promise<unknown>>
  /** It needs a permission, which a hook or a reviewer model decides on. */
  askReviewer(agent: PlayedAgent): Promise<unknown>
  /** The host ends it at a limit on turns, time or tokens. */
  cutOff(agent: PlayedAgent): Promise<unknown>
  /** It ends its turn while a command of its own runs, which will wake it. */
  awaitOwnWork(agent: PlayedAgent): Promise<unknown>
  /** It tries to end, and another hook makes it go on. */
  sendBack(agent: PlayedAgent): Promise<unknown>
  /** It has ended, is sent a message, and answers that. */
  followUp(agent: PlayedAgent, reply: string): Promise<unknown>
  /** The person types a prompt. What is returned ends the main agent's turn. */
  beginTurn(): Promise<() => Promise<unknown>>
}

/** What a played host runs on. */
export interface Stage {
  box: Sandbox
  world: World
  /** A real process that does nothing, and stands for the host's. */
  process: ProcessMark
  sessionId: string
  /** The working folder, which lies inside the project's repository. */
  cwd: string
  /** What the user has been told. */
  notices: string[]
}

export interface Adapter {
  start(stage: Stage): Promise<PlayedHost>
  /** Gives the project's repository an agent of this name, as the user would. */
  installAgent(box: Sandbox, name: string): void
  /** Who puts `[Name]` on a report: we, the agent on request, or nobody, where the parent is told beside it. */
  tagging: 'we' | 'agent' | 'beside'
  /** False where a hook is not told which agent makes a call. */
  knowsParents?: false
}

let serial = 0

export function makeId(prefix: string): string {
  return `${prefix}${++serial}`
}

export function toPlayedAgent(id: string, dispatched: Dispatched, told = ''): PlayedAgent {
  const heard = `${dispatched.prompt}\n${told}`
  return { ...dispatched, id, heard, name: [...heard.matchAll(/You are \*\*(.+?)\*\*/g)].at(-1)?.[1] }
}

export function writeMarkdownAgent(box: Sandbox, folder: string, name: string): void {
  box.write(join(folder, 'team', 'one.md'), `---\nname: ${name}\ndescription: One of the team\n---\n`)
}
