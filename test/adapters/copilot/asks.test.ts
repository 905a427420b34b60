import fs from 'node:fs'
import { expect, test, vi } from 'vitest'
import { handleCopilotEvent } from '../../../src/hosts/copilot/events.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { nodeWorld } from '../../../src/node/machine.js'
import { useSandbox } from '../../rig/use.js'

vi.mock('../../../src/node/hooks/host-process.js', () => import('../../contract/ancestry.js'))

/** Two agents, of which the first has asked already. `duringPause` runs whenever the hook waits. */
async function useTwoAgents(duringPause) {
  const box = useSandbox()
  const transcriptPath = box.write('events.jsonl', '')
  const real = nodeWorld(KNOWN_HOSTS, box.env)
  const ask = (agentId, at) => {
    const data = { requestId: agentId, permissionRequest: { kind: 'shell' } }
    const entry = { type: 'permission.requested', agentId, data, timestamp: new Date(at) }
    fs.appendFileSync(transcriptPath, `${JSON.stringify(entry)}\n`)
  }
  const world = { ...real, disk: { ...real.disk, sleep: () => duringPause(ask) } }
  const send = (name, fields) =>
    handleCopilotEvent(world, name, { sessionId: 'session', cwd: box.project, transcriptPath, ...fields })
  for (const agentId of ['first', 'second']) {
    const toolArgs = { agent_type: 'explore', description: `the ${agentId} task`, prompt: 'Go on.' }
    const { modifiedArgs } = (await send('preToolUse', { toolName: 'task', toolArgs })).at(-1)
    await send('userPromptSubmitted', { agentId, prompt: modifiedArgs.prompt })
  }
  ask('first', 1000)
  return (timestamp) => send('notification', { notification_type: 'permission_prompt', timestamp })
}

test('a request that reaches the transcript after its event is credited to its own agent', async () => {
  const notify = await useTwoAgents((ask) => ask('second', 9000))
  expect(await notify(9002)).toEqual([{ type: 'progress', message: expect.stringContaining('the second task') }])
})

test('with no later request, the one that is open is announced', async () => {
  const notify = await useTwoAgents(() => {})
  expect(await notify(9002)).toEqual([{ type: 'progress', message: expect.stringContaining('the first task') }])
})
