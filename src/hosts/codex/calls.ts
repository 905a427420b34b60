import { asText, isObject, type JsonObject, own } from '../../core/base/json.js'
import { listInWords } from '../../core/base/text.js'
import { listDrawnNames } from '../../core/lifecycle/reservations.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import {
  describeTask,
  dropCopiedPrefix,
  isValidTaskName,
  lastSegment,
  prefixTaskName,
  ROOT_PATH,
  resolveTarget,
  type Spawn,
  toAbsolutePath,
} from './addresses.js'
import { readThreadHead } from './files.js'
import { ADDRESS_ARGUMENTS, SPAWN_TOOL, WAKING_TOOLS } from './tools.js'

type Session = HookSession<Spawn>

/** Puts a name in front of a new agent's task name, and keeps the model's own task names working as addresses. */
export async function beforeTool(session: Session, event: JsonObject): Promise<HookOutput | undefined> {
  const { tool_name: tool, tool_input: input } = event
  if (typeof tool !== 'string' || !isObject(input)) return undefined
  if (tool === SPAWN_TOOL) return nameSpawn(session, event, input)
  const argument = own(ADDRESS_ARGUMENTS, tool)
  const target = asText(input[argument ?? 'target'])
  if (!target) return undefined

  const [spawns, callerPath] = [await session.listCalls(), argument ? findCallerPath(event) : ROOT_PATH]
  const address = resolveTarget(target, callerPath, spawns)
  if (address.kind === 'ambiguous') {
    const additionalContext = `Several agents have that task name. Address ${listInWords(address.paths, 'or')}.`
    return { hookSpecificOutput: { hookEventName: 'PreToolUse', additionalContext } }
  }
  if (WAKING_TOOLS.includes(tool)) {
    const agentId = spawns.find(({ path }) => path === address.path)?.agentId ?? target
    await session.resume(agentId)
  }
  const isRenamed = address.path !== toAbsolutePath(target, callerPath)
  return argument && isRenamed ? rewrite({ ...input, [argument]: address.path }) : undefined
}

/** Codex fires PostToolUse only for a spawn that succeeded. Another hook's rewrite may have replaced ours. */
export async function confirmSpawn(session: Session, event: JsonObject): Promise<undefined> {
  const path = /"task_name":"([\w/]+)"/.exec(asText(event.tool_response) ?? '')?.[1]
  const isThisCall = ({ id }: Spawn): boolean => id === event.tool_use_id
  if (path) await session.cancel((spawn) => isThisCall(spawn) && spawn.path !== path)
  await session.amendCalls((spawn) => (isThisCall(spawn) ? { hasStarted: true } : undefined))
}

async function nameSpawn(session: Session, event: JsonObject, input: JsonObject): Promise<HookOutput | undefined> {
  const { task_name: asked } = input
  const id = asText(event.tool_use_id)
  if (!id || !isValidTaskName(asked)) return undefined
  const callerPath = findCallerPath(event)
  const call = { id, asked, parentId: asText(event.agent_id) ?? session.facts.id, path: `${callerPath}/${asked}` }
  const taskName = dropCopiedPrefix(asked, await listDrawnNames(session.store, session.facts))
  const role = asText(input.agent_type) ?? ''
  const inspection = await session.inspect({ role, description: '', prompt: asText(input.message) ?? '' })
  // OpenAI's own backend encrypts the message, so it says nothing of the task.
  const naming = await session.reserve(
    call,
    { role, description: describeTask(taskName), prompt: '' },
    {
      givenName: inspection.kind === 'named' ? inspection.name : undefined,
      derive: (handle) => ({ path: `${callerPath}/${prefixTaskName(handle, taskName)}` }),
      clashes: (spawn, other) => spawn.path === other.path,
    },
  )
  return naming.kind === 'drawn' ? rewrite({ ...input, task_name: lastSegment(naming.call.path) }) : undefined
}

function findCallerPath({ agent_id: agentId, transcript_path: transcript }: JsonObject): string {
  return (typeof agentId === 'string' && readThreadHead(transcript, agentId).path) || ROOT_PATH
}

/** Codex takes a rewrite only with this decision. Another hook's denial still wins over it. */
function rewrite(updatedInput: JsonObject): HookOutput {
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput } }
}
