import { setTimeout as sleep } from 'node:timers/promises'
import { isMainThread } from 'node:worker_threads'
import type { Machine } from '../../../core/base/machine.js'
import { formatNotice } from '../../../core/base/text.js'
import { Namer } from '../../../core/lifecycle/namer.js'
import type { HostProfile, World } from '../../../core/sessions/profile.js'
import { Activities } from './activity.js'
import type { Client } from './api.js'
import { Sessions } from './sessions.js'
import { Tasks } from './tasks.js'
import { Titles } from './titles.js'
import { Toasts } from './toasts.js'
import { Waits } from './waits.js'

/** What the plugin's hooks share. */
export interface Runtime {
  client: Client
  machine: Machine
  host: HostProfile
  /** The names of the agents in OpenCode's config. */
  installed: Set<string>
  sessions: Sessions
  tasks: Tasks
  titles: Titles
  activities: Activities
  waits: Waits
  toasts: Toasts
  /** Tells the user of a fault, once. */
  report(fault: string): void
}

const TOAST_MS = 20_000

/** OpenCode starts the plugin once for each directory that it serves. Their names are kept apart by the claims. */
export function startRuntime(client: Client, world: World, host: HostProfile): Runtime {
  // A wait for a file must not stop OpenCode's event loop.
  const machine = { ...world, disk: { ...world.disk, sleep: (milliseconds: number) => sleep(milliseconds) } }
  const toasts = new Toasts(client)
  const report = (fault: string): void => tellOnce(toasts, fault)
  const installed = new Set<string>()
  const namer = new Namer(machine, { report, listInstalled: () => installed })
  const titles = new Titles(client, machine, toasts, report)
  const sessions = new Sessions(client, machine, { host: host.key, namer, report, titles })
  const activities = new Activities(client, sessions)
  const [tasks, waits] = [new Tasks(sessions, activities), new Waits(sessions, toasts)]
  return { client, machine, host, installed, sessions, tasks, titles, activities, waits, toasts, report }
}

const reported = new Set<string>()

function tellOnce(toasts: Toasts, fault: string): void {
  if (reported.has(fault)) return
  reported.add(fault)
  const message = formatNotice(fault)
  // Under the TUI plugins run in a worker, and anything printed would tear the screen. Elsewhere no toast may show.
  if (isMainThread) console.error(message)
  toasts.show(message, 'warning', TOAST_MS)
}
