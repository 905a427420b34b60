import { formatNotice } from '../../../naming/namer.js'
import { messageOf, toOneLine } from '../../../text/safe.js'
import { Dispatches } from './dispatches.js'
import type {
  AgentCall,
  Engine,
  On,
  ReportEvent,
  ReportResult,
  RowEvent,
  SendEvent,
  SendResult,
  SpawnEvent,
  SpawnResult,
  ToolResult,
  TurnEnd,
} from './engine.js'
import { captureHost, type Host } from './host.js'
import { sendToNickname } from './messages.js'
import { type Runtime, startRuntime } from './runtime.js'
import { TaskTree } from './tree.js'

interface Mod {
  runtime: Runtime
  dispatches: Dispatches
  tree: TaskTree
}

let isInteractive = false
let starting: Promise<Mod | undefined> | undefined

/** The plugin's entry point. Claude Code skips a hook that throws, so a fault here never stops a dispatch. */
export function register(on: On): void {
  on<{ isInteractive: boolean }, unknown>('session.start', async ($, event, next) => {
    isInteractive = event.isInteractive
    void start($).then((mod) => mod?.runtime.finishBeforeExit(mod.runtime.crew.save()))
    return next(event)
  })

  on<AgentCall, ToolResult>('tool.call', { tool: 'Agent' }, async ($, event, next) => {
    return (await start($))?.dispatches.call(event, next) ?? next(event)
  })

  on<SpawnEvent, SpawnResult>('agent.spawn', async ($, event, next) => {
    return (await start($))?.dispatches.spawn(event, next) ?? next(event)
  })

  on<ReportEvent, ReportResult>('agent.report', async ($, event, next) => {
    return (await start($))?.dispatches.report(event, next) ?? next(event)
  })

  on<TurnEnd, unknown>('turn.complete', async ($, event, next) => {
    const { agentId } = event
    if (agentId !== undefined) await (await start($))?.dispatches.endTurn({ ...event, agentId })
    return next(event)
  })

  on<SendEvent, SendResult>('session.send', async ($, event, next) => {
    const mod = await start($)
    return mod ? sendToNickname(mod.runtime, event, next) : next(event)
  })

  on<RowEvent, unknown>('ui.render', { component: 'AgentRow' }, async ($, event, next) => {
    return (await start($))?.tree.draw(event, $.ui.resolve(event)) ?? next(event)
  })

  on<{ reason: string }, unknown>('session.end', async ($, event, next) => {
    const runtime = (await start($))?.runtime
    await runtime?.finishAll()
    await runtime?.crew.endSession(event.reason === 'clear' || event.reason === 'resume')
    if (event.reason === 'unload') await runtime?.host.announce(undefined)
    return next(event)
  })
}

function start($: Engine): Promise<Mod | undefined> {
  starting ??= assemble(captureHost($))
  return starting
}

async function assemble(host: Host): Promise<Mod | undefined> {
  // The terminal puts the plugin's name before each line itself.
  const tell = (fault: string): void => host.log(isInteractive ? toOneLine(fault) : formatNotice(fault))
  try {
    const runtime = await startRuntime(host, tell)
    return runtime && { runtime, dispatches: new Dispatches(runtime), tree: new TaskTree(runtime) }
  } catch (error) {
    tell(`Agents run unnamed, as the plugin could not start: ${messageOf(error)}`)
    return undefined
  }
}
