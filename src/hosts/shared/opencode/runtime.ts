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
  /** Tells the user of a fault, once. */
  report(fault: string): void
}

const TOAST_MS = 20_000

/** OpenCode starts the plugin once for each directory that it serves. Their names are kept apart by the claims. */
export function startRuntime(client: Client, world: World, host: HostProfile): Runtime {
  // A wait for a file must not stop OpenCode's event loop.
  const machine = { ...world, disk: { ...world.disk, sleep: (milliseconds: number) => sleep(milliseconds) } }
  const report = (fault: string): void => tellOnce(client, fault)
  const installed = new Set<string>()
  const namer = new Namer(machine, { report, listInstalled: () => installed })
  const titles = new Titles(client, machine, report)
  const sessions = new Sessions(client, machine, {
    host: host.key,
    namer,
    report,
    titles,
    warn: (warning) => activities.warn(warning),
  })
  const activities: Activities = new Activities({ client, machine, sessions, report })
  return { client, machine, host, installed, sessions, tasks: new Tasks(client, sessions), titles, activities, report }
}

const reported = new Set<string>()

function tellOnce(client: Client, fault: string): void {
  if (reported.has(fault)) return
  reported.add(fault)
  const message = formatNotice(fault)
  // Under the TUI plugins run in a worker, and anything printed would tear the screen. Elsewhere no toast may show.
  if (isMainThread) console.error(message)
  client.tui.showToast({ body: { message, variant: 'warning', duration: TOAST_MS } }).catch(() => {})
}
