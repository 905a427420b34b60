import fs from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readDirectory } from '../../../src/core/sessions/listing.js'
import { handleCopilotEvent } from '../../../src/hosts/copilot/events.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { nodeWorld } from '../../../src/node/machine.js'
import { useSandbox } from '../../rig/use.js'

vi.mock('../../../src/node/hooks/host-process.js', () => import('../../contract/ancestry.js'))

/** What a hook's process takes to start, and to end. Here no time would pass between two entries. */
const HOOK_MS = 50

/** A session with one agent, whose entries reach the transcript only when a hook waits or the host pauses. */
async function useHastyHost() {
  const box = useSandbox()
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const transcriptPath = box.write('events.jsonl', `${JSON.stringify({ timestamp: new Date(1) })}\n`)
  const held = []
  const log = (type, agentId, data) => held.push(`${JSON.stringify({ type, agentId, data, timestamp: new Date() })}\n`)
  const pause = () => fs.appendFileSync(transcriptPath, held.splice(0).join(''))
  const sleep = vi.fn(pause)
  const real = nodeWorld(KNOWN_HOSTS, box.env)
  const world = { ...real, disk: { ...real.disk, sleep } }
  const send = async (name, fields) => {
    vi.advanceTimersByTime(HOOK_MS)
    const lines = await handleCopilotEvent(world, name, { sessionId: 's', cwd: box.project, transcriptPath, ...fields })
    vi.advanceTimersByTime(HOOK_MS)
    log('hook.end')
    return lines.at(-1)
  }
  const edit = (agentId, name) =>
    log('tool.execution_complete', agentId, { toolCallId: name, fileEdits: [{ path: box.path(name), kind: 'edit' }] })
  await send('userPromptSubmitted')
  const toolArgs = { agent_type: 'explore', description: 'a task', prompt: 'Go on.' }
  const { modifiedArgs } = await send('preToolUse', { toolName: 'task', toolArgs })
  await send('userPromptSubmitted', { agentId: 'a', prompt: modifiedArgs.prompt })
  const readSession = async () => (await readDirectory(world)).sessions[0]
  return { box, send, edit, pause, sleep, readSession }
}

test("an agent's edit that is written only after its end is on record at the end of the turn", async () => {
  const { box, send, edit, readSession } = await useHastyHost()
  edit('a', 'late.txt')
  await send('subagentStop', { agentId: 'a' })
  await send('agentStop')
  expect((await readSession()).agents[0].edits).toMatchObject([{ path: box.path('late.txt') }])
})

test("the main agent's last edit is on record at the end of the session", async () => {
  const { box, send, edit, pause, readSession } = await useHastyHost()
  await send('subagentStop', { agentId: 'a' })
  pause()
  edit(undefined, 'late.txt')
  await send('agentStop')
  await send('sessionEnd')
  expect((await readSession()).main.edits).toMatchObject([{ path: box.path('late.txt') }])
})

test('no hook waits for a transcript that is up to date', async () => {
  const { send, pause, sleep } = await useHastyHost()
  for (const [name, fields] of [['subagentStop', { agentId: 'a' }], ['agentStop'], ['sessionEnd']]) {
    await send(name, fields)
    pause()
  }
  expect(sleep).not.toHaveBeenCalled()
})
