/** The part of the `ws` package that we use. */
declare module 'ws' {
  import { EventEmitter } from 'node:events'
  import type { Socket } from 'node:net'

  export class WebSocket extends EventEmitter {
    constructor(
      url: string,
      options: { createConnection(): Socket; perMessageDeflate: boolean; handshakeTimeout: number },
    )
    send(message: string): void
    terminate(): void
  }
}
