import { once } from 'node:events'
import fs from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { WebSocket } from 'ws'
import { messageOf } from '../../core/base/text.js'
import type { Transport } from './app-server.js'

const HANDSHAKE_TIMEOUT_MS = 10_000

/** The app-server that Codex's terminals share. Nothing when none runs; one that was killed leaves its socket. */
export async function connectToDaemon(
  codexHome: string,
  handshakeTimeout = HANDSHAKE_TIMEOUT_MS,
): Promise<Transport | undefined> {
  const path = join(codexHome, 'app-server-control/app-server-control.sock')
  try {
    // A socket's address has little room, so in a deep home this is a link to a shorter one.
    const address = fs.realpathSync(path)
    const socket = new WebSocket('ws://localhost/', {
      createConnection: () => connect(address),
      perMessageDeflate: false,
      handshakeTimeout,
    })
    await once(socket, 'open')
    return toTransport(socket)
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw new Error(`Codex's daemon cannot be reached at ${path} (${messageOf(error)}).`)
  }
}

function toTransport(socket: WebSocket): Transport {
  return {
    listen(onMessage, onEnd) {
      socket.on('message', (data: Buffer) => onMessage(data.toString()))
      socket.on('error', onEnd)
      socket.on('close', () => onEnd(new Error("Codex's daemon closed the connection.")))
    },
    send: (message) => socket.send(message),
    close: () => socket.terminate(),
  }
}
