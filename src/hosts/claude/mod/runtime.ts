import { isSwitchedOn } from '../../../core/base/environment.js'
import { messageOf } from '../../../core/base/text.js'
import { Namer } from '../../../core/lifecycle/namer.js'
import type { KnownHosts, World } from '../../../core/sessions/profile.js'
import { locateConfigFolder } from '../registry.js'
import { OLDEST_WITH_PLUGIN, runsPlugin } from '../versions.js'
import type { HostCalls } from './calls.js'
import { Crew } from './crew.js'
import { InstalledAgents } from './installed.js'
import { modMachine } from './machine.js'

/** What the mod's hooks share. It lasts as long as the host process, or until the plugin is reloaded. */
export interface Runtime {
  host: HostCalls
  machine: World
  namer: Namer
  crew: Crew
  /** Tells the user of a fault, once. */
  report(fault: string): void
  /** Lets work go on behind the host's back. Never rejects. */
  finishBeforeExit(work: Promise<unknown>): Promise<void>
  finishAll(): Promise<unknown>
}

/** Nothing when the plugin is switched off. */
export async function startRuntime(
  host: HostCalls,
  known: KnownHosts,
  tell: (fault: string) => void,
): Promise<Runtime | undefined> {
  const [env, hookEnv, { version }] = await Promise.all([
    host.readEnvironment(),
    host.hookEnvironment(),
    host.version(),
  ])
  if (isSwitchedOn(env.NAMED_SUBAGENTS_HOOK_DISABLE)) return undefined
  if (!runsPlugin(version)) {
    throw new Error(
      `it needs Claude Code ${OLDEST_WITH_PLUGIN} or later. Update, or use \`named-subagents hook install\`.`,
    )
  }
  const machine = { ...modMachine(host, env), ...known }
  await host.announce(hookEnv.CLAUDE_PID)

  const reported = new Set<string>()
  const report = (fault: string): void => {
    if (!reported.has(fault)) tell(fault)
    reported.add(fault)
  }
  const namer: Namer = new Namer(machine, report, async () => (await installed.findNewNames()).forEach(hold))
  const hold = (name: string): void => namer.hold(name)
  const project = hookEnv.CLAUDE_PROJECT_DIR ?? '.'
  const crew = new Crew(host, machine, { pid: Number(hookEnv.CLAUDE_PID), project, report, hold })
  const folders = [`${project}/.claude/agents`, `${locateConfigFolder(machine)}/agents`]
  const installed = new InstalledAgents(host, machine.disk, folders)

  const unfinished = new Set<Promise<void>>()
  return {
    host,
    machine,
    namer,
    crew,
    report,
    finishBeforeExit(work) {
      const done: Promise<void> = work
        .catch((error) => report(messageOf(error)))
        .then(() => void unfinished.delete(done))
      unfinished.add(done)
      return done
    },
    finishAll: () => Promise.all(unfinished),
  }
}
