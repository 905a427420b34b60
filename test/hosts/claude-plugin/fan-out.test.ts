import { expect, test } from 'vitest'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { dispatch, parts } from '../../rig/claude.js'
import { createGate, until } from '../../rig/sandbox.js'
import { FOREGROUND, labelsOf, noticesOf, poolConfig, useClaude } from './helpers.js'

const THEMES = bundledCategories()
const TASKS = [
  ['explore', 'Explore', 'map the auth module'],
  ['explore', 'Explore', 'find the retry logic'],
  ['debug', 'general-purpose', 'root-cause the flaky test'],
  ['reflect', 'general-purpose', 'why was event sourcing chosen'],
  ['review', 'Explore', 'review the billing diff'],
  ['code', 'general-purpose', 'implement the export button'],
  ['docs', 'general-purpose', 'document the public API'],
  ['orchestrate', 'Plan', 'plan the rollout'],
].map(([theme, role, task], index) => ({ theme, role, task, part: `p${index}` }))

test.each([
  ['default mode', 'default', {}],
  ['auto mode', 'auto', {}],
  ['plan mode', 'plan', {}],
  ['agent teams', 'default', { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' }],
])('with %s, eight agents get eight names that agree in row, label, prompt and report', async (_, mode, env) => {
  const gate = createGate()
  const report = (part) => async (request) => {
    await gate.opened
    const text = `findings of ${part}`
    // Auto mode has an agent hand its report back through a tool.
    const handsBack = request.body.tools.some(({ name }) => name === 'SubagentHandback')
    return handsBack ? { name: 'SubagentHandback', input: { message: text } } : text
  }
  const calls = TASKS.map(({ part, role, task }) => dispatch(part, { subagent_type: role, description: task }))
  const script = { main: [calls], ...Object.fromEntries(TASKS.map(({ part }) => [part, [report(part)]])) }
  const claude = await useClaude({ script, env })
  const terminal = await claude.open(['--permission-mode', mode])
  await terminal.say('<<main>>')

  const requests = await Promise.all(TASKS.map(({ part }) => claude.model.heardFrom(part)))
  const names = TASKS.map(({ part }) => claude.toldName(part))
  expect(new Set(names).size).toBe(8)
  // The tree shows a few rows at a time, so walk down it.
  const unseen = new Set(
    TASKS.map(({ theme, task }, index) => new RegExp(`◯ ${names[index]} +${THEMES[theme].emoji} +${task} +\\d+s`)),
  )
  await terminal.waitFor(/done main/)
  await until(
    async () => {
      const screen = await terminal.screen()
      for (const row of unseen) if (row.test(screen)) unseen.delete(row)
      await terminal.press('Down')
      return unseen.size === 0
    },
    async () => `${[...unseen]} in\n${await terminal.screen()}`,
  )

  gate.open()
  const heardByParent = () =>
    claude.model.requests
      .filter(({ agentId }) => !agentId)
      .map(({ heard }) => heard)
      .join('\n')
  await until(() => TASKS.every(({ part }) => heardByParent().includes(`findings of ${part}`)))
  const screen = await terminal.waitFor((shown) => shown.match(/Agent ".*" finished/g)?.length === 8)
  const heard = heardByParent()
  for (const [index, { theme, task, part }] of TASKS.entries()) {
    const name = names[index]
    expect(THEMES[theme].names).toContain(name)
    expect(screen).toMatch(new RegExp(`Agent "${THEMES[theme].emoji} +${name} · ${task}" finished`))
    expect(heard).toMatch(new RegExp(`\\[${name}\\]\\s+findings of ${part}`))
    expect(heard).toContain(`To message ${name}, send to its id, ${requests[index].agentId}.`)
  }
  const results = claude.model.requests.flatMap((request) => Object.values(request.results))
  expect(results.filter(({ isError, text }) => isError || /teammate/i.test(text))).toEqual([])
})

test('a second run repeats no name, and the ledger has them all', async () => {
  const both = [parts(8, 'a'), parts(8, 'b')]
  const fanOut = (run) => [run.map((part) => dispatch(part, { subagent_type: 'Explore', description: 'map it' }))]
  const claude = await useClaude({ script: { first: fanOut(both[0]), second: fanOut(both[1]) } })
  expect(noticesOf(await claude.headless('<<first>>'))).toEqual([])
  await claude.headless('<<second>>')
  const names = both.flat().map((part) => claude.toldName(part))
  expect(new Set(names).size).toBe(16)
  expect(claude.box.readJson(claude.box.ledger)).toEqual({
    explore: { used: names.sort(), generation: 1, retired: [], total_allocated: 16 },
    _v: 2,
  })
})

test('three host processes that fan out at the same moment share no name', async () => {
  const runs = ['a', 'b', 'c']
  const allAsked = createGate()
  let asked = 0
  const fanOut = (run) => async () => {
    if (++asked === runs.length) allAsked.open()
    await allAsked.opened
    return parts(8, run).map((part) => dispatch(part, { subagent_type: 'Explore', description: 'map it' }))
  }
  const claude = await useClaude({ script: Object.fromEntries(runs.map((run) => [run, [fanOut(run)]])) })
  await Promise.all(runs.map((run) => claude.headless(`<<${run}>>`)))
  const names = runs.flatMap((run) => parts(8, run).map((part) => claude.toldName(part)))
  expect(new Set(names.filter(Boolean)).size).toBe(24)
})

test('a hundred explorers get a hundred names', async () => {
  const calls = parts(100).map((part) =>
    dispatch(part, { subagent_type: 'Explore', description: 'map it', ...FOREGROUND }),
  )
  const claude = await useClaude({ script: { main: [calls] }, env: { CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS: '100' } })
  await claude.headless()
  const names = parts(100).map((part) => claude.toldName(part))
  expect(new Set(names).size).toBe(100)
  expect(THEMES.explore.names).toEqual(expect.arrayContaining(names))
})

test('a pool of four serves five live agents, under handles that are the same everywhere', async () => {
  const claude = await useClaude({ script: { main: [parts(5).map((part) => dispatch(part, FOREGROUND))] } })
  claude.box.write(claude.box.config, poolConfig(['Ibn Battuta', 'Gödel', 'Magellan', "O'Hara"]))
  const outcome = await claude.headless()
  const names = parts(5).map((part) => claude.toldName(part))
  expect(names.filter((name) => !name.endsWith('-2')).sort()).toEqual(['Godel', 'IbnBattuta', 'Magellan', 'OHara'])
  for (const [index, part] of parts(5).entries()) {
    expect(labelsOf(outcome)[part]).toBe(`🌊 ${names[index]} · task ${part}`)
    expect(claude.model.last('main').results[`toolu_${part}`].text).toMatch(
      new RegExp(`\\[${names[index]}\\]\\s+done ${part}`),
    )
  }
  expect(noticesOf(outcome)).toEqual([])
})

test('a report is tagged once, whether or not the model tagged it', async () => {
  const script = {
    main: [['obeys', 'bold', 'verdict'].map((part) => dispatch(part, FOREGROUND))],
    obeys: [() => `[${claude.toldName('obeys')}]\nfound it`],
    bold: [() => `\n**[${claude.toldName('bold')}]** found it`],
    verdict: ['[PASS]\nfound it'],
  }
  const claude = await useClaude({ script })
  const { events } = await claude.headless()
  const reports = events.flatMap(({ tool_use_result: result }) => (result?.content ? [result.content[0].text] : []))
  expect(reports.sort()).toEqual(
    [
      `[${claude.toldName('obeys')}]\nfound it`,
      `[${claude.toldName('bold')}] found it`,
      `[${claude.toldName('verdict')}]\n[PASS]\nfound it`,
    ].sort(),
  )
})

test('every other field of a dispatch reaches the agent', async () => {
  const call = dispatch('a', { subagent_type: 'Explore', model: 'haiku', run_in_background: true })
  const claude = await useClaude({ script: { main: [call] } })
  const { events } = await claude.headless()
  expect(claude.model.first('a').body.model).toMatch(/haiku/)
  expect(claude.model.first('a').heard).toMatch(/Go on\. <<a>>\n\nYou are \*\*\w+\*\*/)
  expect(events.find(({ tool_use_result }) => tool_use_result)?.tool_use_result).toMatchObject({
    status: 'async_launched',
  })
  expect(events.find(({ subtype }) => subtype === 'task_started')).toMatchObject({ subagent_type: 'Explore' })
})

test('rows keep ticket ids and a custom role, count time, and show failure and nesting as the stock row does', async () => {
  const gate = createGate()
  const hold = [{ name: 'Bash', input: { command: 'ls' } }, () => gate.opened.then(() => 'done')]
  const tickets = ['a', 'b', 'c'].map((part, index) =>
    dispatch(part, { subagent_type: 'dev', description: `[T-${2249 + index}] fix login` }),
  )
  const script = {
    main: [[...tickets, dispatch('d', { name: 'Compliance-Worker' })]],
    a: hold,
    b: [{ error: 'no' }],
    c: [dispatch('n'), 'asked'],
    d: hold,
    n: hold,
  }
  const claude = await useClaude({ script })
  claude.box.write('.claude/agents/dev.md', '---\nname: dev\ndescription: Develops\n---\nDevelop.\n')
  const terminal = await claude.open()
  await terminal.say('<<main>>')
  await Promise.all(['a', 'b', 'n'].map((part) => claude.model.heardFrom(part)))
  const [a, b, c] = ['a', 'b', 'c'].map((part) => claude.toldName(part))
  await terminal.waitFor(new RegExp(`◯ ${b} +\\S+ +dev · \\[T-2250\\] fix login +failed · \\d+s`))
  await terminal.waitFor(
    new RegExp(`◯ ${c} \\(\\+1\\) +\\S+ +dev · \\[T-2251\\] fix login +waiting on 1 subagent · \\d+s`),
  )
  await terminal.waitFor(/◯ Compliance-Worker +task d /)
  const row = new RegExp(`◯ ${a} +\\S+ +dev · \\[T-2249\\] fix login +(\\d+)s · ↓ 1.2k tokens`)
  const seen = new Set<number>()
  await terminal.waitFor((screen) => {
    seen.add(Number(row.exec(screen)?.[1]))
    return [...seen].some((second) => second >= 0 && seen.has(second + 1) && seen.has(second + 2))
  })
  expect(new Set([a, b, c]).size).toBe(3)
  expect(claude.toldName('d')).toBeUndefined()
})

test("a prompt keeps its start, and a JSON report reaches the user's own hook as the agent wrote it", async () => {
  const prompt = '<ROUTE>cheap</ROUTE> Answer in JSON only. <<a>>'
  const script = { main: [dispatch('a', { prompt, run_in_background: false })], a: ['{"ok":true}'] }
  const hooks = { PostToolUse: [{ matcher: 'Agent', hooks: [{ type: 'command', command: 'cat >seen.json' }] }] }
  const claude = await useClaude({ script, settings: { hooks } })
  await claude.headless()
  const { tool_response: response } = claude.box.readJson('seen.json')
  expect(JSON.parse(response.content[0].text)).toEqual({ ok: true })
  expect(response.prompt.startsWith(`${prompt}\n\nYou are **`)).toBe(true)
  expect(response.prompt).not.toContain('Start your final report')
  expect(claude.model.last('main').heard).toContain(`This agent's nickname is ${claude.toldName('a')}.`)
})
