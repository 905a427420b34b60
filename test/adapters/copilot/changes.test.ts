import { applyPatch, structuredPatch } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listChanges } from '../../../src/hosts/copilot/changes.js'

const entry = (data) => ({ id: 'e', timestamp: '2026-01-01T00:00:00Z', data })
const edits = (kinds) => Object.entries(kinds).map(([name, kind]) => ({ path: `/p/${name}`, kind }))
const section = (from, to, body) => `\ndiff --git a${from} b${to}\nindex 0..0\n--- a${from}\n+++ b${to}\n${body}\n\n`

test('a patch of several files gives each its own change, and a move is one change', () => {
  const detailedContent = [
    section('/p/gone', '/dev/null', '@@ -1,3 +0,0 @@\n-x\n-y\n-'),
    section('/p/old', '/p/new', '@@ -1,3 +1,3 @@\n-m\n+M\n n\n '),
    section('/dev/null', '/p/é b', '@@ -1,0 +1,2 @@\n+x\n+'),
    section('/p/bare', '/p/bare', '@@ -1,2 +1,2 @@\n--- a comment\n+1\n end'),
  ].join('')
  const fileEdits = edits({ gone: 'delete', new: 'create', old: 'delete', 'é b': 'create', bare: 'edit' })
  const changes = listChanges(entry({ success: true, fileEdits, result: { detailedContent } }))
  expect(changes).toMatchObject([
    { path: '/p/gone', kind: 'deleted', added: 0, removed: 2 },
    { path: '/p/new', movedFrom: '/p/old', added: 1, removed: 1 },
    { path: '/p/é b', kind: 'created', added: 1, removed: 0 },
    { path: '/p/bare', kind: undefined, added: 1, removed: 1 },
  ])
  expect(changes.map(({ difference }) => difference.hunks[0].lines)).toEqual([
    ['-x', '-y'],
    ['-m', '+M', ' n'],
    ['+x'],
    ['--- a comment', '+1', ' end', '\\ No newline at end of file'],
  ])
})

test('a patch that half applied has the file that it changed, with the lines that the model gave', () => {
  const patch = '*** Begin Patch\n*** Update File: ./u\n@@\n-m\n+M\n*** Add File: file/x\n+x\n*** End Patch'
  const toolTelemetry = { metrics: { linesAdded: 1, linesRemoved: 1 } }
  const end = entry({ success: false, fileEdits: edits({ u: 'edit' }), toolTelemetry })
  expect(listChanges(end, entry({ arguments: patch }))).toMatchObject([
    { path: '/p/u', added: 1, removed: 1, difference: { hunks: [{ lines: ['-m', '+M'] }], isWhitespaceLost: true } },
  ])
})

test('a diff that was cut off is not believed', () => {
  const detailedContent = `${section('/p/u', '/p/u', '@@ -1,9 +1,9 @@\n-a\n+b')}[Output truncated]`
  const end = entry({ success: true, fileEdits: edits({ u: 'edit' }), result: { detailedContent } })
  const [change] = listChanges(end, entry({ arguments: { old_str: 'a\nz', new_str: 'b\ny' } }))
  expect(change).toMatchObject({ added: undefined, difference: { hunks: undefined, replacement: { after: 'b\ny' } } })
})

test('the hunks turn the old text into the new, however either ends', () => {
  const text = fc.array(fc.constantFrom('a', 'b', '\tc', ''), { minLength: 1, maxLength: 9 }).map((l) => l.join('\n'))
  const write = (hunks) =>
    hunks.map(({ oldStart, newStart, lines }) => {
      const count = (sign) => lines.filter((line) => line[0] === ' ' || line[0] === sign).length
      return `@@ -${oldStart},${count('-')} +${newStart},${count('+')} @@\n${lines.join('\n')}`
    })
  const property = fc.property(text, text, (before, after) => {
    fc.pre(before !== after && before !== '')
    // As Copilot CLI compares them: what follows the last line feed is a line like any other.
    const { hunks } = structuredPatch('u', 'u', `${before}\n`, `${after}\n`, '', '', { context: 3 })
    const detailedContent = section('/p/u', '/p/u', write(hunks).join('\n'))
    const [{ difference }] = listChanges(entry({ fileEdits: edits({ u: 'edit' }), result: { detailedContent } }))
    expect(applyPatch(before, `${write(difference.hunks).join('\n')}\n`)).toBe(after)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})
