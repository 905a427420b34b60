/** What Claude Code gives a mod to draw with, and what it asks the mod to draw. */

export type Element = (props: Record<string, unknown>) => unknown

export interface Elements {
  Box: Element
  Text: Element
  Button: Element
  Input: Element
}

export interface Viewport {
  columns: number
  rows: number
  isFullscreen?: boolean
}

export interface RenderEvent<Props> {
  surface: 'terminal' | 'desktop' | 'vscode' | 'mobile'
  /** Tells one instance of a component from another. */
  requestId: string
  viewport?: Viewport
  props: Props
}

/** Which rows of a part of the transcript show. Null while none does, and absent where the host does not say. */
type OnScreen = { first: number; last: number; of: number } | null

export type RowEvent = RenderEvent<
  ListedAgent & { rowIds: string[]; columns?: number; isHidden: boolean; body?: string }
>

export type AskEvent = RenderEvent<{ tool: string; tool_use_id: string }>

export type MessageEvent = RenderEvent<{
  text: string
  isExpanded: boolean
  from?: { name: string }
  task?: { id: string }
  onScreen?: OnScreen
}>

export type PaneEvent = RenderEvent<{
  bodyColumns: number
  isFocused: boolean
  placement: string
  scroll: { bodyRows: number }
}>

export type OutputEvent = RenderEvent<{ text: string; args: string }>

/** A row that we put into the transcript ourselves. */
export type NoteEvent = RenderEvent<{ text: string }>

/** A row of ours that is shown but never stored. */
export type PlacedEvent = RenderEvent<{ id: string; onScreen?: OnScreen }>

/** The places that we draw in. Those in lower case are our own. */
export interface Sites {
  AgentRow: RowEvent
  Ask: AskEvent
  CommandOutput: OutputEvent
  Pane: PaneEvent
  Placed: PlacedEvent
  UserMessage: MessageEvent
  ask: NoteEvent
  launch: NoteEvent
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
  model?: string
  lastRequest?: { at: number }
  cwd?: string
  /** Its tokens so far in this session, for each model. */
  usage?: Record<string, unknown>[]
  cost?: { usd: number }
}
