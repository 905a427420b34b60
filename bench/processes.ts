import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { locateClaims } from '../src/core/ledger/claims.js'
import { addSession, idOf } from '../test/core/rename/world.js'
import { CLI, ROOT, type Sandbox } from '../test/rig/sandbox.js'
import { makeAgent, storeSession } from '../test/rig/sessions.js'
import { ensure, formatRatio, interleave, median, report, withSandboxes } from './measure.js'

const HOOK = join(ROOT, 'dist/hook.cjs')
const INPUT = {
  description: 'root-cause the flaky test',
  prompt: 'Find out why it fails.',
  subagent_type: 'general-purpose',
}
const PEAK_MEMORY = "process.on('exit', () => require('fs').writeSync(2, String(process.resourceUsage().maxRSS)))"

const LIVE_ID = idOf('a')

const DISPATCHES_A_SESSION = 8

/** More agents than the theme has names. */
const CROWD = 64

const dispatchCounts = new Map<Sandbox, number>()
let serial = 0

export function measureProcesses(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const [box, crowded] = [open(), open()]
    const empty = box.write('empty.cjs', '')
    const runAll = (flags: readonly string[], measure: keyof Run) => ({
      empty: () => runNode(box, [...flags, empty])[measure],
      start: () => startAgent(endEarlierSessions(box), flags)[measure],
      rewrite: () => runNode(endEarlierSessions(box), [...flags, HOOK, '--name'], makeCall(box), 'You are **')[measure],
      crowded: () => startAgent(crowded, flags)[measure],
      allocate: () => runNode(box, [...flags, CLI, 'allocate', '--task', INPUT.description], undefined, '\n')[measure],
    })
    for (let count = 0; count < CROWD; count++) startAgent(crowded, [])
    const times = await interleave(rounds, runAll([], 'milliseconds'))
    const memory = await interleave(5, runAll(['--require', box.write('peak.cjs', PEAK_MEMORY)], 'megabytes'))
    const titles = {
      start: 'hook naming an agent',
      rewrite: 'hook --name naming a dispatch',
      crowded: 'hook with every name of the theme held',
      allocate: 'allocate',
    } as const
    for (const name of ['start', 'rewrite', 'crowded', 'allocate'] as const) {
      const more = (median(memory[name]) - median(memory.empty)).toFixed(1)
      report(`${titles[name]}, over an empty script`, `${formatRatio(times[name], times.empty)}, +${more} MB`)
    }
  })
}

export function measureHistory(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const boxes = { none: open(), many: await storeSessions(open(), 10_000) }
    for (const box of Object.values(boxes)) await addSession(box, LIVE_ID, 'live')
    const rename = (box: Sandbox): Run => runNode(box, [CLI, 'rename', `title ${++serial}`, '--target', LIVE_ID])
    const acts = {
      'a draw': (box: Sandbox) => startAgent(box, []),
      ls: (box: Sandbox) => runNode(box, [CLI, 'ls'], undefined, LIVE_ID.slice(0, 8)),
      'renaming a live session': rename,
    }
    for (const [title, act] of Object.entries(acts)) {
      const { none, many } = await interleave(rounds, {
        none: () => act(boxes.none).milliseconds,
        many: () => act(boxes.many).milliseconds,
      })
      report(`${title} with 10,000 stored sessions, over none`, formatRatio(many, none))
    }
  })
}

interface Run {
  milliseconds: number
  megabytes: number
}

export function runNode(box: Sandbox, args: readonly string[], event?: object, expected = ''): Run {
  const input = JSON.stringify(event ?? '')
  const start = performance.now()
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    input,
    env: box.env,
    cwd: box.project,
    encoding: 'utf8',
  })
  const milliseconds = performance.now() - start
  ensure(status === 0 && stdout.includes(expected), `${args.join(' ')} to answer, not: ${stdout}${stderr}`)
  return { milliseconds, megabytes: Number(stderr) / 1024 }
}

/** Before a session's first dispatch, the names of the last have come free. */
function endEarlierSessions(box: Sandbox): Sandbox {
  const isFirst = (dispatchCounts.get(box) ?? 0) % DISPATCHES_A_SESSION === 0
  if (isFirst) fs.rmSync(locateClaims(box.ledger), { recursive: true, force: true })
  return box
}

function makeCall(box: Sandbox): Record<string, unknown> {
  const count = dispatchCounts.get(box) ?? 0
  dispatchCounts.set(box, count + 1)
  const ids = { session_id: `session-${Math.floor(count / DISPATCHES_A_SESSION)}`, tool_use_id: `call-${++serial}` }
  return { ...ids, hook_event_name: 'PreToolUse', permission_mode: 'default', tool_name: 'Agent', tool_input: INPUT }
}

/** SubagentStart with the note that the shell leaves for it, so that it routes, draws and records. */
function startAgent(box: Sandbox, flags: readonly string[]): Run {
  const { session_id, tool_use_id } = makeCall(box)
  const note = `"description":"${INPUT.description}"\n"agentId":"agent-${serial}"\n"tool_use_id":"${tool_use_id}"\n`
  box.write(join(box.state, `queue/claude/${session_id}/note-v1-${serial}`), note)
  const event = {
    session_id,
    hook_event_name: 'SubagentStart',
    agent_id: `agent-${serial}`,
    agent_type: INPUT.subagent_type,
  }
  return runNode(box, [...flags, HOOK], event, '(detectives)')
}

async function storeSessions(box: Sandbox, count: number): Promise<Sandbox> {
  const agents = Array.from({ length: 8 }, (_, index) => {
    return {
      id: `a${index}`,
      name: `Name${index}`,
      role: 'Explore',
      task: INPUT.description,
      state: 'completed' as const,
      startedAt: Date.now(),
    }
  })
  for (let index = 0; index < count; index++) {
    const facts = {
      host: 'claude',
      id: `stored-${index}`,
      route: 'plugin',
      project: box.project,
      endedAt: Date.now(),
    } as const
    storeSession(box, { ...facts, agents: agents.map((agent) => makeAgent(agent.name, agent)) })
  }
  return box
}
