import { createHash } from 'node:crypto'
import fs from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allocate, Ledger, PoolExhaustedError, Registry } from '../../../src/index.js'
import { useSandbox } from '../../rig/use.js'

const POOL = ['Ouse', 'Tamar', 'Wye', 'Avon']
const registry = new Registry({ categories: { rivers: { names: POOL } } })
const hash = (text) => createHash('md5').update(text).digest('hex')
const display = (name, generation) => (generation === 1 ? name : `${name}·${generation}`)

/** The rules restated over a set of live names, with no `used` list. */
class Model {
  live = new Set()
  retired = new Set()
  generation = 1
  pin = undefined

  draw(count) {
    const names = this.pin && count > 0 ? [this.pin] : []
    const eligible = POOL.filter((name) => name !== this.pin && !this.retired.has(name))
    if (names.length < count && eligible.length === 0) return 'exhausted'
    while (names.length < count) {
      const rank = (name) => hash(`rivers:${this.generation}:${name}`)
      const ordered = eligible.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))
      const next = ordered.map((name) => display(name, this.generation)).find((name) => !this.live.has(name))
      if (next === undefined) this.generation++
      else this.live.add(next) && names.push(next)
    }
    return names
  }
}

const name = fc.constantFrom(...POOL)
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ draw: fc.nat(6) }) },
  { weight: 2, arbitrary: fc.record({ release: name, age: fc.nat(1) }) },
  { weight: 2, arbitrary: fc.record({ retire: name }) },
  { weight: 1, arbitrary: fc.record({ unretire: name }) },
  { weight: 1, arbitrary: fc.record({ pin: fc.constantFrom(undefined, 'Outsider', ...POOL) }) },
)

function play(model, ledger, action) {
  if ('pin' in action) model.pin = action.pin
  else if ('draw' in action) {
    const draw = () => allocate('rivers', action.draw, registry, { ledger, pins: model.pin && { rivers: model.pin } })
    const expected = model.draw(action.draw)
    if (expected === 'exhausted') expect(draw).toThrow(PoolExhaustedError)
    else expect(draw()).toEqual(expected)
  } else if ('release' in action) {
    const generation = Math.max(1, model.generation - action.age)
    const given = display(action.release, generation)
    expect(ledger.release('rivers', given)).toBe(generation === model.generation && model.live.delete(given))
  } else if ('retire' in action) {
    expect(ledger.retire('rivers', action.retire)).toBe(!model.retired.has(action.retire))
    model.retired.add(action.retire)
  } else expect(ledger.unretire('rivers', action.unretire)).toBe(model.retired.delete(action.unretire))
}

test('any run of draw, release, retire and pin follows the model, in memory', () => {
  const follows = (actions) => {
    const [model, ledger] = [new Model(), new Ledger()]
    for (const action of actions) play(model, ledger, action)
  }
  fc.assert(fc.property(fc.array(step, { maxLength: 40, size: 'max' }), follows), { seed: 7, numRuns: 300 })
})

test('and through two objects that take turns on one file', () => {
  const path = useSandbox().path('ledger.json')
  const follows = (actions) => {
    fs.rmSync(path, { force: true })
    const [model, ledgers] = [new Model(), [new Ledger(path), new Ledger(path)]]
    for (const [action, which] of actions) play(model, ledgers[which], action)
  }
  fc.assert(fc.property(fc.array(fc.tuple(step, fc.nat(1)), { maxLength: 25, size: 'max' }), follows), {
    seed: 7,
    numRuns: 25,
  })
})
