import fs from 'node:fs'
import { expect, test } from 'vitest'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { findMentioned, listReferences, parseAddress } from '../../../src/hosts/claude/mod/address.js'
import { Draft } from '../../../src/hosts/claude/mod/draft.js'
import { readOverrides, readVariables } from '../../../src/hosts/claude/mod/options.js'
import { callRoll, chooseWindow, keepOrder, summarizeRoll } from '../../../src/hosts/claude/mod/screen/roll.js'
import { writeLabel } from '../../../src/hosts/claude/mod/screen/row.js'
import { Senders } from '../../../src/hosts/claude/mod/screen/senders.js'
import { ROOT } from '../../rig/sandbox.js'

const agent = (name: string, more = {}) => ({
  id: name.toLowerCase(),
  name,
  category: 'explore',
  emoji: '🧭',
  role: 'Explore',
  task: 'map it',
  state: 'running',
  startedAt: 0,
  idleMs: 0,
  ...more,
})

test.each([
  ['@Hudson look again', 'look again'],
  [' @Hudson,\n  look\nagain', 'look\nagain'],
  ['@Hudson: go', 'go'],
  ['@Hudson! stop', 'stop'],
  ['@Hudson，你好', '你好'],
  ['@Hudson ', undefined],
  ['@Hudson.ts is broken', undefined],
  ['@Hudson/notes is empty', undefined],
  ["@Hudson's report is wrong", undefined],
  ['ask @Hudson why', undefined],
])('%j sends %j straight to the agent', (prompt, message) => {
  expect(parseAddress(prompt)).toEqual(message && { names: ['Hudson'], message })
})

test.each([
  ['@Hudson @Cook go', ['Hudson', 'Cook'], 'go'],
  ['@Hudson,@Cook, and @Cabot: go', ['Hudson', 'Cook', 'Cabot'], 'go'],
  ['@Hudson and then rest', ['Hudson'], 'and then rest'],
  ['@Hudson @src/a.ts is wrong', ['Hudson'], '@src/a.ts is wrong'],
])('%j addresses %j', (prompt, names, message) => {
  expect(parseAddress(prompt)).toEqual({ names, message })
})

test('a reference is found however it is written, and a mail address is none', () => {
  const message = 'see @src/a.ts#L3, (me@example.com) @"my notes.md" and @db:users.'
  expect(listReferences(message)).toEqual(['src/a.ts', 'my notes.md', 'db:users'])
})

test.each([
  ['@Cook go', '@Cook go', ''],
  ['and now\n@Cook go', '@Cook go ', 'and now'],
  ['@Cook go on\n@Cook go', '@Cook go', '@Cook go on'],
  ['next\n@Cook read\n[Pasted text #1 +2 lines] well', '@Cook read\na\nb\nc well', 'next'],
  ['and n\n@Cook goow', '@Cook go', 'and now'],
  ['tell @Cook go', '@Cook go', undefined],
])('of the draft %j, after %j was sent, the person typed %j', (draft, sent, typed) => {
  const box = new Draft({ after() {} })
  box.expectBack(sent)
  expect(box.findTyped(draft)).toBe(typed)
})

test('a key that our write to the box overtakes is put back, and the same message can then be typed again', async () => {
  const timers = []
  let text = 'a\n@Cook go'
  const draft = new Draft({
    after: (_delay, act) => timers.push(act),
    readDraft: async () => ({ text }),
    async setDraft(written, mode) {
      if (mode === 'replace') draft.amend({ text, cursor: 10, start: 10, end: 10, inputText: 'b' })
      text = mode === 'replace' ? written : text + written
    },
  })
  draft.expectBack('@Cook go')
  draft.noteChange(text)
  for (const act of timers) await new Promise((done) => setImmediate(done, act()))
  expect(text).toBe('ab')
  expect(draft.findTyped('@Cook go')).toBeUndefined()
})

test.each([
  ['ask Cook why.', ['Cook']],
  ["is Cook's report right, and @hudson-2's?", ['Cook', 'Hudson-2']],
  ['(Cook)', ['Cook']],
  ['cook the books', []],
  ['Cookie, Cook.ts, src/Cook, Cook@example.com, Cook-2 and Hudson', []],
  ['ask Mate', []],
])('%j mentions %j', (prompt, names) => {
  const teammate = agent('mate', { category: undefined })
  const agents = [agent('Cook'), agent('Hudson-2'), agent('Mate'), teammate]
  expect(findMentioned(agents, prompt).map(({ name }) => name)).toEqual(names)
})

const NOW = 300_000
const CREW = [
  agent('Early', { state: 'completed', endedAt: 1000, costUsd: 0.5 }),
  agent('Resumed', { state: 'failed', endedAt: 62_000, idleMs: 60_000, task: 'a\u001b[2J\nb' }),
  agent('Builder', { doing: { tool: 'Bash', since: 0 }, lastActiveAt: 0 }),
  agent('Stuck', { failuresInARow: 6, lastActiveAt: 50_000 }),
  agent('Second', { wait: { tool: 'Edit', since: 20 } }),
  agent('First', { wait: { tool: 'Bash', since: 10 } }),
]

test('the roll has those who wait, those in trouble, those who run, and then the last to end', () => {
  const roll = callRoll(CREW, NOW)
  expect(roll.map(({ name, task, status, time }) => [name, task, status.text, time])).toEqual([
    ['🧭 First', 'map it', 'waiting for you', '5m 0s'],
    ['🧭 Second', 'map it', 'waiting for you', '5m 0s'],
    ['🧭 Stuck', 'map it', '6 failed in a row, quiet for 4m', '5m 0s'],
    ['🧭 Builder', 'map it', 'Bash for 5m 0s', '5m 0s'],
    ['🧭 Resumed', 'a[2J b', 'failed', '2s'],
    ['🧭 Early', 'map it', 'completed', '1s'],
  ])
  expect(summarizeRoll(roll)).toBe(
    'First and Second need you · Stuck may be stuck · 1 running · 1 failed · 1 completed · ≥$0.50',
  )
})

test('rows that are on show keep their places, and a newcomer goes last however urgent', () => {
  const shown = ['early', 'builder', 'stuck', 'resumed', 'second']
  expect(keepOrder(callRoll(CREW, NOW), shown).map(({ agent }) => agent.id)).toEqual([...shown, 'first'])
})

test('walking a long list down and up, the next row is always drawn', () => {
  const down = [...Array(30).keys()]
  let start = 0
  for (const chosen of [...down, ...down.toReversed()]) {
    start = chooseWindow(30, chosen, 5, start)
    expect(start).toBeLessThanOrEqual(Math.max(0, chosen - 1))
    expect(start + 4).toBeGreaterThanOrEqual(Math.min(29, chosen + 1))
    expect(start + 5).toBeLessThanOrEqual(30)
  }
})

test('a row that the host draws keeps its name, once, when a summary replaces the label', () => {
  const description = '🧭 Cook · map it'
  expect(writeLabel(agent('Cook'), { description, label: description })).toBe(description)
  expect(writeLabel(agent('Cook'), { description, label: 'Reading\nauth.ts' })).toBe('🧭 Cook · Reading auth.ts')
  const teammate = agent('mate', { category: undefined, failuresInARow: 4 })
  expect(writeLabel(teammate, { description: 'test', label: 'test' })).toBe('4 failed in a row · test')
})

test('a text that two agents sent, or that came from elsewhere, is headed by no name', async () => {
  const senders = new Senders()
  const elements = { Box: ({ children }) => children, Text: ({ children }) => children }
  const draw = (text: string, name = 'Explore') =>
    senders.draw({ surface: 'terminal', props: { text, from: { name } } }, elements, async () => 'stock')
  senders.remember(agent('Cook'), 'DONE')
  expect(await draw('DONE')).toContain('Message from 🧭 Cook')
  expect(await draw('DONE', 'another session')).toBe('stock')
  senders.remember(agent('Hudson'), 'DONE')
  expect(await draw('DONE')).toBe('stock')
})

test('the rows of the config menu offer every theme, and at their defaults set nothing', () => {
  const { userConfig } = JSON.parse(fs.readFileSync(`${ROOT}/src/.claude-plugin/plugin.json`, 'utf8'))
  expect(userConfig.only.options.slice(1).sort()).toEqual(Object.keys(bundledCategories()).sort())
  const choose = (pick) => Object.fromEntries(Object.entries(userConfig).map(([key, row]) => [key, pick(row)]))
  const defaults = choose((row) => row.default)
  expect({ ...readOverrides(defaults), ...readVariables(defaults) }).toEqual({})
  const last = choose((row) => row.options.at(-1))
  expect({ ...readOverrides(last), ...readVariables(last) }).toEqual({
    style: 'plain',
    only: 'default',
    repeats: 'suffix',
    report_tags: 'never',
    activity: false,
    NAMED_SUBAGENTS_HOOK_BIO: '',
  })
})
