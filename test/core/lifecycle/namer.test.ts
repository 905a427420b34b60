import fs from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { editLedger } from '../../../src/core/ledger/edit.js'
import { foldClaims } from '../../../src/core/ledger/fold.js'
import { Namer } from '../../../src/core/lifecycle/namer.js'
import { THEMES } from '../../../src/core/themes/index.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { allocate, Ledger, ledgerStats, Registry } from '../../../src/index.js'
import { nodeWorld } from '../../../src/node/machine.js'
import { useSandbox } from '../../rig/use.js'

const RIVERS = { categories: { rivers: { names: ['Wye', 'Avon', 'Tamar'] } } }
const DAY_MS = 24 * 60 * 60 * 1000

/** Sessions on one machine. Each has a process that is alive until the test says otherwise. */
function prepare(config = {}, disk = {}) {
  const box = useSandbox()
  box.write(box.config, { ...RIVERS, ...config })
  const liveness = new Map()
  const base = nodeWorld(KNOWN_HOSTS, box.env)
  const world = { ...base, disk: { ...base.disk, ...disk }, probe: ({ pid }) => liveness.get(pid) }
  const faults = []
  const open = (overrides = {}) => {
    const pid = liveness.size + 1
    liveness.set(pid, 'alive')
    const holder = { scope: `s${pid}`, session: `s${pid}`, process: { pid } }
    const namer = new Namer(world, { report: (fault) => faults.push(fault), overrides })
    const drawOne = (category = 'rivers', role = '') =>
      namer.draw({ category, role, description: '', prompt: '' }, { holder, heldKeys: [], neighbours: [] })
    const draw = async (count = 1, category = 'rivers', role = '') =>
      (await Promise.all(Array.from({ length: count }, () => drawOne(category, role)))).map(({ handle }) => handle)
    const become = (state) => liveness.set(pid, state)
    return {
      draw,
      drawOne,
      become,
      fold: () => namer.holdings.fold(),
      sweep: async () => namer.holdings.sweep((await namer.holdings.look()).claimed),
      end: () => namer.holdings.releaseAll(holder),
    }
  }
  const standing = (category = 'rivers') => new Ledger(box.ledger).state[category]
  const listClaims = () => fs.readdirSync(`${box.ledger}.claims`).sort()
  return { box, world, faults, open, standing, listClaims }
}

describe('claims', () => {
  test('sessions that draw at one moment share no name, and lose no draw, though the ledger can never be written', async () => {
    const { open, standing, faults } = prepare({}, { rename: () => false })
    const names = (await Promise.all(Array.from({ length: 16 }, () => open().draw(6, 'explore')))).flat()
    expect(new Set(names).size).toBe(96)
    expect(standing('explore')).toMatchObject({ used: names.sort(), generation: 1, total_allocated: 96 })
    expect(faults).toEqual([])
  })

  test("whoever sweeps a killed session's claims folds in its draws, once", async () => {
    const { open, box } = prepare()
    const killed = open()
    const names = await killed.draw(2)
    killed.become('dead')
    const next = open()
    names.push(...(await next.draw()))
    await next.sweep()
    await next.end()
    expect(box.readJson(box.ledger)).toEqual({
      _v: 2,
      rivers: { used: names.sort(), generation: 1, retired: [], total_allocated: 3 },
    })
  })

  test('folding twice, and in any order, changes nothing', () => {
    const slot = fc.record({
      category: fc.constantFrom('a', 'b'),
      name: fc.constantFrom('X', 'Y', 'Z'),
      generation: fc.integer({ min: 1, max: 3 }),
    })
    const property = fc.property(fc.array(slot), (slots) => {
      const claims = slots.map((one) => ({ handle: one.name, slot: one }))
      const folded = foldClaims({}, claims)
      expect(foldClaims(folded, claims)).toBe(folded)
      expect(foldClaims({}, claims.toReversed())).toEqual(folded)
    })
    fc.assert(property, { seed: 1 })
  })

  test('the library, stats and release see a draw that only its claim records', async () => {
    const { open, box, world } = prepare()
    const registry = Registry.load(null, { config: RIVERS })
    const [first, second] = await open().draw(2)
    expect(ledgerStats(registry, new Ledger(box.ledger)).categories.rivers).toMatchObject({ used: 2, remaining: 1 })
    const [third] = allocate('rivers', 1, registry, { ledger: new Ledger(box.ledger) })
    expect([first, second, third].sort()).toEqual(['Avon', 'Tamar', 'Wye'])
    expect(await editLedger(world, 'release', 'rivers', first)).toBe(true)
    expect(new Ledger(box.ledger).release('rivers', second)).toBe(true)
    expect((await open().draw(2)).sort()).toEqual([first, second].sort())
  })

  test('a host that read the ledger before the library wrote it still does not draw the same name', async () => {
    const { open, box } = prepare()
    await open().draw()
    const lent = allocate('rivers', 1, Registry.load(null, { config: RIVERS }), { ledger: new Ledger(box.ledger) })
    box.write(box.ledger, {})
    expect(await open().draw()).not.toEqual(lent)
  })

  test('a claim holds while its process cannot be seen, and lapses in the end', async () => {
    const { open, box, listClaims } = prepare({ pins: { rivers: 'Solo' } })
    const unseen = open()
    expect(await unseen.draw()).toEqual(['Solo'])
    unseen.become('unknown')
    expect(await open().draw()).not.toEqual(['Solo'])
    const longAgo = new Date(Date.now() - 10 * DAY_MS)
    for (const name of listClaims()) fs.utimesSync(`${box.ledger}.claims/${name}`, longAgo, longAgo)
    const folder = `${box.state}/sessions/s1`
    box.write(`${folder}/1-.jsonl`, '')
    expect(await open().draw()).not.toEqual(['Solo'])
    fs.utimesSync(folder, longAgo, longAgo)
    expect(await open().draw()).not.toEqual(['Solo'])
    fs.utimesSync(`${folder}/1-.jsonl`, longAgo, longAgo)
    expect(await open().draw()).toEqual(['Solo'])
  })

  test('a pin that has been retired is not given, in whichever theme it is pinned', async () => {
    const { open, world } = prepare({ pins: { rivers: 'Hudson' } })
    await editLedger(world, 'retire', 'explore', 'Hudson')
    expect(await open().draw()).not.toEqual(['Hudson'])
    await editLedger(world, 'unretire', 'explore', 'Hudson')
    expect(await open().draw()).toEqual(['Hudson'])
  })

  test('an empty claim holds while it may be being written, and not after a power cut', async () => {
    const { open, box } = prepare({ pins: { rivers: 'Solo' } })
    const path = box.write(`${box.ledger}.claims/name-solo`, '')
    expect(await open().draw()).not.toEqual(['Solo'])
    fs.utimesSync(path, 0, 0)
    expect(await open().draw()).toEqual(['Solo'])
  })

  test("of the sessions that find a dead one's pin at one moment, one gets it", async () => {
    const { open } = prepare({ pins: { explore: 'Solo' } })
    const dead = open()
    await dead.draw(1, 'explore')
    dead.become('dead')
    const names = (await Promise.all(Array.from({ length: 8 }, () => open().draw(1, 'explore')))).flat()
    expect(names.filter((name) => name === 'Solo')).toHaveLength(1)
  })
})

describe('rounds', () => {
  test.each(['end', 'die'])('names come again plain, the longest unused first, where sessions %s', async (ending) => {
    const { open, standing, listClaims } = prepare()
    const names = []
    for (let count = 0; count < 30; count++) {
      const session = open()
      names.push(...(await session.draw()))
      await session.fold()
      if (ending === 'end') await session.end()
      else session.become('dead')
    }
    expect(names).toEqual(Array(10).fill(names.slice(0, 3)).flat())
    expect(names.slice(0, 3).sort()).toEqual(['Avon', 'Tamar', 'Wye'])
    expect(standing()).toMatchObject({ generation: 10, total_allocated: 30 })
    expect(listClaims().length).toBeLessThanOrEqual(3)
  })

  test('a suffix appears only while every plain name is held, and is the lowest that is free', async () => {
    const { open, box, standing } = prepare()
    box.write(box.ledger, { _v: 2, rivers: { generation: 167 } })
    const crowded = open()
    expect((await crowded.draw(7)).map((name) => name.replace(/^\w+/, '')).sort()).toEqual([
      '',
      '',
      '',
      '-2',
      '-2',
      '-2',
      '-3',
    ])
    expect(standing().total_allocated).toBe(7)
    await crowded.end()
    expect((await open().draw(3)).sort()).toEqual(['Avon', 'Tamar', 'Wye'])
  })

  test('with repeats set to suffix, no name comes twice', async () => {
    const { open } = prepare({ repeats: 'suffix' })
    const first = open()
    await first.draw(3)
    await first.end()
    expect((await open().draw(3)).sort()).toEqual(['Avon-2', 'Tamar-2', 'Wye-2'])
  })

  test('a theme with every name retired borrows from the default one', async () => {
    const { box, open } = prepare()
    box.write(box.ledger, { rivers: { retired: ['Wye', 'Avon', 'Tamar'] } })
    expect(await open().drawOne()).toMatchObject({ category: 'default', emoji: '⭐' })
  })
})

describe('order', () => {
  test.each(Object.entries(THEMES))(
    '%s gives its ranked names first, and none from its reserve',
    async (key, theme) => {
      const { open } = prepare()
      const reserve = theme.reserve.match(/\S+/g) ?? []
      const drawable = Object.keys(theme.names).filter((name) => !reserve.includes(name))
      const session = open()
      expect(await session.draw(1, key)).toEqual([theme.first.match(/\S+/)[0]])
      const rest = await session.draw(drawable.length - 1, key)
      expect(rest.filter((name) => !drawable.includes(name))).toEqual([])
    },
  )

  test('a name in reserve is drawn once the user lists it', async () => {
    const { open } = prepare({ categories: { docs: { names: ['Kafka'] } } })
    expect(await open().draw(1, 'docs')).toEqual(['Kafka'])
  })

  test('the names of one fan-out start differently, across themes', async () => {
    const session = prepare().open()
    const names = (await Promise.all(Object.keys(THEMES).map((key) => session.draw(1, key)))).flat()
    expect(new Set(names.map((name) => name[0])).size).toBe(names.length)
  })
})

describe('settings', () => {
  test.each([
    [{ exclude: ['wye', 'AVON'] }, ['Tamar', 'Tamar-2']],
    [{ only: ['Ann', 'Bob'] }, ['Ann', 'Bob']],
    [{ only: 'brooks', categories: { brooks: { names: ['Rye', 'Lea'] } } }, ['Lea', 'Rye']],
    [{ fixed_names: { 'DB-Migrator': 'Ada' } }, ['Ada', 'Ada-2']],
    [{ style: 'Plain' }, ['rivers-1', 'rivers-2']],
  ])('%j gives %j', async (config, names) => {
    const { open, faults } = prepare(config)
    expect((await open().draw(2, 'rivers', 'db-migrator')).sort()).toEqual(names)
    expect(faults).toEqual([])
  })

  test('plain names have no emoji or namesake, and take the numbers that ended sessions have left', async () => {
    const { open } = prepare({ style: 'plain' })
    const first = open()
    expect(await first.drawOne('review')).toMatchObject({ handle: 'reviewer-1', emoji: '', bio: '' })
    expect(await open().draw(1, 'review')).toEqual(['reviewer-2'])
    first.become('dead')
    expect(await open().draw(1, 'review')).toEqual(['reviewer-1'])
  })

  test("an edit of the config applies to the next draw, and the host's own settings outrank it", async () => {
    const { box, open } = prepare()
    const session = open()
    await session.draw()
    box.write(box.config, { categories: { rivers: { names: ['Dart'] } } })
    expect([await session.draw(), await open({ style: 'plain' }).draw()]).toEqual([['Dart'], ['rivers-1']])
  })

  test.each([
    [{ style: 'fancy' }, 'style: expected "nickname" or "plain", found "fancy".'],
    [{ only: 'explor' }, 'only: there is no category "explor". Did you mean "explore"?'],
    [{ only: [] }, 'only: a list needs at least one name.'],
    [{ activity: 'no' }, 'activity: expected true or false, found a string.'],
    [{ fixed_names: { a: 'Ada', b: 'Ada' } }, 'fixed_names.a and fixed_names.b are both named "Ada".'],
  ])('%j is refused, and the agent still named', async (config, problem) => {
    const { open, faults } = prepare(config)
    expect(await open().drawOne('explore')).toMatchObject({ category: 'explore' })
    expect(faults).toEqual([expect.stringContaining(problem)])
  })
})
