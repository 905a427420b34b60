import { expect, test } from 'vitest'
import { findAuthors } from '../../../src/core/patches/authors.js'
import { toPatch } from '../../../src/core/patches/difference.js'
import { compareTexts, type Patch } from '../../../src/core/patches/patch.js'

const toText = (words: string) => words.replace(/ |$/g, '\n')
const edit = (name: string, at: number, before: string, after: string) => ({
  name,
  at,
  patch: compareTexts(toText(before), toText(after)) as Patch,
})
const blame = (now: string, edits: ReturnType<typeof edit>[], committedAt?: number[]) =>
  findAuthors(now.split(' '), edits, committedAt)
    .map((author) => author?.name ?? '.')
    .join('')

const ANN = edit('A', 10, 'a b c d e', 'a one two c d e')

test('each line goes to the edit that last wrote it, in whatever order the edits are given', () => {
  const bob = edit('B', 20, 'a one two c d e', 'a one three c d e f')
  expect(blame('a one three c d e f', [bob, ANN])).toBe('.AB...B')
})

test('a line survives unrecorded changes near it, and what nobody recorded is unknown', () => {
  expect(blame('x a one two c D e', [ANN])).toBe('..AA...')
  expect(blame('a one TWO c d e', [ANN])).toBe('......')
})

test("a file's first and last line are found, though a line near them has changed since", () => {
  const edges = [edit('A', 10, 'a b c d e', 'one b c d e'), edit('B', 20, 'one b c d e', 'one b c d two')]
  expect(blame('one b x d two', edges)).toBe('A...B')
  expect(blame('x one b x d two x', edges)).toBe('.......')
})

test('a formatter takes no line from its author, be it on record or not', () => {
  const first = edit('A', 10, 'a c', 'a say("x") c')
  expect(blame("a \tsay('x');\r c", [first])).toBe('.A.')
  expect(blame("a \tsay('x'); c", [first, edit('F', 20, 'a say("x") c', "a \tsay('x'); c")])).toBe('.A.')
})

test('the same line elsewhere in the file is not claimed', () => {
  expect(blame('one two x y z a b c d e', [ANN])).toBe('..........')
})

test('a line that was committed before the edit began is not that edit’s', () => {
  expect(blame('a one two c d e', [ANN], [1, 9, 10, 1, 1, 1])).toBe('..A...')
})

test('a replacement whose place is not known claims a line only if that has no twin', () => {
  const patch = toPatch({ replacement: { before: 'b', after: 'one' } }) as Patch
  expect([blame('a one c', [{ ...ANN, patch }]), blame('one a one', [{ ...ANN, patch }])]).toEqual(['.A.', '...'])
})

test('a deletion is put back, so that older edits are found whole', () => {
  const bob = edit('B', 20, 'a one two c d e', 'a one d e')
  expect(blame('a one d e', [ANN, bob])).toBe('.A..')
})
