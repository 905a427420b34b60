import type { Client } from './api.js'

/** Long enough to stand until it is taken down. */
const STANDING_MS = 60 * 60 * 1000
const MAX_PASSING = 3

/** OpenCode shows one toast at a time, so each of ours has all that should be showing. */
export class Toasts {
  private standing = ''
  private readonly passing = new Map<string, { text: string; until: number; isWarning: boolean }>()
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly client: Client) {}

  /** Shows a text until another takes its place. An empty one takes it down. */
  keep(text: string): void {
    if (text === this.standing) return
    this.standing = text
    this.draw()
  }

  /** Shows a text for a while, in the place of the last on the same topic. */
  show(text: string, variant: 'info' | 'warning', milliseconds: number, topic = text): void {
    this.passing.set(topic, { text, until: Date.now() + milliseconds, isWarning: variant === 'warning' })
    this.draw()
  }

  private draw(): void {
    const { standing } = this
    const now = Date.now()
    for (const [topic, { until }] of this.passing) if (until <= now) this.passing.delete(topic)
    const shown = [...this.passing.values()].slice(-MAX_PASSING)
    const ends = shown.map(({ until }) => until - now)
    const message = [standing, ...shown.map(({ text }) => text)].filter(Boolean).join('\n\n') || ' '
    const variant = standing || shown.some(({ isWarning }) => isWarning) ? 'warning' : 'info'
    const duration = standing ? STANDING_MS : Math.max(1, ...ends)
    this.client.tui.showToast({ body: { message, variant, duration } }).catch(() => {})
    clearTimeout(this.timer)
    if (shown.length > (standing ? 0 : 1)) this.timer = setTimeout(() => this.draw(), Math.min(...ends)).unref()
  }
}
