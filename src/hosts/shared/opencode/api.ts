/** The parts of OpenCode's plugin interface that we use, as the real program was seen to behave. */

export interface SessionInfo {
  id: string
  parentID?: string
  title: string
  directory: string
  /** Its role. */
  agent?: string
  model?: { id: string; providerID: string; variant?: string }
  tokens?: { input?: number; output?: number; reasoning?: number; cache?: { read?: number; write?: number } }
  cost?: number
}

export interface Client {
  session: {
    get(request: { path: { id: string } }): Promise<{ data?: SessionInfo }>
    update(request: { path: { id: string }; body: { title: string } }): Promise<{ data?: SessionInfo }>
    abort(request: { path: { id: string } }): Promise<{ data?: boolean }>
    /** A session that is busy takes the message at its next step. */
    promptAsync(request: { path: { id: string }; body: object }): Promise<{ error?: unknown }>
  }
  tui: {
    showToast(request: { body: { message: string; variant: 'info' | 'warning'; duration: number } }): Promise<unknown>
  }
}

export interface PluginInput {
  client: Client
  directory: string
}

export interface ToolCall {
  tool: string
  sessionID: string
  callID: string
}

export type TaskArguments = {
  description?: unknown
  prompt?: unknown
  subagent_type?: unknown
  /** The child session to resume. OpenCode starts a new one when it knows no such session. */
  task_id?: unknown
}

export interface TaskMetadata {
  sessionId?: string
  background?: boolean
}

export interface TaskResult {
  output: string
  metadata?: TaskMetadata
}

export interface ToolPart extends ToolCall {
  type: 'tool'
  id: string
  state: {
    status: 'pending' | 'running' | 'completed' | 'error'
    error?: string
    time?: { start: number; end?: number }
    /** `exit` is a command's code, or null where it was killed. */
    metadata?: TaskMetadata & { exit?: number | null }
  }
}

/** A piece of a model's answer. There are more kinds, which only show that it is at work. */
export type Part = ToolPart | { type: 'step-finish' | 'text'; sessionID: string; reason?: string }

export interface MessagePart {
  type: 'text' | 'file'
  text?: string
  /** Written by OpenCode, not by the user. */
  synthetic?: boolean
}

/** There are many more, which we pass over. */
export type BusEvent =
  | { type: 'session.created' | 'session.updated' | 'session.deleted'; properties: { info: SessionInfo } }
  | { type: 'session.status'; properties: { sessionID: string; status: { type: 'busy' | 'retry' | 'idle' } } }
  | { type: 'session.error'; properties: { sessionID?: string; error?: { name: string; data?: { message?: string } } } }
  | { type: 'permission.asked' | 'question.asked'; properties: { id: string; sessionID: string; permission?: string } }
  | {
      type: 'permission.replied' | 'question.replied' | 'question.rejected'
      properties: { sessionID: string; requestID: string }
    }
  | { type: 'message.part.updated'; properties: { part: Part } }
  | { type: 'message.part.delta'; properties: { sessionID: string } }

export interface Tool {
  description: string
  /** A JSON schema for each argument. */
  args: Record<string, object>
  /** What it throws is the call's error. */
  execute(input: Record<string, unknown>, context: { sessionID: string; abort?: AbortSignal }): Promise<string>
}

/** A hook changes its second argument in place. One that throws fails the user's tool call or message. */
export interface Hooks {
  tool?: Record<string, Tool>
  config?(config: {
    agent?: Record<string, { steps?: number; maxSteps?: number }>
    command?: Record<string, object>
  }): Promise<void>
  event?(input: { event: BusEvent }): Promise<void>
  dispose?(): Promise<void>
  'chat.message'?(input: { sessionID: string }, output: { parts: MessagePart[] }): Promise<void>
  /** Before each request to a model. */
  'chat.params'?(input: { sessionID: string; agent: string }): Promise<void>
  'command.execute.before'?(
    input: { command: string; sessionID: string; arguments: string },
    output: { parts: MessagePart[] },
  ): Promise<void>
  'tool.definition'?(input: { toolID: string }, output: { jsonSchema?: object }): Promise<void>
  'tool.execute.before'?(call: ToolCall, output: { args: TaskArguments }): Promise<void>
  'tool.execute.after'?(call: ToolCall, result: TaskResult | undefined): Promise<void>
  'shell.env'?(input: { sessionID?: string }, output: { env: Record<string, string> }): Promise<void>
}
