import { expect, onTestFinished, test, vi } from 'vitest'
import { handleCodexEvent } from '../../../src/hosts/codex/events.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { nodeWorld } from '../../../src/node/machine.js'
import { useSandbox } from '../../rig/use.js'

vi.mock('../../../src/node/hooks/host-process.js', () => import('../../contract/ancestry.js'))

test('of two hooks that see a thread start at one moment, one tells it its name', async () => {
  const box = useSandbox()
  for (const [name, value] of Object.entries(box.env)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
  const world = nodeWorld(KNOWN_HOSTS, box.env)
  const send = (name, fields) =>
    handleCodexEvent(world, { hook_event_name: name, session_id: 'root', cwd: box.project, ...fields })
  const call = await send('PreToolUse', {
    tool_name: 'collaborationspawn_agent',
    tool_use_id: 'call',
    tool_input: { task_name: 'map_auth', message: 'Go on.' },
  })
  const path = `/root/${call.hookSpecificOutput.updatedInput.task_name}`
  const head = { type: 'session_meta', payload: { id: 'child', agent_path: path, parent_thread_id: 'root' } }
  const start = { agent_id: 'child', transcript_path: box.write('child.jsonl', `${JSON.stringify(head)}\n`) }

  const answers = await Promise.all([send('SubagentStart', start), send('SubagentStart', start)])
  expect(answers.flatMap((answer) => answer?.hookSpecificOutput?.additionalContext ?? [])).toEqual([
    expect.stringContaining('You are **'),
  ])
})
