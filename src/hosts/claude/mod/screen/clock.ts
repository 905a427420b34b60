import type { HostCalls } from '../calls.js'

/** Keeps elapsed times moving. Each drawing of one asks for the next, so it stops by itself when the last agent does. */
export class Clock {
  private isTickDue = false

  constructor(private readonly host: HostCalls) {}

  tick(): void {
    if (this.isTickDue) return
    this.isTickDue = true
    this.host.after(1000, () => {
      this.isTickDue = false
      this.host.redraw()
    })
  }
}
