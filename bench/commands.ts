/** The CLI's reading commands, as whole processes. */
import { join } from 'node:path'
import type { AgentRecord } from '../src/core/sessions/record.js'
import { bundledCategories } from '../src/core/themes/bundled.js'
import { addSession, idOf } from '../test/core/rename/world.js'
import { CLI, type Sandbox } from '../test/rig/sandbox.js'
import { makeAgent, storeSession } from '../test/rig/sessions.js'
import { formatRatio, interleave, report, withSandboxes } from './measure.js'
import { runNode } from './processes.js'

const AGENTS_A_SESSION = 8
const RUNNING_A_SESSION = 2
const CALLS_A_TRANSCRIPT = 20

/** Agents get these in turn, so each name comes back as often as it would in use. */
const NAMES = Object.values(bundledCategories()).flatMap(({ names }) => names.filter((name) => /^\w+$/.test(name)))

export function measureHistory(sessionCount: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const [few, many] = [storeSessions(open(), 10), storeSessions(open(), sessionCount)]
    for (const box of [few, many]) await addSession(box, idOf('a'), 'the live one')
    const commands = {
      'who NAME': { words: ['who', NAMES[0] as string], expected: 'map it' },
      ls: { words: ['ls'], expected: 'the live one' },
    }
    for (const [title, { words, expected }] of Object.entries(commands)) {
      const timeIn = (box: Sandbox) => () => runNode(box, [CLI, ...words], undefined, expected).milliseconds
      const samples = await interleave(rounds, { few: timeIn(few), many: timeIn(many) })
      report(`${title} among ${sessionCount} stored sessions, over ten`, formatRatio(samples.many, samples.few))
    }
  })
}

/** Command hooks tell nothing of a running agent, so their sessions cost a look at each transcript. */
export function measureBrief(sessionCount: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const timeBrief = async (route: 'plugin' | 'hooks'): Promise<() => number> => {
      const box = open()
      for (let index = 0; index < sessionCount; index++) await addBusySession(box, index, route)
      const expected = `${sessionCount * RUNNING_A_SESSION} running`
      return () => runNode(box, [CLI, 'ls', '--brief'], undefined, expected).milliseconds
    }
    const box = open()
    const empty = box.write('empty.cjs', '')
    const samples = await interleave(rounds, {
      empty: () => runNode(box, [empty]).milliseconds,
      plugin: await timeBrief('plugin'),
      hooks: await timeBrief('hooks'),
    })
    for (const route of ['plugin', 'hooks'] as const) {
      const title = `ls --brief with ${sessionCount} live sessions (${route}), over an empty script`
      report(title, formatRatio(samples[route], samples.empty))
    }
  })
}

function storeSessions(box: Sandbox, count: number): Sandbox {
  const facts = { host: 'claude', route: 'plugin', project: box.project, endedAt: Date.now() } as const
  for (let index = 0; index < count; index++)
    storeSession(box, { ...facts, id: `stored-${index}`, agents: makeAgents(index, 0) })
  return box
}

async function addBusySession(box: Sandbox, index: number, route: 'plugin' | 'hooks'): Promise<void> {
  const id = idOf(index.toString(16))
  const folder = join(box.home, `.claude/projects/project/${id}`)
  const agents = makeAgents(index, RUNNING_A_SESSION).map((agent) => ({
    ...agent,
    transcript: writeTranscript(box, `${folder}/subagents/agent-${agent.id}.jsonl`, agent.startedAt),
  }))
  const transcript = writeTranscript(box, `${folder}.jsonl`, Date.now())
  await addSession(box, id, `session ${index}`, { route, agents, transcript })
}

function makeAgents(session: number, runningCount: number): AgentRecord[] {
  return Array.from({ length: AGENTS_A_SESSION }, (_, position) => {
    const name = NAMES[(session * AGENTS_A_SESSION + position) % NAMES.length] as string
    const life =
      position < AGENTS_A_SESSION - runningCount && ({ state: 'completed', endedAt: Date.now() + 1 } as const)
    return makeAgent(name, { id: `a${session}x${position}`, ...life })
  })
}

function writeTranscript(box: Sandbox, path: string, at: number): string {
  const toLine = (role: string, id: string, block: object): string => {
    const message = { id, role, content: [block], usage: { input_tokens: 100, output_tokens: 10 } }
    return `${JSON.stringify({ type: role, uuid: id, timestamp: new Date(at).toISOString(), message })}\n`
  }
  const calls = Array.from({ length: CALLS_A_TRANSCRIPT }, (_, index) => [
    toLine('assistant', `ask${index}`, { type: 'tool_use', id: `call${index}`, name: 'Read', input: {} }),
    toLine('user', `answer${index}`, {
      type: 'tool_result',
      tool_use_id: `call${index}`,
      content: 'text '.repeat(400),
    }),
  ])
  return box.write(path, calls.flat().join(''))
}
