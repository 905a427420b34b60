import fs from 'node:fs'
import { expect, test } from 'vitest'
import { readBackwards, readForwards } from '../../src/node/transcripts.js'
import { useSandbox } from '../rig/use.js'

const toLines = (entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('')

function write(text) {
  const box = useSandbox()
  box.write('t.jsonl', text)
  return box.path('t.jsonl')
}

function read(path, from?, needles = ['"n"']) {
  const seen = []
  const extent = readForwards(path, needles, ({ n }) => seen.push(n), from)
  return { seen, ...extent }
}

test('a reading goes on where the last one ended, and takes a torn line again once it is whole', () => {
  const path = write(`${toLines([{ n: 1, text: 'é' }, { other: true }])}{"n":`)
  const first = read(path)
  expect(first).toMatchObject({ seen: [1], isPartial: true })
  fs.appendFileSync(path, '2}\n')
  const second = read(path, first.readTo)
  expect(second).toEqual({ seen: [2], isPartial: false, readTo: fs.statSync(path).size, transcript: path })
  expect(read(path, second.readTo)).toMatchObject({ seen: [], isPartial: false, readTo: second.readTo })
})

test.each([3, 9999])('a file in which no line begins at byte %i is read whole', (from) => {
  expect(read(write(toLines([{ n: 1 }, { n: 2 }])), from).seen).toEqual([1, 2])
})

test('both directions give the same entries, whichever chunks their lines span', () => {
  const entries = [0, 262_127, 5, 3_000_000, 262_144, 1, 700_000, 0].map((size, n) => ({ n, text: 'é'.repeat(size) }))
  const path = write(toLines(entries).replaceAll('\n', '\r\n'))
  expect(read(path).seen).toEqual([0, 1, 2, 3, 4, 5, 6, 7])
  expect([...readBackwards(path)].reverse()).toEqual(entries)
  expect([...readBackwards(path, ['"n":0', '"n":4'])].map(({ n }) => n)).toEqual([4, 0])
})

test('a line over 16 MiB is left out, and the reading says so', () => {
  const path = write(toLines([{ n: 1 }, { n: 2, text: 'x'.repeat(17 * 1024 * 1024) }, { n: 3 }]))
  expect(read(path)).toMatchObject({ seen: [1, 3], isPartial: true })
  expect([...readBackwards(path)]).toEqual([{ n: 3 }, { n: 1 }])
})

test('what is no file gives nothing', () => {
  const box = useSandbox()
  for (const path of [undefined, box.path('missing'), box.project]) {
    expect(read(path)).toEqual({ seen: [] })
    expect([...readBackwards(path)]).toEqual([])
  }
})
