/** The part of Claude Code's mod API that we use, as observed. A test runs `claude plugin validate` over it. */

export interface FolderEntry {
  name: string
  kind: 'file' | 'dir' | 'other'
  mtimeMs: number
  isLink: boolean
}

export interface FileStatus {
  kind: 'file' | 'dir' | 'other'
  mtimeMs: number
  realPath?: string
  version?: number
}

export interface ListedAgent {
  id: string
  description: string
  type: string
  status: 'pending' | 'running' | 'waiting' | 'idle' | 'completed' | 'failed' | 'killed'
  /** What it is doing: its latest progress summary, else the description. */
  label: string
  startTime: number
  tokenCount: number
  parentId?: string
  name?: string
}

export type Element = (props: Record<string, unknown>) => unknown

export interface Engine {
  agent: { list(): Promise<ListedAgent[]> }
  clock: {
    sleep(milliseconds: number): Promise<void>
    after(milliseconds: number, act: () => void): unknown
  }
  command: {
    register(command: { name: string; description: string; immediate?: true }): Promise<unknown>
    run(command: { command: string; args: string }): Promise<{ text?: string }>
  }
  env: {
    get(name: string): Promise<string | undefined>
    set(name: string, value: string | undefined): Promise<unknown>
  }
  fs: {
    read(path: string, range: { offset: number }): Promise<string>
    write(path: string, text: string, options?: { ifVersion: number }): Promise<{ isSet: boolean } | undefined>
    list(path: string): Promise<FolderEntry[]>
    stat(path: string, options: { resolve: boolean }): Promise<FileStatus>
    rename(from: string, to: string): Promise<void>
    remove(path: string): Promise<void>
  }
  process: {
    run(
      argv: readonly string[],
      options?: { env: Record<string, string> },
    ): Promise<{ exitCode: number; stdout: string }>
    hookEnv(): Promise<Record<string, string>>
  }
  session: {
    id(): Promise<string>
    version(): Promise<{ version: string }>
    info(): Promise<{ transcriptPath: string }>
  }
  state: { get(reference: { plugin: 'engine'; key: 'mode' }): Promise<{ value?: string }> }
  ui: {
    log(text: string): void
    invalidate(event: 'ui.render'): void
    resolve(event: RowEvent): { Box: Element; Text: Element }
    ask(question: string, options: readonly string[]): Promise<string>
  }
}

export interface AgentCall {
  tool_use_id: string
  description?: string
  prompt?: string
  subagent_type?: string
  name?: string
}

export interface ToolResult {
  deny?: string
  isError?: true
  result?: unknown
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
  workflow?: { runId: string }
  resume?: { agentId: string }
}

export interface SpawnResult {
  /** Absent when the spawn was refused. */
  agentId?: string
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
}

export interface SendEvent {
  to: string
}

export interface SendResult {
  isDelivered: boolean
  reason?: string
}

export interface RowEvent {
  surface: string
  props: ListedAgent & { rowIds: string[]; isHidden: boolean; body?: string }
}

export type Next<Event, Result> = (event: Event) => Promise<Result>

export type Hook<Event, Result> = ($: Engine, event: Event, next: Next<Event, Result>) => Promise<Result>

export interface On {
  <Event, Result>(event: string, hook: Hook<Event, Result>): unknown
  <Event, Result>(event: string, matcher: object, hook: Hook<Event, Result>): unknown
}
