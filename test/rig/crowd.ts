import type { ModelRequest } from './anthropic.js'
import { type Claude, dispatch, parts } from './claude.js'
import { createGate } from './sandbox.js'

export const AGENTS_EACH = 6

/**
 * Scripts sessions whose fan-outs all come at one moment, and none of whose agents ends before all have begun.
 * A session's prompt is `<<s3>>`, and its agents play `s3a0` and so on.
 */
export class Crowd {
  readonly sessions: string[]
  /** When the model answered them all, by `performance.now()`. */
  releasedAt = 0
  readonly released = createGate()
  private readonly begun = createGate()
  private readonly gone = new Set<string>()

  constructor(
    private readonly claude: Claude,
    size: number,
  ) {
    const { script, requests } = claude.model
    requests.length = 0
    this.sessions = parts(size, 's')
    let waiting = 0
    for (const session of this.sessions) {
      const agents = parts(AGENTS_EACH, `${session}a`)
      const fanOut = async (): Promise<ReturnType<typeof dispatch>[]> => {
        if (++waiting === size) {
          this.releasedAt = performance.now()
          this.released.open()
        }
        await this.released.opened
        return agents.map((part) => dispatch(part, { subagent_type: 'Explore', description: 'map the module' }))
      }
      const hold = async (): Promise<string> => {
        this.countHeads()
        await this.begun.opened
        return 'It is mapped.'
      }
      Object.assign(script, { [session]: [fanOut] }, Object.fromEntries(agents.map((part) => [part, [hold]])))
    }
  }

  /** For a session that the test has killed, whose agents will never all begin. */
  giveUpOn(session: string): void {
    this.gone.add(session)
    this.countHeads()
  }

  listAgents(sessions = this.sessions): string[] {
    return sessions.flatMap((session) => parts(AGENTS_EACH, `${session}a`))
  }

  listNames(sessions?: string[]): (string | undefined)[] {
    return this.listAgents(sessions).map((part) => this.claude.toldName(part))
  }

  listFirstRequests(): ModelRequest[] {
    return this.listAgents().flatMap((part) => this.claude.model.first(part) ?? [])
  }

  private countHeads(): void {
    const expected = this.listAgents(this.sessions.filter((session) => !this.gone.has(session)))
    if (expected.every((part) => this.claude.model.first(part))) this.begun.open()
  }
}
