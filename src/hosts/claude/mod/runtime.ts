import { isSwitchedOn } from '../../../core/base/environment.js'
import { messageOf } from '../../../core/base/text.js'
import { anchorConfig } from '../../../core/config/file.js'
import { Lifecycle } from '../../../core/lifecycle/lifecycle.js'
import { Namer } from '../../../core/lifecycle/namer.js'
import type { KnownHosts } from '../../../core/sessions/profile.js'
import { CLAUDE } from '../profile.js'
import { locateRegistry } from '../registry.js'
import { OLDEST_WITH_PLUGIN, runsPlugin } from '../versions.js'
import { Activities } from './activity.js'
import { Agents } from './agents.js'
import type { Basics } from './basics.js'
import type { HostCalls } from './calls.js'
import { Doings } from './doings.js'
import { InstalledAgents } from './installed.js'
import { modMachine } from './machine.js'
import { readOverrides, readVariables, type StartFacts } from './options.js'
import { Runs } from './runs.js'
import { Clock } from './screen/clock.js'
import { Queues } from './screen/queues.js'
import { Sessions } from './sessions.js'
import { Waits } from './waits.js'

/** Long enough for a fan-out to be under way before its record is written. */
const WRITE_DELAY_MS = 500

/** What the mod's hooks share. It lasts as long as the host process, or until the plugin is reloaded. */
export interface Runtime extends Basics {
  namer: Namer
  activities: Activities
  runs: Runs
  waits: Waits
  clock: Clock
  queues: Queues
  /** Whether a person is at this process's terminal. */
  readonly isInteractive: boolean
  /** Tells the user of a fault, once. */
  report(fault: string): void
  listFaults(): string[]
  finishAll(): Promise<unknown>
}

/** Puts the runtime together. Nothing when the plugin is switched off. */
export async function startRuntime(
  host: HostCalls,
  known: KnownHosts,
  launch: StartFacts,
  tell: (fault: string) => void,
): Promise<Runtime | undefined> {
  const [env, hookEnv, { version }, id] = await Promise.all([
    host.readEnvironment(),
    host.hookEnvironment(),
    host.version(),
    host.sessionId(),
  ])
  if (isSwitchedOn(env.NAMED_SUBAGENTS_HOOK_DISABLE)) return undefined
  if (!runsPlugin(version)) {
    throw new Error(`it needs Claude Code ${OLDEST_WITH_PLUGIN} or later. Run \`claude update\`.`)
  }
  const computer = anchorConfig(
    modMachine(host, { ...env, ...readVariables(launch.options) }),
    hookEnv.CLAUDE_PROJECT_DIR,
  )
  const machine = { ...computer, ...known, command: '/names' }
  await host.announce(hookEnv.CLAUDE_PID)

  const reported = new Set<string>()
  const report = (fault: string): void => {
    if (!reported.has(fault)) tell(fault)
    reported.add(fault)
  }
  const project = hookEnv.CLAUDE_PROJECT_DIR ?? '.'
  const installed = new InstalledAgents(host, machine, project)
  const namer = new Namer(machine, {
    report,
    overrides: readOverrides(launch.options),
    listInstalled: () => installed.listNames(),
  })
  const process = { pid: Number(hookEnv.CLAUDE_PID) }
  const defer = (write: () => void): unknown => host.after(WRITE_DELAY_MS, write)
  const session = {
    host: CLAUDE.key,
    id,
    route: 'plugin',
    project,
    process,
    registry: locateRegistry(machine),
  } as const
  // The process is the scope, as its agents and their names outlive `/clear`.
  const scope = `process-${process.pid}-${id}`
  const lifecycle = new Lifecycle({ machine, namer, session, scope, isOneAtATime: true, defer, report, warn: tell })

  const unfinished = new Set<Promise<void>>()
  const basics: Basics = {
    host,
    machine,
    lifecycle,
    sessions: new Sessions(host, lifecycle),
    agents: new Agents(lifecycle),
    finishBeforeExit(work) {
      const done: Promise<void> = work
        .catch((error) => report(messageOf(error)))
        .then(() => void unfinished.delete(done))
      unfinished.add(done)
      return done
    },
  }
  const doings = new Doings(lifecycle.recorder)
  const waits = new Waits(basics, doings)
  const runs = new Runs(basics, doings, waits)
  return {
    ...basics,
    namer,
    activities: new Activities(basics, doings, waits, runs),
    runs,
    waits,
    clock: new Clock(host),
    queues: new Queues(),
    get isInteractive() {
      return launch.isInteractive
    },
    report,
    listFaults: () => [...reported],
    finishAll: () => Promise.all(unfinished),
  }
}
