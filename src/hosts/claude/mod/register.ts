import type { JsonObject } from '../../../core/base/json.js'
import { formatNotice, messageOf, toOneLine } from '../../../core/base/text.js'
import { tidyUp } from '../../../core/lifecycle/tidy.js'
import { RENAME_TOOL } from '../../../core/rename/tool.js'
import { KNOWN_HOSTS } from '../../profiles.js'
import { captureCalls, type HostCalls } from './calls.js'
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
import { sendToNickname } from './messages.js'
import { listNames } from './names.js'
import { Requests } from './requests.js'
import { type Runtime, startRuntime } from './runtime.js'
import { Titles } from './titles.js'
import { TaskTree } from './tree.js'

interface Mod {
  runtime: Runtime
  dispatches: Dispatches
  tree: TaskTree
  titles: Titles
  requests: Requests
}

/** Out of the way of the host's start, and of a short headless run. */
const TIDY_DELAY_MS = 30_000

let isInteractive = false
let isWarm = false
let starting: Promise<Mod | undefined> | undefined

/** The plugin's entry point. Claude Code skips a hook that throws, so a fault here never stops a dispatch. */
export function register(on: On): void {
  on<{ isInteractive: boolean }, unknown>('session.start', async ($, event, next) => {
    isInteractive = event.isInteractive
    const mod = await start($)
    if (!mod) return next(event)
    const { runtime, titles } = mod
    void runtime.finishBeforeExit(runtime.sessions.record())
    runtime.host.after(TIDY_DELAY_MS, () => void tidyUp(runtime.machine))
    titles.start(isInteractive)
    // A name that another command holds is refused, and agents are named all the same.
    await $.command
      .register({ name: 'names', description: "Show this session's agents and their namesakes", immediate: true })
      .catch(() => {})
    return next(event)
  })

  // `$.tool.register` would start a server, which adds 70 ms to every start.
  on<unknown, { value: object[] }>('tool.list', async ($, event, next) => {
    const [listed, mod] = await Promise.all([next(event), start($)])
    return mod ? { ...listed, value: [...listed.value, { ...RENAME_TOOL, mcp: false, isDeferred: true }] } : listed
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
    const mod = await start($)
    if (agentId === undefined) {
      mod?.titles.setBusy(false)
      // A fault that only the session's end met would reach nobody.
      await Promise.all([mod?.requests.endTurn(), mod?.runtime.lifecycle.store.flush()])
    } else await mod?.dispatches.endTurn({ ...event, agentId })
    return next(event)
  })

  on<{ agentId?: string }, unknown>('turn.start', async ($, event, next) => {
    if (event.agentId !== undefined) return next(event)
    const [result, mod] = await Promise.all([next(event), start($)])
    mod?.titles.setBusy(true)
    // While the model thinks about its first answer.
    if (!isWarm) void mod?.runtime.namer.warmUp()
    isWarm = true
    return result
  })

  on<{ session_id: string }, { watchPaths?: string[] }>('classic.SessionStart', async ($, event, next) => {
    const [result, mod] = await Promise.all([next(event), start($)])
    return mod
      ? { ...result, watchPaths: [...(result.watchPaths ?? []), ...(await mod.titles.listWatched(event.session_id))] }
      : result
  })

  on<{ session_title?: string }, object>('classic.UserPromptSubmit', async ($, event, next) => {
    const [result, sessionTitle] = await Promise.all([
      next(event),
      (await start($))?.titles.takeAtPrompt(event.session_title),
    ])
    return sessionTitle ? { ...result, sessionTitle } : result
  })

  on<{ file_path: string }, object>('classic.FileChanged', async ($, event, next) => {
    const mod = await start($)
    if (!mod?.titles.isWatched(event.file_path)) return next(event)
    mod.titles.look()
    await mod.requests.askOpen()
    // The user's own FileChanged hooks did not ask for these files.
    return {}
  })

  on<{ origin: { kind: string } }, unknown>('command.run', { command: 'rename' }, async ($, event, next) => {
    if (event.origin.kind !== 'plugin') await (await start($))?.titles.yieldToHuman()
    return next(event)
  })

  on<unknown, object>('command.run', { command: 'names' }, async ($) => {
    const runtime = (await start($))?.runtime
    await runtime?.sessions.current()
    return { text: listNames(runtime?.agents.list() ?? []), isTextDisplayOnly: true }
  })

  on<JsonObject & { agentId?: string }, ToolResult>('tool.run', { tool: 'rename_session' }, async ($, event, next) => {
    const answer = await (await start($))?.requests.serveTool(event, event.agentId)
    if (!answer) return next(event)
    return answer.isError ? { deny: answer.text } : { result: answer.text }
  })

  on<SendEvent, SendResult>('session.send', async ($, event, next) => {
    const mod = await start($)
    return mod ? sendToNickname(mod.runtime, event, next) : next(event)
  })

  on<RowEvent, unknown>('ui.render', { component: 'AgentRow' }, async ($, event, next) => {
    return (await start($))?.tree.draw(event, $.ui.resolve(event)) ?? next(event)
  })

  on<{ reason: string }, unknown>('session.end', async ($, event, next) => {
    const { runtime, titles } = (await start($)) ?? {}
    await runtime?.finishAll()
    const title = await titles?.storeAtEnd().catch(() => undefined)
    await runtime?.sessions.end(event.reason, title)
    if (event.reason === 'unload') await runtime?.host.announce(undefined)
    return next(event)
  })
}

function start($: Engine): Promise<Mod | undefined> {
  starting ??= assemble(captureCalls($))
  return starting
}

async function assemble(host: HostCalls): Promise<Mod | undefined> {
  // The terminal puts the plugin's name before each line itself.
  const tell = (fault: string): void => host.log(isInteractive ? toOneLine(fault) : formatNotice(fault))
  try {
    const runtime = await startRuntime(host, KNOWN_HOSTS, tell)
    if (!runtime) return undefined
    const requests = new Requests(runtime)
    const titles = new Titles(runtime, requests)
    return { runtime, dispatches: new Dispatches(runtime), tree: new TaskTree(runtime), titles, requests }
  } catch (error) {
    tell(`The plugin names no agents, as it could not start: ${messageOf(error)}`)
    return undefined
  }
}
