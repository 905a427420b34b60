/** Claude Code's command hooks, as whole processes. */
import fs from 'node:fs'
import { join } from 'node:path'
import { locateClaims } from '../src/core/ledger/claims.js'
import { CHECKPOINT_FILE } from '../src/core/sessions/checkpoint.js'
import { handleClaudeEvent } from '../src/hosts/claude/hooks/events.js'
import { KNOWN_HOSTS } from '../src/hosts/profiles.js'
import { nodeWorld } from '../src/node/machine.js'
import { ROOT, type Sandbox } from '../test/rig/sandbox.js'
import { ensure, formatRatio, interleave, median, report, withSandboxes } from './measure.js'
import { runNode } from './processes.js'

const HOOK = join(ROOT, 'dist/hook.cjs')
const ROLE = 'general-purpose'
const TASK = 'root-cause the flaky test'
const OTHER_TASKS = ['map the auth module', 'review the billing diff', 'write the changelog']
const PEAK_MEMORY = "process.on('exit', () => require('fs').writeSync(2, String(process.resourceUsage().maxRSS)))"
const AGENTS_A_TURN = 8
const HOST_LIFE_MS = 30 * 60_000

let serial = 0

/** A session as its hooks see it. A process that does nothing stands for the host. */
class PlayedSession {
  readonly id = `session-${++serial}`
  private readonly pid: string
  private agentId = ''

  constructor(private readonly box: Sandbox) {
    this.pid = String(box.start('sleep', ['1d'], { timeoutMs: HOST_LIFE_MS }).pid)
  }

  /** With the note that the shell leaves for this hook, so that it routes, draws and records. */
  start(task = TASK): object {
    this.agentId = `agent-${++serial}`
    const note = `"description":"${task}"\n"agentId":"${this.agentId}"\n"tool_use_id":"call-${serial}"\n`
    this.box.write(join(this.box.state, `queue/claude/${this.id}/note-v1-${serial}`), note)
    return { hook_event_name: 'SubagentStart', agent_id: this.agentId, agent_type: ROLE }
  }

  stop(): object {
    return { hook_event_name: 'SubagentStop', agent_id: this.agentId, agent_type: ROLE }
  }

  run(event: object, expected = '', nodeFlags: readonly string[] = []): ReturnType<typeof runNode> {
    return runNode(this.box, [...nodeFlags, HOOK], this.complete(event), expected)
  }

  /** Runs agents to their end through the real handlers, in this process. */
  async addAgents(count: number): Promise<void> {
    const tasks = [TASK, ...OTHER_TASKS]
    for (let index = 1; index <= count; index++) {
      await this.play(this.start(tasks[index % tasks.length]))
      await this.play(this.stop())
      if (index % AGENTS_A_TURN === 0 || index === count) await this.endTurn()
    }
  }

  endTurn(): Promise<unknown> {
    return this.play({ hook_event_name: 'Stop', background_tasks: [] })
  }

  async end(): Promise<void> {
    await this.endTurn()
    await this.play({ hook_event_name: 'SessionEnd', reason: 'other' })
  }

  private play(event: object): Promise<unknown> {
    const whole = this.complete(event)
    return handleClaudeEvent(nodeWorld(KNOWN_HOSTS, this.box.env), whole, [])
  }

  /** Also sets the variable by which a hook knows its host. */
  private complete(event: object): Record<string, unknown> {
    const { box, id, pid } = this
    box.env.CLAUDE_PID = pid
    return { session_id: id, cwd: box.project, transcript_path: join(box.home, `${id}.jsonl`), ...event }
  }
}

/** Sessions of eight agents follow one another, so the draws go through the whole theme. */
export function measureHook(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const box = open()
    const empty = box.write('empty.cjs', '')
    let session = new PlayedSession(box)
    let count = 0
    const startAgent = async (flags: readonly string[] = []): Promise<ReturnType<typeof runNode>> => {
      if (++count % AGENTS_A_TURN === 0) {
        await session.end()
        session = new PlayedSession(box)
      }
      return session.run(session.start(), '(detectives)', flags)
    }
    const times = await interleave(rounds, {
      empty: () => runNode(box, [empty]).milliseconds,
      hook: async () => (await startAgent()).milliseconds,
    })
    const flags = ['--require', box.write('peak.cjs', PEAK_MEMORY)]
    const peaks = await interleave(5, {
      empty: () => Number(runNode(box, [...flags, empty]).stderr),
      hook: async () => Number((await startAgent(flags)).stderr),
    })
    const megabytes = ((median(peaks.hook) - median(peaks.empty)) / 1024).toFixed(1)
    report(
      'a hook that names an agent, over an empty script',
      `${formatRatio(times.hook, times.empty)}, +${megabytes} MB`,
    )
  })
}

/** The session of 20 is put back as it was before each round. The long one grows on, and so renews its checkpoint. */
export function measureAge(agentCount: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const boxes = { young: open(), old: open() }
    const sessions = { young: new PlayedSession(boxes.young), old: new PlayedSession(boxes.old) }
    await sessions.young.addAgents(20)
    await sessions.old.addAgents(agentCount)
    ensure(fs.readdirSync(locateClaims(boxes.old.ledger)).length === agentCount, 'a claim for every agent')
    // With a fresh checkpoint the short session is at its cheapest.
    fs.rmSync(join(boxes.young.state, `sessions/claude-${sessions.young.id}`, CHECKPOINT_FILE), { force: true })
    await sessions.young.endTurn()
    const saved = boxes.young.path('saved')
    fs.cpSync(boxes.young.state, saved, { recursive: true })

    const playRound = (age: 'young' | 'old') => async (): Promise<Record<string, number>> => {
      const [box, own] = [boxes[age], sessions[age]]
      if (age === 'young') {
        fs.rmSync(box.state, { recursive: true })
        fs.cpSync(saved, box.state, { recursive: true })
      }
      const other = new PlayedSession(box)
      const times = {
        'naming an agent': own.run(own.start(), '(detectives)').milliseconds,
        "an agent's end": own.run(own.stop()).milliseconds,
        "a turn's end": own.run({ hook_event_name: 'Stop', background_tasks: [] }).milliseconds,
        'naming in another session': other.run(other.start(), '(detectives)').milliseconds,
      }
      await other.end()
      return times
    }
    const { young, old } = await interleave(rounds, { young: playRound('young'), old: playRound('old') })
    for (const hook of Object.keys(young[0] ?? {})) {
      const pick = (samples: typeof young): number[] => samples.map((times) => times[hook] as number)
      report(`${hook}, with ${agentCount} agents behind over 20`, formatRatio(pick(old), pick(young)))
    }
  })
}
