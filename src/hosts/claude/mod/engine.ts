/** The part of Claude Code's mod API that we use, as observed. A test runs `claude plugin validate` over it. */
import type { JsonObject } from '../../../core/base/json.js'
import type { Elements, ListedAgent, RenderEvent, Sites } from './screen/elements.js'

export interface FolderEntry {
  name: string
  kind: 'file' | 'dir' | 'other'
  mtimeMs: number
  isLink: boolean
}

export interface FileStatus {
  kind: 'file' | 'dir' | 'other'
  mtimeMs: number
  size: number
  isLink?: boolean
  /** Absent for a link to nothing. */
  realPath?: string
  version?: number
}

export interface TranscriptRow {
  uuid?: string
  role: 'user' | 'assistant'
  text: string
  toolUses: ToolUse[]
  toolResults?: unknown[]
}

export interface ToolUse {
  tool_use_id: string
  tool: string
  input: JsonObject
  /** The result. Absent while the call is under way. */
  text?: string
  isError?: true
}

export interface Engine {
  agent: { list(): Promise<ListedAgent[]> }
  clock: {
    sleep(milliseconds: number): Promise<void>
    after(milliseconds: number, act: () => void): unknown
  }
  command: {
    register(command: { name: string; description: string; argumentHint?: string; immediate?: true }): Promise<unknown>
    run(command: { command: string; args: string }): Promise<{ text?: string }>
  }
  env: {
    get(name: string): Promise<string | undefined>
    set(name: string, value: string | undefined): Promise<unknown>
  }
  fs: {
    read(path: string, range: { offset: number; length?: number }): Promise<string>
    write(path: string, text: string, options?: { ifVersion: number }): Promise<{ isSet: boolean } | undefined>
    list(path: string): Promise<FolderEntry[]>
    stat(path: string, options: { resolve: boolean }): Promise<FileStatus>
    rename(from: string, to: string): Promise<void>
    remove(path: string): Promise<void>
  }
  process: {
    run(argv: readonly string[], options?: RunOptions): Promise<{ exitCode: number; stdout: string; stderr: string }>
    hookEnv(): Promise<Record<string, string>>
  }
  prompt: {
    read(): Promise<{ text: string }>
    fill(draft: { text: string; mode: 'replace' | 'append' }): Promise<unknown>
  }
  session: {
    cwd(): Promise<string>
    send(message: { to: { agentId: string }; text: string }): Promise<SendResult>
    messages(part: { agentId?: string; last: number; as?: 'api' }): Promise<TranscriptRow[] | { deny: string }>
    append(row: { message: Note; agentId?: string }): Promise<unknown>
    id(): Promise<string>
    version(): Promise<{ version: string }>
    info(): Promise<{ transcriptPath: string; state?: SessionState }>
  }
  state: { get(reference: { plugin: 'engine'; key: 'mode' }): Promise<{ value?: string }> }
  tool: { call(call: { tool: 'TaskStop'; task_id: string }): Promise<ToolResult> }
  ui: {
    log(text: string): void
    toast(text: string, options: { timeoutMs: number }): void
    invalidate(event: 'ui.render'): void
    resolve(event: RenderEvent<unknown>): Elements
    open(pane: PaneRequest): Promise<{ isPlaced: boolean }>
    close(pane: { id: string }): Promise<unknown>
    focus(element: { requestId: string; key: string }): Promise<unknown>
    place(row: { id: string }): Promise<unknown>
    ask(question: string, options: readonly string[]): Promise<string>
  }
}

/** A tool's input is beside these. */
export interface CallEvent {
  tool: string
  tool_use_id: string
  /** Absent for the main agent. */
  agentId?: string
}

export interface AgentCall extends CallEvent {
  description?: string
  prompt?: string
  subagent_type?: string
  name?: string
}

export interface ToolResult {
  deny?: string
  isError?: true
  result?: unknown
  text?: string
  /** Shown to the model after the result. */
  context?: readonly string[]
}

export interface SpawnEvent {
  /** Empty when no tool call started the agent, and shared by all agents of a workflow. */
  tool_use_id: string
  description: string
  prompt: string
  subagentType: string
  parentAgentId?: string
  name?: string
  fork?: boolean
  workflow?: { runId: string }
  resume?: { agentId: string }
}

export interface SpawnResult {
  /** Absent when the spawn was refused. */
  agentId?: string
  model?: string
}

export interface ReportEvent {
  agentId: string
  status: 'completed' | 'failed' | 'stopped'
}

export interface ReportResult {
  /** Absent when another mod took the report. */
  text?: string
}

export interface TurnEnd {
  agentId?: string
  reason: 'answer' | 'aborted' | 'refusal' | 'error'
  /** The turn's token counts and model. Absent when no request was answered. */
  usage?: JsonObject
}

export interface SendEvent {
  to: string
  text: string
  /** The sender, unless that is the main conversation or a plugin. */
  agentId?: string
}

export interface SendResult {
  isDelivered: boolean
  reason?: string
}

export interface TaskCall {
  task_id?: unknown
}

export interface Origin {
  kind: string
}

export interface CommandEvent {
  args: string
  origin: Origin
  presentation: { columns: number }
}

export interface CommandResult {
  text?: string
  isTextDisplayOnly?: true
  exitCode?: number
}

export interface PromptEvent {
  text: string
  origin: Origin
  /** Set when the prompt comes during a turn. */
  turnId?: string
  attachments?: readonly unknown[]
  /** Shown to the model after the prompt. */
  context?: readonly string[]
}

export interface PromptResult {
  /** Why the prompt did not reach the model. */
  drop?: string
}

/** A key in the prompt box: the draft before it, and the span that it replaces. */
export interface DraftEdit {
  text: string
  cursor: number
  start: number
  end: number
  inputText: string
}

export interface CompletionEvent {
  token: string
}

export interface Completions {
  suggestions: readonly { text: string; label?: string; description?: string }[]
}

/** A row of the transcript that no model reads. */
export interface Notice {
  type: 'system'
  content: { type: 'text'; text?: string }[]
}

/** A row that we add: a notice that we draw, or words for an agent. */
type Note = (Notice & { name: string }) | { type: 'user'; content: Notice['content'] }

export interface NoticeEvent {
  message: Notice
}

interface ResultsEvent {
  agentId?: string
  message: { content: readonly { tool_use_id?: string; is_error?: boolean }[] }
}

export interface SessionState {
  status: 'busy' | 'waiting' | 'idle'
  waitingFor?: string
}

export interface PaneRequest {
  id: string
  title: string
  focus: true
  closeOnEscape: true
  placement?: 'full'
  rows: number
  columns: number
}

export type Next<Event, Result> = (event: Event) => Promise<Result>

type Hook<Event, Result = unknown> = ($: Engine, event: Event, next: Next<Event, Result>) => Result | Promise<Result>

/** A version that lacks one of these loads no mod that hooks it: see `OLDEST_WITH_PLUGIN`. */
interface Hooks {
  'agent.report': Hook<ReportEvent, ReportResult>
  'agent.spawn': Hook<SpawnEvent, SpawnResult>
  'classic.Elicitation': Hook<{ mcp_server_name: string }>
  'classic.ElicitationResult': Hook<{ mcp_server_name: string }>
  'classic.FileChanged': Hook<{ file_path: string }, object>
  'classic.PermissionRequest': Hook<{ agent_id?: string; tool_name: string }, { decision?: unknown }>
  'classic.SessionStart': Hook<{ session_id: string; source: string }, { watchPaths?: string[] }>
  'classic.UserPromptSubmit': Hook<{ session_id: string; session_title?: string }, object>
  'command.run': Hook<CommandEvent, CommandResult>
  'prompt.autocomplete': Hook<CompletionEvent, Completions>
  'prompt.change': Hook<{ text: string }>
  'prompt.edit': Hook<DraftEdit>
  'prompt.submit': Hook<PromptEvent, PromptResult>
  'session.append': Hook<NoticeEvent>
  'session.end': Hook<{ reason: string }>
  'session.send': Hook<SendEvent, SendResult>
  'session.start': Hook<{ isInteractive: boolean }>
  'session.state': Hook<SessionState>
  'tool.call': Hook<CallEvent, ToolResult>
  'tool.check': Hook<{ tool: string; tool_use_id?: string; agentId?: string }>
  'tool.list': Hook<unknown, { value?: object[] }>
  'tool.run': Hook<JsonObject & { agentId?: string }, ToolResult>
  'turn.complete': Hook<TurnEnd>
  'turn.start': Hook<{ agentId?: string; text: string }>
  'ui.close': Hook<{ origin: Origin }>
  'ui.focus': Hook<{ element?: string }, { deny?: string }>
  'ui.key': Hook<unknown>
}

/** The input of each tool whose calls we hook. */
interface ToolCalls {
  Agent: AgentCall
  ListAgents: unknown
  TaskOutput: TaskCall
  TaskStop: TaskCall
}

/** The host compares an event with the matcher itself, so a hook costs nothing where that does not fit. */
type Matcher = Readonly<Record<string, unknown>>

export interface On {
  <Name extends keyof Hooks>(event: Name, hook: Hooks[Name]): unknown
  <Name extends keyof Hooks>(event: Name, matcher: Matcher, hook: Hooks[Name]): unknown
  (event: 'session.append', matcher: Matcher & { door: 'tool-result' }, hook: Hook<ResultsEvent>): unknown
  <Tool extends keyof ToolCalls>(
    event: 'tool.call',
    matcher: Matcher & { tool: Tool | Tool[] },
    hook: Hook<ToolCalls[Tool], ToolResult>,
  ): unknown
  <Site extends keyof Sites>(
    event: 'ui.render',
    matcher: Matcher & { component: Site },
    hook: Hook<Sites[Site]>,
  ): unknown
}

export interface RunOptions {
  env?: Record<string, string>
  cwd?: string
  stdin?: string
  timeoutMs?: number
}
