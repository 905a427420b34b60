import fs from 'node:fs'
import { expect, test } from 'vitest'
import { md5 } from '../../src/core/ledger/md5.js'
import { allocate, Ledger, ledgerStats, Registry } from '../../src/index.js'
import { useSandbox } from '../rig/use.js'

const fixture = (name) => fs.readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8')
const golden = JSON.parse(fixture('golden-vectors'))
const registry = Registry.load(null, { config: JSON.parse(fixture('golden-config')) })

test.each(golden.scenarios)('as the original: $title', async ({ ledger_before, steps, ledger_after_text }) => {
  const box = useSandbox()
  box.write('config.json', fixture('golden-config'))
  if (ledger_before) box.write('ledger.json', ledger_before)
  for (const { argv, exit, stdout_json } of steps) {
    const { code, stdout, stderr } = await box.cli(argv)
    expect(code, stderr).toBe(exit)
    const withoutPrompts = stdout && JSON.parse(stdout, (key, value) => (key === 'prompt' ? undefined : value))
    expect(JSON.stringify(withoutPrompts)).toBe(JSON.stringify(stdout_json ?? ''))
  }
  expect(box.exists('ledger.json') ? box.read('ledger.json') : null).toBe(ledger_after_text)
  expect(fs.readdirSync(box.home)).toEqual([])
})

test.each(Object.entries(golden.hash_examples))('%s hashes as in the original', (text, hex) => {
  expect(
    md5(text)
      .map((word) => word.toString(16).padStart(8, '0'))
      .join(''),
  ).toBe(hex)
})

test.each([
  ['ledger-fresh', 'rivers', ['Avon', 'Derwent']],
  ['ledger-retired', 'rivers', ['Derwent', 'Ouse']],
  ['ledger-retired', 'trees', ['Alder', 'Cedar']],
  ['ledger-generation2', 'rivers', ['Ouse·2', 'Tamar·2']],
])("the original's %s saves byte for byte, and %s goes on from it", (name, category, next) => {
  const box = useSandbox()
  const ledger = new Ledger(box.write('ledger.json', fixture(name)))
  ledger.save()
  expect(box.read('ledger.json')).toBe(fixture(name))
  expect(allocate(category, 2, registry, { ledger })).toEqual(next)
})

test("a ledger over the original's own pools stays valid", () => {
  const ledger = new Ledger(useSandbox().write('ledger.json', fixture('ledger-bundled-pools')))
  const { pool, remaining } = ledgerStats(registry, ledger).categories.explore
  expect(remaining).toBe(pool - 3)
  const rest = allocate('explore', remaining, registry, { ledger })
  expect(rest.filter((name) => /^(Hudson|Nansen|Columbus)$|·/.test(name))).toEqual([])
  expect(ledger.release('security', 'Tyr')).toBe(false)
  expect(ledger.release('security', 'Tyr·2')).toBe(true)
})
