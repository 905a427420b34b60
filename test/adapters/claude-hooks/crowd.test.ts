import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { markProcess } from '../../../src/node/processes.js'
import { ROOT } from '../../rig/sandbox.js'
import { makeAgent, readSessions, storeSession } from '../../rig/sessions.js'
import { useSandbox } from '../../rig/use.js'

const HOOKS = 64

/** `TEST_ROUNDS=20` runs it that many times. */
test.for(Array.from({ length: Number(process.env.TEST_ROUNDS ?? 1) }, (_, round) => round))(
  `${HOOKS} hooks that end their agents at once lose nothing (%i)`,
  async () => {
    const box = useSandbox()
    const agents = Array.from({ length: HOOKS }, (_, index) => makeAgent(`N${index}`))
    storeSession(box, {
      host: 'claude',
      id: 's',
      route: 'hooks',
      project: box.project,
      process: markProcess(process.pid),
      agents,
    })
    box.env.CLAUDE_PID = String(process.pid)
    const ready = box.write('ready.cjs', "require('fs').writeSync(2, '.')")
    const hooks = agents.map(() => box.start(process.execPath, ['--require', ready, join(ROOT, 'dist/hook.cjs')]))
    const exits = hooks.map((hook) => once(hook, 'close'))
    // Each has started, and waits for its event.
    await Promise.all(hooks.map((hook) => once(hook.stderr, 'data')))
    for (const [index, { id }] of agents.entries())
      hooks[index].stdin.end(
        JSON.stringify({
          hook_event_name: 'SubagentStop',
          session_id: 's',
          cwd: box.project,
          agent_id: id,
          agent_type: 'Explore',
        }),
      )
    await Promise.all(exits)
    expect(readSessions(box)[0].agents.map(({ state }) => state)).toEqual(Array(HOOKS).fill('completed'))
  },
)
