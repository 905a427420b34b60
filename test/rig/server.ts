import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import type { Sandbox } from './sandbox.js'

export type Handler = (request: IncomingMessage, body: string, response: ServerResponse) => unknown

/** An HTTP server on loopback for as long as the sandbox lasts. Gives its URL. */
export async function serve(box: Sandbox, handle: Handler): Promise<string> {
  const server = createServer(async (request, response) => {
    // A host that is interrupted drops its request.
    const body = await text(request).catch(() => undefined)
    try {
      if (body !== undefined) await handle(request, body, response)
    } catch (error) {
      // A step that gives up waiting fails its own test, through the host, and not the whole run.
      sendJson(response, { type: 'error', error: { type: 'invalid_request_error', message: String(error) } }, 400)
    }
  })
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done))
  box.defer(() => {
    server.closeAllConnections()
    server.close()
  })
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value))
}

/** Server-sent events. One that has a `type` is named by it. */
export function sendEvents(response: ServerResponse, events: readonly (string | Record<string, unknown>)[]): void {
  const frames = events.map((event) => {
    if (typeof event === 'string') return `data: ${event}\n\n`
    return `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`
  })
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(frames.join(''))
}
