import fs from 'node:fs'
import { expect, test } from 'vitest'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { findMentioned, listReferences, parseAddress } from '../../../src/hosts/claude/mod/address.js'
import { Draft } from '../../../src/hosts/claude/mod/draft.js'
import { readOverrides, readVariables } from '../../../src/hosts/claude/mod/options.js'
import { callRoll, chooseWindow } from '../../../src/hosts/claude/mod/screen/roll.js'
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
  ...more,
})

test.each([
  ['@Hudson look again', 'look again'],
  [' @Hudson,\n  look\nagain', 'look\nagain'],
  ['@Hudson: go', 'go'],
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

test('the roll has those who wait, then those who run, then the last to finish', () => {
  const agents = [
    agent('Early', { state: 'completed', endedAt: 1000 }),
    agent('Late', { state: 'failed', endedAt: 2000, task: 'a\u001b[2J\nb' }),
    agent('Busy'),
    agent('Stuck'),
  ]
  const roll = callRoll(agents, {
    waitsFor: (id) => (['stuck', 'early'].includes(id) ? 'Bash' : undefined),
    now: 65_000,
  })
  expect(roll.map(({ name, task, state, time }) => [name, task, state, time])).toEqual([
    ['🧭 Stuck', 'map it', 'needs you', '1m 5s'],
    ['🧭 Busy', 'map it', 'running', '1m 5s'],
    ['🧭 Late', 'a[2J b', 'failed', '2s'],
    ['🧭 Early', 'map it', 'done', '1s'],
  ])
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
