import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { dispatch, parts } from '../../rig/claude.js'
import { until } from '../../rig/sandbox.js'
import { FOREGROUND, labelsOf, noticesOf, useClaude, writeOtherMod } from './helpers.js'

const MEANWHILE = 'Agents are still named, but a name may recur in another session.'
const TWO_ROUNDS = { main: [parts(2).map((part) => dispatch(part, FOREGROUND)), dispatch('p2', FOREGROUND)] }

async function expectNamedWithNotice(claude, notice, args = []) {
  const outcome = await claude.headless('<<main>>', args)
  expect(outcome.code).toBe(0)
  expect(
    new Set(
      parts(3)
        .map((part) => claude.toldName(part))
        .filter(Boolean),
    ).size,
  ).toBe(3)
  expect(noticesOf(outcome)).toEqual([notice])
}

test('a bad config leaves the bundled names, with one notice', async () => {
  const claude = await useClaude({ script: TWO_ROUNDS })
  claude.box.write(claude.box.config, '{\n  "pins": {},\n}')
  await expectNamedWithNotice(
    claude,
    `named-subagents: The config ${claude.box.config} is not valid JSON (unexpected "}" at line 3, column 1). Until you mend it, agents are named, but no activity is recorded and it permits nothing.`,
  )
})

test('a corrupt ledger is left as it is, with one notice', async () => {
  const claude = await useClaude({ script: TWO_ROUNDS })
  const { box } = claude
  box.write(box.ledger, '{"explore": ')
  await expectNamedWithNotice(
    claude,
    `named-subagents: The ledger ${box.ledger} is not valid JSON (unexpected end of file at line 1, column 13). It was left as it is: mend it, move it away or use another path. ${MEANWHILE}`,
  )
  expect(box.read(box.ledger)).toBe('{"explore": ')
})

test('a ledger made read-only in mid-session is left as it is, with one notice', async () => {
  let before = ''
  const protect = async () => {
    await until(() => box.exists(box.ledger))
    fs.chmodSync(box.ledger, 0o444)
    before = box.read(box.ledger)
    return [dispatch('p1', FOREGROUND), dispatch('p2', FOREGROUND)]
  }
  const claude = await useClaude({ script: { main: [dispatch('p0', FOREGROUND), protect] } })
  const { box } = claude
  await expectNamedWithNotice(
    claude,
    `named-subagents: The ledger ${box.ledger} cannot be updated (${box.ledger} is read-only.). Make it a writable file in a writable folder, or set NAMED_SUBAGENTS_LEDGER to another path. ${MEANWHILE}`,
  )
  expect(box.read(box.ledger)).toBe(before)
})

test('a FIFO in place of the ledger holds nothing up', async () => {
  const claude = await useClaude({ script: TWO_ROUNDS })
  fs.mkdirSync(claude.box.state, { recursive: true })
  await claude.box.run('mkfifo', [claude.box.ledger])
  await expectNamedWithNotice(claude, expect.stringMatching(/^named-subagents: The ledger .* cannot be updated/))
})

test('a linked ledger stays a link and keeps its mode, beside a lock file that the original left', async () => {
  const claude = await useClaude({ script: TWO_ROUNDS })
  const { box } = claude
  const real = box.write(join(box.home, 'dotfiles/ledger.json'), { _v: 2, note: { keep: true } })
  fs.chmodSync(real, 0o664)
  box.write(`${box.ledger}.lock`, '')
  fs.symlinkSync(real, box.ledger)
  expect(noticesOf(await claude.headless())).toEqual([])
  expect(fs.readlinkSync(box.ledger)).toBe(real)
  expect(fs.statSync(real).mode & 0o777).toBe(0o664)
  expect(box.readJson(real).note).toEqual({ keep: true })
  for (const part of parts(3)) expect(box.read(real)).toContain(claude.toldName(part))
  expect(fs.readdirSync(dirname(real))).toEqual(['ledger.json'])
})

test('a label that the host does not keep gives one notice', async () => {
  const claude = await useClaude({ script: TWO_ROUNDS })
  const relabel = writeOtherMod(claude, `on('agent.spawn', ($, e, next) => next({ ...e, description: 'plain' }))`)
  await expectNamedWithNotice(
    claude,
    'named-subagents: Claude Code did not keep the label that names an agent, so finish notices lack the name. Update this plugin, or disable any other plugin that rewrites dispatches.',
    relabel,
  )
})

test('a notice shows in the terminal, with our name once', async () => {
  const claude = await useClaude({ script: { main: [dispatch('a')] } })
  claude.box.write(claude.box.config, { pins: { explor: 'Wye' } })
  const terminal = await claude.open([], 250)
  await terminal.say('<<main>>')
  const screen = await terminal.waitFor(
    /named-subagents: The config .*pins\.explor: there is no category "explor"\. Did you mean "explore"\?/,
  )
  expect(screen.match(/named-subagents:/g)).toHaveLength(1)
})

test.each([
  ['1', 'task a'],
  ['0', expect.stringMatching(/ · task a$/)],
])('NAMED_SUBAGENTS_HOOK_DISABLE=%s', async (value, label) => {
  const claude = await useClaude({ script: { main: [dispatch('a')] }, env: { NAMED_SUBAGENTS_HOOK_DISABLE: value } })
  expect(labelsOf(await claude.headless())).toEqual({ a: label })
  expect(claude.box.exists(claude.box.state)).toBe(value === '0')
})
