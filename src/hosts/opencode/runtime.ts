import { setTimeout as sleep } from 'node:timers/promises'
import { isMainThread } from 'node:worker_threads'
import type { Machine } from '../../core/base/machine.js'
import { formatNotice } from '../../core/base/text.js'
import { Namer } from '../../core/lifecycle/namer.js'
import type { KnownHosts } from '../../core/sessions/profile.js'
import { nodeDisk } from '../../node/disk.js'
import { nodeWorld } from '../../node/machine.js'
import type { Client } from './api.js'
import { Sessions } from './sessions.js'
import { Tasks } from './tasks.js'
import { Titles } from './titles.js'

/** What the plugin's hooks share. OpenCode starts the plugin once for each directory that it serves. */
export interface Runtime {
  client: Client
  machine: Machine
  namer: Namer
  sessions: Sessions
  tasks: Tasks
  titles: Titles
  /** Tells the user of a fault, once. */
  report(fault: string): void
}

const TOAST_MS = 20_000

/** These last as long as the process, since a name does. */
const reported = new Set<string>()
let processNamer: Namer | undefined
let latestClient: Client

export function startRuntime(client: Client, known: KnownHosts): Runtime {
  // A wait for the ledger must not stop OpenCode's event loop.
  const machine = { ...nodeWorld(known), disk: { ...nodeDisk, sleep: (milliseconds: number) => sleep(milliseconds) } }
  latestClient = client
  processNamer ??= new Namer(machine, (fault) => tellOnce(latestClient, fault))
  const namer = processNamer
  const report = (fault: string): void => tellOnce(client, fault)
  const titles = new Titles(client, machine, report)
  const sessions = new Sessions(client, machine, { report, titles, hold: (name) => namer.hold(name) })
  return { client, machine, namer, sessions, tasks: new Tasks(namer, sessions), titles, report }
}

function tellOnce(client: Client, fault: string): void {
  if (reported.has(fault)) return
  reported.add(fault)
  const message = formatNotice(fault)
  // Under the TUI plugins run in a worker, and anything printed would tear the screen. Elsewhere no toast may show.
  if (isMainThread) console.error(message)
  client.tui.showToast({ body: { message, variant: 'warning', duration: TOAST_MS } }).catch(() => {})
}
