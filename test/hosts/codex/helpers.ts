import fs from 'node:fs'
import { streamTransport, withAppServer } from '../../../src/hosts/codex/app-server.js'
import { CODEX, Codex, type CodexOptions, collaborate } from '../../rig/codex.js'
import { readStates } from '../../rig/install-hooks.js'
import type { Step } from '../../rig/parts.js'
import { type Sandbox, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

/** Codex with our hooks installed and approved. */
export async function useCodex(options: CodexOptions) {
  const codex = await Codex.prepare(useSandbox(), options)
  await codex.install()
  return codex
}

/** A step that waits until this many agents have ended. */
export function onceEnded(getCodex: () => Codex, count: number, reply: Step = 'all done'): Step {
  return async (request) => {
    const states = () => Object.values(readStates(getCodex().box))
    await until(
      () => states().filter((state) => state !== 'running').length >= count,
      () => `${count} agents to end, of ${states()}`,
    )
    return typeof reply === 'function' ? reply(request) : reply
  }
}

/** Whether a name is claimed, or in the ledger. */
export function isTaken(box: Sandbox, name: string): boolean {
  const claims = box.exists(`${box.ledger}.claims`) ? fs.readdirSync(`${box.ledger}.claims`) : []
  return new RegExp(name, 'i').test([...claims, box.exists(box.ledger) && box.read(box.ledger)].join())
}

export function followUp(target: string, part: string) {
  return collaborate('followup_task', { target, message: `More. <<${part}>>` }, `call_${part}`)
}

/** Starts a thread with these settings as an editor does, and declines whatever Codex asks. `say` runs a whole turn. */
export function withClient(codex: Codex, settings: object, use) {
  const transport = streamTransport(codex.box.start(CODEX, ['app-server']))
  const messages = []
  const listen = (onMessage, onEnd) =>
    transport.listen((text) => {
      const message = JSON.parse(text)
      messages.push(message)
      if (message.method && 'id' in message) {
        transport.send(JSON.stringify({ id: message.id, result: { decision: 'decline' } }))
      }
      onMessage(text)
    }, onEnd)
  // The history mode is an experimental setting.
  const send = (text) => transport.send(text.replace('"clientInfo"', '"capabilities":{"experimentalApi":true},$&'))
  const converse = async (server) => {
    const started = await server.call('thread/start', { ...settings, cwd: codex.box.project })
    const threadId = started.thread.id
    const say = async (text) => {
      const { turn } = await server.call('turn/start', { threadId, input: [{ type: 'text', text }] })
      const isOver = () =>
        messages.some(({ method, params }) => method === 'turn/completed' && params.turn.id === turn.id)
      await until(isOver, () => `the turn of ${text} to end`, 120_000)
    }
    const listQuestions = () => messages.filter((message) => message.method && 'id' in message)
    return use({ started, threadId, say, listQuestions })
  }
  return withAppServer({ ...transport, listen, send }, converse, 170_000)
}
