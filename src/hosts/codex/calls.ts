import { asText, isObject, type JsonObject, own } from '../../core/base/json.js'
import { lastSegment } from '../../core/base/paths.js'
import { listInWords } from '../../core/base/text.js'
import { listDrawnNames } from '../../core/lifecycle/reservations.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import {
  describeTask,
  dropCopiedPrefix,
  isValidTaskName,
  prefixTaskName,
  ROOT_PATH,
  resolveTarget,
  type SpawnFields,
  toAbsolutePath,
} from './addresses.js'
import { readThreadHead } from './files.js'
import { ADDRESS_ARGUMENTS, isWaking, parseTool, SPAWN_TOOL, USUAL_NAMESPACE } from './tools.js'

const EPHEMERAL =
  'This Codex session keeps no transcripts, so its agents have names in their task paths only: they are not told them, and `ls` does not list them. Run it without --ephemeral.'

/** Puts a name in front of a new agent's task name, and keeps the model's own task names working as addresses. */
export async function beforeTool(
  session: HookSession<SpawnFields>,
  event: JsonObject,
): Promise<HookOutput | undefined> {
  const { tool_input: input } = event
  const tool = parseTool(event.tool_name)
  if (!tool || !isObject(input)) return undefined
  if (tool.name === SPAWN_TOOL) return nameSpawn(session, event, input, tool.namespace)
  const argument = own(ADDRESS_ARGUMENTS, tool.name)
  const target = asText(input[argument ?? 'target'])
  if (!target) return undefined

  const spawns = session.listCalls()
  // An app's own `chat_send_message` must get no rewrite, and so no allow decision.
  const isCodexTool = spawns.some(({ hostFields: { namespace = USUAL_NAMESPACE } }) => namespace === tool.namespace)
  if (argument && !isCodexTool) return undefined
  const callerPath = argument ? findCallerPath(event) : ROOT_PATH
  const address = resolveTarget(target, callerPath, spawns)
  if (address.kind === 'ambiguous') {
    const additionalContext = `Several agents have that task name. Address ${listInWords(address.paths, 'or')}.`
    return { hookSpecificOutput: { hookEventName: 'PreToolUse', additionalContext } }
  }
  if (isWaking(tool)) {
    const agentId = spawns.find(({ hostFields }) => hostFields.path === address.path)?.agentId ?? target
    await session.resume(agentId)
  }
  const isRenamed = address.path !== toAbsolutePath(target, callerPath)
  return argument && isRenamed ? rewrite({ ...input, [argument]: address.path }) : undefined
}

/** Codex fires PostToolUse only for a spawn that succeeded. Another hook's rewrite may have replaced ours. */
export async function confirmSpawn(session: HookSession<SpawnFields>, event: JsonObject): Promise<undefined> {
  const path = /"task_name":"([\w/]+)"/.exec(asText(event.tool_response) ?? '')?.[1]
  const spawn = session.listCalls().findLast(({ callId }) => callId === event.tool_use_id)
  if (!spawn) return
  if (path && spawn.hostFields.path !== path) await session.cancel(({ key }) => key === spawn.key)
  else session.describe(spawn, { hostFields: { hasStarted: true } })
}

async function nameSpawn(
  session: HookSession<SpawnFields>,
  event: JsonObject,
  input: JsonObject,
  namespace: string,
): Promise<HookOutput | undefined> {
  const { task_name: asked } = input
  const id = asText(event.tool_use_id)
  if (!id || !isValidTaskName(asked)) return undefined
  if (event.transcript_path === null) session.report(EPHEMERAL)
  const callerPath = findCallerPath(event)
  const call = {
    callId: id,
    parentId: asText(event.agent_id),
    hostFields: { asked, namespace, path: `${callerPath}/${asked}` },
  }
  const taskName = dropCopiedPrefix(asked, listDrawnNames(session.journal))
  const role = asText(input.agent_type) ?? ''
  const inspection = await session.inspect({ role, description: '', prompt: asText(input.message) ?? '' })
  // OpenAI's own backend encrypts the message, so it says nothing of the task.
  const naming = await session.reserve(
    call,
    { role, description: describeTask(taskName), prompt: '' },
    {
      givenName: inspection.kind === 'named' ? inspection.name : undefined,
      derive: (handle) => ({ path: `${callerPath}/${prefixTaskName(handle, taskName)}` }),
      clashes: (spawn, other) => spawn.hostFields.path === other.hostFields.path,
    },
  )
  return naming.kind === 'drawn'
    ? rewrite({ ...input, task_name: lastSegment(naming.call.hostFields.path ?? asked) })
    : undefined
}

function findCallerPath({ agent_id: agentId, transcript_path: transcript }: JsonObject): string {
  return (typeof agentId === 'string' && readThreadHead(transcript, agentId).path) || ROOT_PATH
}

/** Codex takes a rewrite only with this decision. Another hook's denial still wins over it. */
function rewrite(updatedInput: JsonObject): HookOutput {
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput } }
}
