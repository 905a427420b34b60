import { MAIN } from '../../../core/activity/work.js'
import { RENAME_TOOL } from '../../../core/rename/tool.js'
import { NAMES_COMMAND } from './command/names.js'
import type { On } from './engine.js'
import { hookBuiltInCalls, hookCheckedCalls } from './followed-tools.js'
import { sendMessage } from './messages.js'
import type { Options } from './options.js'
import { hookReceipts, hookScreen } from './screen/hooks.js'
import { launch, start } from './start.js'
import { takeOver } from './take-over.js'
import { addNicknames, callByNickname } from './tools.js'

/** Fits every prompt but those that end in our identity text. Those agents' turns are already known from their spawn. */
const NOT_OUR_DISPATCH = /^(?![\s\S]*parallel agents in this run\.(?:\nYour namesake.*)?$)/

/** The plugin's entry point. Claude Code skips a hook that throws, so a fault here never stops a dispatch. */
export function register(on: On, options: Options = {}): void {
  launch.options = options
  hookScreen(on)
  hookBuiltInCalls(on)

  on('session.start', async ($, event, next) => {
    const { isInteractive } = event
    launch.isInteractive = isInteractive
    if (isInteractive) hookTranscript(on)
    void start($).then((mod) => {
      mod?.upkeep.noteStart(launch.isNew)
      if (!launch.isNew) void mod?.runtime.finishBeforeExit(takeOver(mod.runtime))
      mod?.titles.start(isInteractive)
    })
    // A name that another command holds is refused, and agents are named all the same.
    await $.command.register(NAMES_COMMAND).catch(() => {})
    return next(event)
  })

  // `$.tool.register` would start a server, which adds 70 ms to every start.
  on('tool.list', async ($, event, next) => {
    const [listed, mod] = await Promise.all([next(event), start($)])
    return mod && listed.value
      ? { ...listed, value: [...listed.value, { ...RENAME_TOOL, mcp: false, isDeferred: true }] }
      : listed
  })

  on('tool.call', { tool: 'Agent' }, async ($, event, next) => {
    const mod = await start($)
    return mod?.runtime.activities.follow(event, (call) => mod.dispatches.call(call, next)) ?? next(event)
  })

  on('agent.spawn', async ($, event, next) => {
    launch.isNew = false
    const mod = await start($)
    if (!mod) return next(event)
    const result = await mod.dispatches.spawn(event, next)
    mod.runtime.lifecycle.recorder.noteWork(result.agentId ?? '', { model: result.model })
    const agent = mod.runtime.agents.get(result.agentId ?? '')
    const isLaunch = !event.resume && !event.workflow && event.parentAgentId === undefined
    if (agent?.category && isLaunch && launch.isInteractive) mod.launches.add(agent)
    return result
  })

  on('agent.report', async ($, event, next) => {
    const mod = await start($)
    if (!mod) return next(event)
    const result = await mod.dispatches.report(event, next)
    const agent = mod.runtime.agents.get(event.agentId)
    if (agent?.category && result.text) mod.senders.remember(agent, result.text)
    return result
  })

  on('turn.complete', async ($, event, next) => {
    const { agentId } = event
    const mod = await start($)
    mod?.runtime.activities.dropCheckedCalls(agentId ?? MAIN)
    if (agentId === undefined) {
      mod?.titles.setBusy(false)
      mod?.runtime.activities.endMainTurn()
      if (launch.isInteractive) void mod?.runtime.finishBeforeExit(mod.runtime.sessions.noteTitle())
      // A fault that only the session's end met would reach nobody.
      await Promise.all([mod?.requests.endTurn(), mod?.runtime.activities.flush()])
    } else await mod?.dispatches.endTurn({ ...event, agentId })
    return next(event)
  })

  on('turn.start', { text: NOT_OUR_DISPATCH }, async ($, event, next) => {
    launch.isNew = false
    if (event.agentId !== undefined) {
      await (await start($))?.dispatches.beginTurn(event.agentId, event.text)
      return next(event)
    }
    const [result, mod] = await Promise.all([next(event), start($)])
    mod?.titles.setBusy(true)
    mod?.runtime.activities.beginMainTurn()
    mod?.upkeep.noteTurn()
    return result
  })

  on('classic.SessionStart', async ($, event, next) => {
    launch.isNew = event.source === 'startup'
    const starting = start($)
    const branched = event.source === 'fork' ? (await starting)?.runtime : undefined
    if (branched?.sessions.endedId) branched.agents.noteBranch(event.session_id, branched.sessions.endedId)
    const [result, entryPoint] = await Promise.all([next(event), $.env.get('CLAUDE_CODE_ENTRYPOINT')])
    // `claude -p` can neither show a title between prompts nor ask anything, so it has nothing to watch for.
    const watched = entryPoint === 'sdk-cli' ? undefined : await (await starting)?.titles.listWatched(event.session_id)
    return watched ? { ...result, watchPaths: [...(result.watchPaths ?? []), ...watched] } : result
  })

  on('classic.UserPromptSubmit', async ($, event, next) => {
    const [result, sessionTitle] = await Promise.all([
      next(event),
      (await start($))?.titles.takeAtPrompt(event.session_id, event.session_title),
    ])
    return sessionTitle ? { ...result, sessionTitle } : result
  })

  on('classic.FileChanged', async ($, event, next) => {
    const mod = await start($)
    if (!mod?.titles.isWatched(event.file_path)) return next(event)
    mod.titles.look()
    await mod.requests.askOpen()
    // The user's own FileChanged hooks did not ask for these files.
    return {}
  })

  on('command.run', { command: 'rename' }, async ($, event, next) => {
    if (event.origin.kind !== 'plugin') await (await start($))?.titles.yieldToHuman()
    return next(event)
  })

  on('command.run', { command: 'names' }, async ($, event) => {
    return (
      (await start($))?.names.run(event) ?? {
        text: 'The plugin is switched off, or could not start.',
        isTextDisplayOnly: true,
      }
    )
  })

  on('prompt.submit', { origin: { kind: ['composer', 'bridge', 'sdk'] } }, async ($, event, next) => {
    if (launch.isNew) return next(event)
    return (await start($))?.mentions.submit(event, next) ?? next(event)
  })

  on('tool.call', { tool: ['TaskStop', 'TaskOutput'] }, async ($, event, next) => {
    const mod = await start($)
    return mod ? callByNickname(mod.runtime, event, next) : next(event)
  })

  on('tool.call', { tool: 'ListAgents' }, async ($, event, next) => {
    const [result, mod] = await Promise.all([next(event), start($)])
    return mod ? addNicknames(mod.runtime, result) : result
  })

  on('classic.PermissionRequest', async ($, event, next) => {
    const [result, mod] = await Promise.all([next(event), start($)])
    if (result.decision === undefined) mod?.runtime.waits.request(event.agent_id ?? MAIN, event.tool_name)
    return result
  })

  on('classic.Elicitation', async ($, event, next) => {
    const [result, mod] = await Promise.all([next(event), start($)])
    mod?.runtime.waits.requestForm(event.mcp_server_name)
    return result
  })

  on('classic.ElicitationResult', async ($, event, next) => {
    const mod = await start($)
    mod?.runtime.waits.endForm(event.mcp_server_name)
    return next(event)
  })

  on('session.state', async ($, event, next) => {
    const mod = await start($)
    if (event.waitingFor !== 'permission prompt') mod?.asks.close()
    mod?.runtime.waits.followState(event)
    return next(event)
  })

  on('tool.run', { tool: 'rename_session' }, async ($, event, next) => {
    const answer = await (await start($))?.requests.serveTool(event, event.agentId)
    if (!answer) return next(event)
    return answer.isError ? { deny: answer.text } : { result: answer.text }
  })

  on('session.send', { origin: { kind: 'model' } }, async ($, event, next) => {
    const mod = await start($)
    return mod ? sendMessage(mod, event, next) : next(event)
  })

  on('session.end', async ($, event, next) => {
    const { runtime, titles, upkeep } = (await start($)) ?? {}
    upkeep?.begin()
    await runtime?.finishAll()
    await runtime?.runs.look()
    const title = await titles?.storeAtEnd().catch(() => undefined)
    await runtime?.sessions.end(event.reason, title)
    await runtime?.lifecycle.flush()
    if (event.reason === 'unload') await runtime?.host.announce(undefined)
    return next(event)
  })
}

/** While any mod hooks the transcript's rows, the host stores them all more slowly. So this is only for a terminal. */
function hookTranscript(on: On): void {
  try {
    hookReceipts(on)
    hookCheckedCalls(on)
  } catch {
    // The oldest versions take hooks only as the mod loads. There a receipt keeps the host's words before it, and MCP
    // and web calls are not followed.
  }
}
