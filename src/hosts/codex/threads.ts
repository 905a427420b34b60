import fs from 'node:fs'
import { messageOf, quote } from '../../core/base/text.js'
import { type AppServer, stdioTransport, withAppServer } from './app-server.js'
import { connectToDaemon } from './daemon.js'
import { locateCodexHome } from './files.js'

interface Thread {
  name: string | null
  status: { type: string; activeFlags?: string[] }
}

/** A listing does not wait long for a daemon that hangs. */
const STATUS_TIMEOUT_MS = 1500

/**
 * Names a thread, and reads the name back. `isLive` tells that Codex's shared daemon has the thread open, so that its
 * terminal shows the name at once. Any other terminal shows it when the thread is next resumed.
 */
export async function setThreadName(
  threadId: string,
  name: string,
  home = locateCodexHome(),
): Promise<{ isLive: boolean }> {
  try {
    if (!fs.existsSync(home)) throw new Error('There is no such folder. Set CODEX_HOME to the one that Codex uses.')
    const daemon = await connectToDaemon(home)
    const { status } = await withAppServer(daemon ?? stdioTransport(home), (server) =>
      renameThread(server, threadId, name),
    )
    return { isLive: daemon !== undefined && status.type !== 'notLoaded' }
  } catch (error) {
    throw new Error(`The Codex thread ${quote(threadId)} in ${home} was not renamed. ${messageOf(error)}`)
  }
}

/** Codex's terminal writes a title of its own once, having seen no name. Ours may fall between, and so has a second try. */
export async function renameThread(server: AppServer, threadId: string, name: string): Promise<Thread> {
  // Codex trims a name.
  const hasName = (thread: Thread): boolean => thread.name === name.trim()
  const first = await setAndRead(server, threadId, name)
  const thread = hasName(first) ? first : await setAndRead(server, threadId, name)
  if (!hasName(thread)) throw new Error(`Codex took the name, but then gave ${quote(thread.name)} for it.`)
  return thread
}

async function setAndRead(server: AppServer, threadId: string, name: string): Promise<Thread> {
  await server.call('thread/name/set', { threadId, name })
  return readThread(server, threadId)
}

/** Whether a thread has a prompt open. Nothing unless it runs on a daemon that answers. */
export async function isThreadAsking(threadId: string, home: string): Promise<boolean | undefined> {
  try {
    const daemon = await connectToDaemon(home, STATUS_TIMEOUT_MS)
    const thread = daemon && (await withAppServer(daemon, (server) => readThread(server, threadId), STATUS_TIMEOUT_MS))
    if (!thread || thread.status.type === 'notLoaded') return undefined
    return thread.status.activeFlags?.some((flag) => flag.startsWith('waitingOn')) ?? false
  } catch {
    return undefined
  }
}

async function readThread(server: AppServer, threadId: string): Promise<Thread> {
  return (await server.call<{ thread: Thread }>('thread/read', { threadId })).thread
}
