import fs from 'node:fs'
import { expect, test } from 'vitest'
import {
  allocate,
  ConfigError,
  Ledger,
  LedgerError,
  ledgerRecordIssue,
  ledgerStats,
  Registry,
} from '../../src/index.js'
import { createGate } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

const registry = new Registry({ categories: { rivers: { names: ['Ouse', 'Tamar', 'Wye', 'Avon', 'Itchen'] } } })
const draw = (ledger, count = 1) => allocate('rivers', count, registry, { ledger })
const KEPT = 'It was left as it is: mend it, move it away or use another path.'

test.each([
  ['{"rivers": {', `is not valid JSON (unexpected end of file at line 1, column 13). ${KEPT}`],
  ['buy milk', `is not valid JSON (unexpected "b" at line 1, column 1). ${KEPT}`],
  ['[]', `holds a list, not a ledger. ${KEPT}`],
  ['{"name": "app", "build": {}}', `is some other JSON file: it has no "_v" and no category record. ${KEPT}`],
  ['{"_v": "2"}', `has the version "2", which is no number. ${KEPT}`],
  ['{"_v": 3}', 'has version 3, newer than 2. It was left as it is: upgrade named-subagents or use another path.'],
])('%s is refused and left, also when it appears after the ledger was opened', (text, cause) => {
  const box = useSandbox()
  const path = box.path('ledger.json')
  const opened = new Ledger(path)
  box.write(path, text)
  const error = new LedgerError(`The ledger ${path} ${cause}`)
  expect(() => new Ledger(path)).toThrow(error)
  expect(() => draw(opened)).toThrow(error)
  expect(() => opened.reset()).toThrow(error)
  expect(box.read(path)).toBe(text)
})

test.each([
  '',
  '\ufeff{\r\n\t"_v": 2\r\n}\r\n',
  '{"explore": 5}',
  '{"rivers": {"used": "x", "generation": 0.5, "total_allocated": -1}}',
])('%j reads as empty', (text) => {
  const ledger = new Ledger(useSandbox().write('ledger.json', text))
  expect(draw(ledger)).toEqual(['Itchen'])
  expect(ledger.state.rivers).toEqual({ used: ['Itchen'], generation: 1, retired: [], total_allocated: 1 })
})

test('a read-only ledger is never replaced', () => {
  const path = useSandbox().write('ledger.json', '{}')
  fs.chmodSync(path, 0o444)
  expect(() => draw(new Ledger(path))).toThrow(`${path} is read-only.`)
  expect(fs.readFileSync(path, 'utf8')).toBe('{}')
})

test('keys named like parts of every object are plain keys', () => {
  const box = useSandbox()
  const ledger = new Ledger(box.write('ledger.json', '{"__proto__": {"used": ["X"]}, "_v": 2}'))
  const odd = new Registry({ categories: { constructor: { names: ['Wye'] } } })
  expect(allocate('constructor', 2, odd, { ledger, pins: {} })).toEqual(['Wye', 'Wye·2'])
  expect(Object.keys(box.readJson('ledger.json'))).toEqual(['__proto__', '_v', 'constructor'])
})

test("save writes hand edits without undoing another object's draws", () => {
  const path = useSandbox().path('ledger.json')
  const [first, second] = [new Ledger(path), new Ledger(path)]
  draw(second, 2)
  first.state.trees = { retired: ['Alder'] }
  first.save()
  expect([new Ledger(path).used('rivers'), new Ledger(path).retired('trees')]).toEqual([['Itchen', 'Wye'], ['Alder']])
})

test('update, the readers and reset', () => {
  const ledger = new Ledger(useSandbox().path('ledger.json'))
  ledger.update('rivers', new Set(['Wye', 'Avon']), 3, 2)
  ledger.retire('trees', 'Alder·2')
  expect([ledger.used('rivers'), ledger.generation('rivers'), ledger.totalAllocated('rivers')]).toEqual([
    ['Avon', 'Wye'],
    3,
    2,
  ])
  ledger.reset('rivers')
  expect(new Ledger(ledger.path).state).toEqual({ _v: 2, trees: { retired: ['Alder'] } })
  ledger.reset()
  expect(new Ledger(ledger.path).state).toEqual({})
})

test('a session releases its own draws, also on a throw, and gives back what its work returns', () => {
  const path = useSandbox().path('ledger.json')
  const [ledger, other] = [new Ledger(path), new Ledger(path)]
  expect(ledger.session((inner) => [draw(inner), draw(other), draw(inner)].flat())).toEqual(['Itchen', 'Wye', 'Tamar'])
  expect(() => ledger.session(() => draw(ledger).missing())).toThrow(TypeError)
  expect(ledger.used('rivers')).toEqual(['Wye'])
})

test('overlapping sessions each hold their names until their promise settles', async () => {
  const ledger = new Ledger()
  const gates = [createGate(), createGate()]
  const sessions = gates.map((gate, index) =>
    ledger.session(async () => {
      await null
      draw(ledger)
      await gate.opened
      if (index === 1) throw new Error('failed')
    }),
  )
  await new Promise(setImmediate)
  expect(ledger.used('rivers')).toEqual(['Itchen', 'Wye'])
  gates[0].open()
  await sessions[0]
  expect(ledger.used('rivers')).toEqual(['Wye'])
  gates[1].open()
  await expect(sessions[1]).rejects.toThrow('failed')
  expect(ledger.used('rivers')).toEqual([])
})

test.each([
  [{}, null],
  [[], 'the record is not an object'],
  [{ used: ['a', 1] }, '"used" is not a list of strings'],
  [{ generation: 0 }, '"generation" is not a positive integer'],
  [{ total_allocated: '1' }, '"total_allocated" is not a non-negative integer'],
])('the record %j has the issue %j', (record, issue) => {
  expect(ledgerRecordIssue(record)).toBe(issue)
})

test('stats round a half to the even digit, and list ledger-only categories last', () => {
  const sixteen = new Registry({ categories: { a: { names: [...'ABCDEFGHIJKLMNOP'] } } })
  const ledger = new Ledger()
  ledger.update('gone', ['X', 'Y'], 2, 9)
  ledger.update('a', ['A'], 1, 1)
  ledger.retire('a', 'B')
  ledger.retire('a', 'Stranger')
  expect(JSON.stringify(ledgerStats(sixteen, ledger))).toBe(
    JSON.stringify({
      categories: {
        a: { pool: 16, used: 1, pct_used: 6.2, generation: 1, retired: 2, total_allocated: 1, remaining: 14 },
        gone: {
          pool: 0,
          used: 2,
          pct_used: 0,
          generation: 2,
          retired: 0,
          total_allocated: 9,
          remaining: 0,
          unknown: true,
        },
      },
      totals: { pool: 16, used: 3, retired: 2, total_allocated: 10, remaining: 14, pct_used: 18.8 },
    }),
  )
})

test('a name that was drawn and then retired leaves one fewer, not two', () => {
  const ledger = new Ledger()
  const [name] = draw(ledger)
  ledger.retire('rivers', name)
  expect(ledgerStats(registry, ledger).categories.rivers).toMatchObject({ pool: 5, retired: 1, remaining: 4 })
  expect(draw(ledger, 5).filter((drawn) => !drawn.includes('·'))).toHaveLength(4)
})

test('errors carry the name of their class', () => {
  expect([new LedgerError('x').name, new ConfigError('x', []).name]).toEqual(['LedgerError', 'ConfigError'])
})
