import { createPatch, diffArrays } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareLines, findAll } from '../../../src/core/patches/compare.js'
import { toPatch } from '../../../src/core/patches/difference.js'
import { takeSide } from '../../../src/core/patches/patch.js'

test('a comparison holds both sides, and is as short as that of the diff library', () => {
  const lines = fc.array(fc.constantFrom(...'abcdefg'), { maxLength: 25, size: 'max' })
  const property = fc.property(lines, lines, (before, after) => {
    const signed = compareLines(before, after) as string[]
    expect([takeSide(signed, '-'), takeSide(signed, '+')]).toEqual([before, after])
    expect(signed.length).toBe(diffArrays(before, after).flatMap(({ value }) => value).length)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('a file whose lines have all changed places is given up on, and a long new one is not', () => {
  const lines = Array.from({ length: 3000 }, (_, index) => String(index))
  expect(compareLines(lines, lines.toReversed())).toBeUndefined()
  expect(compareLines([], lines)).toHaveLength(3000)
})

test('a search finds every place, also those that overlap', () => {
  const lines = (maxLength: number) => fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength, size: 'max' })
  const property = fc.property(lines(30), lines(5), (all, wanted) => {
    expect(findAll(all, wanted)).toEqual([...all.keys()].filter((at) => all.join('').startsWith(wanted.join(''), at)))
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

const BEFORE = 'if (a) {\n\tone($1)\n-- note\n}'
const AFTER = 'if (a) {\n\ttwo($&)\n}'
const LINES = [' if (a) {\n', '-\tone($1)\n', '--- note\n', '+\ttwo($&)\n', ' }']
const replacement = { before: 'one($1)\n-- note', after: 'two($&)' }
const hunks = [{ oldStart: 1, newStart: 1, lines: [' if (a) {', '-  one($1)', '--- note', '+  two($&)', ' }'] }]

test.each([
  ['both texts', { before: BEFORE, after: AFTER }],
  ['the old text and a replacement', { before: BEFORE, replacement, hunks, isWhitespaceLost: true }],
  ['a unified diff', { unified: createPatch('x', BEFORE, AFTER) }],
  ['a replacement alone', { replacement }],
  ['a replacement and hunks that have lost their tabs', { replacement, hunks, isWhitespaceLost: true }],
])('%s gives the exact patch, also where the host hides CRLF', (_, difference) => {
  expect(toPatch(difference, AFTER)).toEqual({ passages: [{ start: 0, lines: LINES }] })
  const lines = LINES.map((line) => line.replace('\n', '\r\n'))
  expect(toPatch(difference, AFTER.replaceAll('\n', '\r\n'))).toEqual({ passages: [{ start: 0, lines }] })
})

test.each([
  ['hunks that have lost their tabs', { hunks, isWhitespaceLost: true }, AFTER],
  ['a replacement that is in the file twice', { replacement }, AFTER + AFTER],
  ['a replacement in a file that is gone', { replacement }, undefined],
  ['text that was not UTF-8', { before: 'caf\ufffd\n', after: 'tea\n' }, 'tea\n'],
])('%s is inexact', (_, difference, present) => {
  expect(toPatch(difference, present)?.isInexact).toBe(true)
})

test.each([
  ['takes the line break along with a line', { before: 'b', after: '' }, ['-b'], 'a\nb\n', 'a\n'],
  ['keeps curly quotes', { before: '"b"', after: '"c"' }, ['-“b”', '+“c”'], 'a\n“b”\n', 'a\n“c”\n'],
])('where a host %s, the patch is what happened, and not what was asked', (_, replacement, lines, before, after) => {
  const hunks = [{ oldStart: 1, newStart: 1, lines: [' a', ...lines] }]
  expect(toPatch({ before, replacement, hunks, isWhitespaceLost: true }, after)).toEqual(toPatch({ before, after }))
})

test('a new text alone gives no patch, since it does not say which lines are new', () => {
  expect(toPatch({ after: AFTER }, AFTER)).toBeUndefined()
})
