import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { formatPatch } from '../../../src/core/patches/format.js'
import { compareTexts, type Patch } from '../../../src/core/patches/patch.js'
import { reversePatch } from '../../../src/core/patches/reverse.js'
import { Sandbox } from '../../rig/sandbox.js'

const compare = (before: string, after: string) => compareTexts(before, after) as Patch
const text = (lines: string) => `${lines.split(' ').join('\n')}\n`

function openGit() {
  const box = new Sandbox()
  onTestFinished(() => box.close())
  const git = (args: string[], input?: string) =>
    spawnSync('git', args, { cwd: box.project, env: box.env, input, encoding: 'utf8' })
  return { box, git }
}

const line = fc.oneof(
  { weight: 3, arbitrary: fc.nat(400).map((number) => `${['', '\t', '\t\t', '  '][number % 4]}step(${number})`) },
  { weight: 2, arbitrary: fc.constantFrom('', '}', '\t}', '\treturn') },
)
const splices = fc.array(fc.tuple(fc.nat(30), fc.nat(2), fc.array(line, { maxLength: 3 })), {
  minLength: 1,
  maxLength: 2,
})

/** A file, then as an agent left it, then as it is after somebody else's work. */
const history = fc
  .record({
    lines: fc.array(line, { minLength: 4, maxLength: 30, size: 'max' }),
    edits: fc.tuple(splices, splices),
    ending: fc.constantFrom('\n', '\r\n'),
    isEnded: fc.constantFrom([1, 1, 1], [1, 1, 1], [0, 0, 0], [0, 1, 1], [1, 0, 0], [0, 0, 1], [1, 1, 0]),
  })
  .map(({ lines, edits, ending, isEnded }) => {
    const now = [...lines]
    return [[], ...edits].map((cuts, step) => {
      for (const [at, count, added] of cuts) now.splice(at % (now.length + 1), count, ...added)
      return now.join(ending) + (isEnded[step] ? ending : '')
    }) as [string, string, string]
  })

test('whatever is undone is what git merge-file gives, and git apply -R gets there too', () => {
  const { box, git } = openGit()
  let undone = 0
  const property = fc.property(history, ([before, after, now]) => {
    const without = reversePatch(now, compare(before, after))
    if (without === undefined || without === now) return
    undone++
    const merged = git(['merge-file', '-p', box.write('now', now), box.write('after', after), box.write('old', before)])
    expect({ status: merged.status, text: merged.stdout }).toEqual({ status: 0, text: without })
    const applied = git(['apply', '-R'], formatPatch({ path: 'now', patch: compare(without, now) }))
    expect({ status: applied.status, text: box.read('now') }).toEqual({ status: 0, text: without })
  })
  fc.assert(property, { seed: 25, numRuns: 500 })
  expect(undone).toBeGreaterThan(150)
})

test('an edit that nothing has followed is always undone', () => {
  const property = fc.property(history, ([before, after]) => reversePatch(after, compare(before, after)) === before)
  fc.assert(property, { seed: 25, numRuns: 2000 })
})

test.each([
  ['a change two lines away stays', 'a b c d e', 'a B c d e', 'x a B c D e', 'x a b c D e'],
  ['its line has changed', 'a b c', 'a B c', 'a BB c', undefined],
  ['a neighbour has changed', 'a b c', 'a B c', 'a B C', undefined],
  ['a line follows what ended the file', 'a b', 'a B', 'a B c', undefined],
  ['only its twin is left', 'a b c 1 2 3 a B c', 'a B c 1 2 3 a B c', 'a X c 1 2 3 a B c', undefined],
  ['it has been copied and has moved', 'a b c', 'a B c', '1 a B c a B c', undefined],
])('%s', (_, before, after, now, expected) => {
  expect(reversePatch(text(now), compare(text(before), text(after)))).toBe(expected && text(expected))
})

test.each(['a b.txt', 'é"\\.txt', 'tab\there'])('git takes back the creation and the deletion of %j', (path) => {
  const { box, git } = openGit()
  box.write(path, 'one\n')
  git(['apply', '-R'], formatPatch({ path, kind: 'created', patch: compare('', 'one\n') }))
  expect(box.exists(path)).toBe(false)
  git(['apply', '-R'], formatPatch({ path, kind: 'deleted', patch: compare('one', '') }))
  expect(box.read(path)).toBe('one')
})
