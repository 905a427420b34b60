import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLAUDE, dispatch, parts } from '../rig/claude.js'
import { CODEX, Codex, spawnAgent } from '../rig/codex.js'
import { Crowd } from '../rig/crowd.js'
import { installHooks } from '../rig/install-hooks.js'
import { until } from '../rig/sandbox.js'
import { useClaude } from './claude-plugin/helpers.js'

const SLOW = { timeoutMs: 400_000 }

function spellRun(claude, session, hasPlugin) {
  const plugin = hasPlugin ? ['--plugin-dir', join(claude.box.dir, 'plugin')] : []
  return [
    '-p',
    `<<${session}>>`,
    '--output-format',
    'stream-json',
    '--verbose',
    '--permission-mode',
    'default',
    ...plugin,
  ]
}

async function readStanding({ box }) {
  return JSON.parse((await box.cli(['stats', '--json'])).stdout).categories.explore
}

async function drawLater(claude) {
  const later = parts(6, 'later')
  claude.model.script.main = [later.map((part) => dispatch(part, { subagent_type: 'Explore', description: 'map it' }))]
  await claude.headless()
  return later.map((part) => claude.toldName(part))
}

function listTroubles({ code, stdout, stderr = '' }) {
  return [
    ...(code === 0 ? [] : [`exit ${code}: ${stderr.slice(-300)}`]),
    ...(stdout.match(/named-subagents: .{0,300}/g) ?? []),
  ]
}

function expectDistinct(names, count) {
  expect(names.filter((name, index) => !name || names.indexOf(name) !== index)).toEqual([])
  expect(names).toHaveLength(count)
}

test('16 Claude Codes at once give 96 names with no notice, and later draws repeat none', {
  timeout: SLOW.timeoutMs,
}, async () => {
  const claude = await useClaude({ script: {} })
  const crowd = new Crowd(claude, 16)
  const outcomes = await Promise.all(
    crowd.sessions.map((session) => claude.box.run(CLAUDE, spellRun(claude, session, true), SLOW)),
  )
  expect(outcomes.flatMap(listTroubles)).toEqual([])
  expectDistinct(crowd.listNames(), 96)
  expect(await readStanding(claude)).toMatchObject({ used: 96, total_allocated: 96 })
  expectDistinct([...crowd.listNames(), ...(await drawLater(claude))], 102)
})

test('so do plugins, hooks, Codex and the CLI together, while some are killed', {
  timeout: SLOW.timeoutMs,
}, async () => {
  const claude = await useClaude({ script: {} })
  const { box } = claude
  const crowd = new Crowd(claude, 12)
  const threads = parts(3, 'map_it_')
  const spawns = async () => {
    await crowd.released.opened
    return threads.map((part) => spawnAgent(part))
  }
  const wait = () => Promise.all(threads.map((part) => codex.model.heardFrom(part))).then(() => 'All have begun.')
  const codex = await Codex.prepare(box, { script: { main: [spawns, wait] } })
  await Promise.all([codex.install(), installHooks(box, 'claude')])

  // Each victim dies once its model has heard from that many of its agents. Every other session has only hooks.
  const victims = { s0: 0, s1: 1, s2: 2, s3: 4 }
  const run = async (session, index) => {
    const args = spellRun(claude, session, index % 2 === 0)
    if (!(session in victims)) return box.run(CLAUDE, args, SLOW)
    const child = box.start(CLAUDE, args, SLOW)
    child.stdin.end()
    child.stdout.resume()
    await crowd.released.opened
    await until(() => crowd.listNames([session]).filter(Boolean).length >= victims[session], undefined, SLOW.timeoutMs)
    await new Promise((done) => child.on('exit', done).kill('SIGKILL'))
    crowd.giveUpOn(session)
    return { code: 0, stdout: '' }
  }
  const allocate = async () => {
    await crowd.released.opened
    return (await box.cli(['allocate', '--shared', '--category', 'explore', '--count', '3'])).stdout.trim().split('\n')
  }
  const [outcomes, allocated] = await Promise.all([
    Promise.all([...crowd.sessions.map(run), box.run(CODEX, ['exec', '<<main>>'], SLOW)]),
    Promise.all([allocate(), allocate(), allocate()]),
  ])

  expect(outcomes.flatMap(listTroubles)).toEqual([])
  const ofVictims = crowd.listNames(Object.keys(victims)).filter(Boolean)
  const others = [
    ...crowd.listNames(crowd.sessions.slice(4)),
    ...threads.map((part) => codex.model.toldName(part)),
    ...allocated.flat(),
  ]
  expect((await readStanding(claude)).total_allocated).toBeGreaterThanOrEqual(60 + ofVictims.length)
  expectDistinct([...others, ...ofVictims, ...(await drawLater(claude))], 66 + ofVictims.length)
})
