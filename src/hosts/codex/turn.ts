import { asCount, type Ending, type Tokens } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject, own } from '../../core/base/json.js'
import { readTime } from '../../node/transcripts.js'

export interface Call {
  /** For a script, the tool that it calls. */
  tool: string
  since: number
  detail?: string
}

/** A thread's latest turn. */
export interface Turn {
  ending?: Ending & { at: number }
  /** The calls that have no result, the latest first. */
  openCalls: Call[]
  /** The call that the open one only waits for. */
  awaited?: Call
  failuresInARow: number
  hasPlan?: boolean
  model?: string
  tokens?: Tokens
  /** Absent where the reading has not gone back so far. */
  startedAt?: number
  lastActiveAt?: number
  /** When it last set to work: with the turn, with a call, or because a hook sent it back to work. */
  workedAt?: number
  /** When it last got a call's result, or began or ended. */
  movedOnAt?: number
}

type Outcome = 'succeeded' | 'failed' | 'running'

/** These only wait for a command or a script that an earlier call has started. */
const POLLS = ['write_stdin', 'wait']

const LIMITS: Readonly<Record<string, string>> = {
  context_window_exceeded: 'context limit',
  session_budget_exceeded: 'token budget',
  usage_limit_exceeded: 'usage limit',
  api_key_spend_limit_exceeded: 'spending limit',
  project_spend_limit_exceeded: 'spending limit',
  organization_spend_limit_exceeded: 'spending limit',
  too_many_denials: 'denial limit',
}

/** Takes no more entries than it needs. A command that outlives its turn writes after the turn's end. */
export function readLatestTurn(latestFirst: Iterable<JsonObject>): Turn {
  const turn: Turn = { openCalls: [], failuresInARow: 0 }
  const calls = new CallTally(turn)
  for (const entry of latestFirst) {
    const payload = asObject(entry.payload)
    const type = String(payload.type ?? entry.type)
    const item = asObject(payload.item)
    const at = readTime(entry.timestamp)
    turn.lastActiveAt ??= at
    turn.model ??= asText(payload.model)
    if (type === 'token_usage_record') turn.tokens ??= toTokens(payload.thread_token_usage)
    if (type === 'task_started') turn.startedAt = at
    if (item.type === 'Plan') turn.hasPlan = true
    if (type === 'task_complete' || type === 'turn_aborted') {
      if (turn.workedAt || turn.ending) break
      turn.ending = { ...toEnding(payload), at }
    }
    if (/^task_|^turn_aborted$|_call_output$/.test(type)) turn.movedOnAt ??= at
    if (/^task_started$|_call$/.test(type) || isHookPrompt(payload)) turn.workedAt ??= at
    if (!turn.ending) calls.take(type, payload, at)
    // A count of tokens follows each response's last result, so no call before it can be open.
    const isKnown = turn.ending ? type.endsWith('_call') : calls.hasMetSuccess && type === 'token_count'
    if (type === 'task_started' || (isKnown && turn.tokens)) break
  }
  return turn
}

/** Pairs calls with their results, which it meets first. */
class CallTally {
  hasMetSuccess = false
  private readonly outcomes = new Map<unknown, Outcome>()
  private latestResult: unknown
  private isPolling = false

  constructor(private readonly turn: Turn) {}

  take(type: string, payload: JsonObject, at: number): void {
    if (type.endsWith('_call_output')) {
      this.latestResult = payload.call_id
      this.outcomes.set(payload.call_id, judgeOutput(payload.output))
    }
    // A script need not print what its tool returned. The tool's own item lies before the script's result.
    const { id, status } = asObject(payload.item)
    const owner = this.outcomes.has(id) ? id : this.latestResult
    if (status === 'failed' && owner) this.outcomes.set(owner, 'failed')
    if (type !== 'function_call' && type !== 'custom_tool_call') return
    this.latestResult = undefined
    this.takeCall(toCall(payload, at), this.outcomes.get(payload.call_id))
  }

  private takeCall(call: Call, outcome: Outcome | undefined): void {
    const isPoll = POLLS.includes(call.tool)
    if (this.isPolling && !isPoll && outcome === 'running') this.turn.awaited ??= call
    this.isPolling = isPoll && (outcome ? this.isPolling && outcome === 'running' : true)
    if (!outcome) this.turn.openCalls.push(call)
    if (outcome === 'succeeded') this.hasMetSuccess = true
    if (outcome === 'failed' && !this.hasMetSuccess) this.turn.failuresInARow++
  }
}

function toCall({ name, namespace, input, arguments: json }: JsonObject, since: number): Call {
  const text = asText(input ?? json) ?? ''
  const server = asText(namespace)?.startsWith('mcp__') ? `${namespace}__` : ''
  const inScript = name === 'exec' ? /\btools\.(\w+)\(/.exec(text)?.[1] : undefined
  const command = /\bcmd"?\s*:\s*"((?:[^"\\]|\\.){1,200})/.exec(text)?.[1]
  return { tool: inScript ?? `${server}${name}`, since, detail: command?.split('\\n')[0]?.replace(/\\(["\\])/g, '$1') }
}

/** Codex writes no mark of success, but words a result in a few fixed ways. What follows "Output:" is the command's. */
function judgeOutput(output: unknown): Outcome {
  const parts = Array.isArray(output) ? output.map((part) => asObject(part).text) : [output]
  const [first = '', ...printed] = parts.map((part) => asText(part)?.slice(0, 300) ?? '')
  const results = printed.filter((text) => text.startsWith('{"chunk_id"'))
  const status = [first.split('Output:')[0], ...results].join('\n')
  const failure = /^(?:Script failed|unsupported call|(?:\w+ ){0,2}failed\b)|(?:code:? |"exit_code":)-?[1-9]/
  if (failure.test(status)) return 'failed'
  return /^(?:Script|Process) running|"session_id":\d/m.test(status) ? 'running' : 'succeeded'
}

function isHookPrompt({ role, content }: JsonObject): boolean {
  return role === 'user' && Array.isArray(content) && String(asObject(content[0]).text).startsWith('<hook_prompt')
}

function toEnding({ type, error, reason }: JsonObject): Ending {
  if (reason === 'budget_limited') return { state: 'failed', limit: 'token budget' }
  if (type === 'turn_aborted') return { state: 'stopped' }
  if (!error) return { state: 'completed' }
  const { message, codex_error_info: cause } = asObject(error)
  return { state: 'failed', failure: asText(message), limit: own(LIMITS, String(cause)) }
}

export function toTokens(usage: unknown): Tokens | undefined {
  const { input_tokens: input, output_tokens: output, cached_input_tokens: cached } = asObject(usage)
  if (typeof input !== 'number' || typeof output !== 'number') return undefined
  return { input, output, cached: asCount(cached) ?? 0 }
}
