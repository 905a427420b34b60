import type { Wait } from '../../../core/activity/work.js'
import { describeAsk } from '../../../core/sessions/ask.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import type { Sessions } from './sessions.js'
import type { Toasts } from './toasts.js'

/** A request that a program answers, as in OpenCode's auto mode, is gone before this. */
const GRACE_MS = 400

interface Ask {
  sessionId: string
  wait: Wait
  agent?: AgentRecord
  /** Its grace is over. */
  isOpen?: boolean
}

/** Follows who waits for the person. OpenCode's prompt does not say which agent it is from, so a toast does. */
export class Waits {
  private readonly asks = new Map<string, Ask>()

  constructor(
    private readonly sessions: Sessions,
    private readonly toasts: Toasts,
  ) {}

  async begin(askId: string, sessionId: string, wait: Wait): Promise<void> {
    const ask: Ask = { sessionId, wait, agent: (await this.sessions.findRootOf(sessionId))?.findAgent(sessionId) }
    this.asks.set(askId, ask)
    this.show()
    const open = (): void => {
      ask.isOpen = true
      if (this.asks.has(askId)) this.tell(sessionId).catch(() => {})
    }
    setTimeout(open, GRACE_MS).unref()
  }

  /** Ends a question, or with no id all of the session's: an interruption withdraws them without an answer. */
  async end(sessionId: string, askId?: string): Promise<void> {
    const ended = [...this.asks].filter(([id, ask]) => ask.sessionId === sessionId && id === (askId ?? id))
    for (const [id] of ended) this.asks.delete(id)
    if (ended.some(([, { isOpen }]) => isOpen)) await this.tell(sessionId)
    else this.show()
  }

  private async tell(sessionId: string): Promise<void> {
    this.show()
    const worker = await this.sessions.findWorker(sessionId)
    const oldest = [...this.asks.values()].find((ask) => ask.isOpen && ask.sessionId === sessionId)
    worker?.recorder.noteWait(worker.id, oldest?.wait ?? null)
  }

  private show(): void {
    const asks = [...this.asks.values()]
    this.toasts.keep(asks.some(({ isOpen }) => isOpen) ? describeAsks(asks) : '')
  }
}

/** Which of several prompts is on the screen is not told to a plugin, so only a lone one is given a name. */
function describeAsks(asks: readonly Ask[]): string {
  const [{ agent, wait }] = asks as [Ask]
  if (asks.every((ask) => !ask.agent)) return ''
  if (agent && asks.length === 1) return describeAsk(agent, wait.tool)
  const names = [...new Set(asks.map((ask) => ask.agent?.name ?? 'the main agent'))].sort()
  const waiting = `Waiting for you: ${names.join(', ')}`
  return names.length > 1 ? `${waiting}\nThe prompt may be from any of them.` : waiting
}
