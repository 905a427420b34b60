import { createTwoFilesPatch } from 'diff'
import { expect, test } from 'vitest'
import { beginEditing, listChanges, listChangesOfFailure } from '../../../src/hosts/shared/opencode/edits.js'
import { useSandbox } from '../../rig/use.js'

function begin(tool: string, args: object, text: string) {
  const box = useSandbox()
  box.write('a.txt', text)
  return { box, editing: beginEditing({ tool, callID: 'call', sessionID: 'ses' }, args, box.project) }
}

/** As OpenCode tells of an edit: without carriage returns, and without the indentation that all lines share. */
function describeEdit(before: string, after: string) {
  const strip = (text: string) => text.replace(/^\t+|\r/gm, '')
  return { filediff: { patch: createTwoFilesPatch('a', 'a', strip(before), strip(after)), additions: 1, deletions: 1 } }
}

test("an edit has the file's own tabs and line ends, though another call has moved its lines", () => {
  const [before, after] = ['\tone\r\n\t\r\n\ttwo', '\tone\r\n\t\r\n\t2']
  const { box, editing } = begin('edit', { filePath: 'a.txt' }, before)
  box.write('a.txt', `of another\r\n${after}`)
  const mark = '\\ No newline at end of file'
  expect(listChanges(editing, describeEdit(before, after))).toMatchObject([
    {
      path: box.path('a.txt'),
      difference: { hunks: [{ lines: [' \tone\r', ' \t\r', '-\ttwo', mark, '+\t2', mark] }] },
    },
  ])
})

test('an edit whose lines have changed again is passed on as inexact', () => {
  const { box, editing } = begin('edit', { filePath: 'a.txt' }, '\tone\n')
  box.write('a.txt', '\tof another\n')
  const [{ difference }] = listChanges(editing, describeEdit('\tone\n', '\t1\n'))
  expect(difference).toEqual({ unified: expect.stringContaining('-one\n+1\n'), isWhitespaceLost: true })
})

test.each([
  ['the same text', 'a\n', []],
  ['the same text behind a mark', '\ufeffa\n', []],
  ['other text', 'b\r\n', [{ added: 1, removed: 1, difference: { before: 'b\r\n', after: 'a\n' } }]],
])('a write over %s', (_, before, changes) => {
  expect(listChanges(begin('write', { filePath: 'a.txt', content: 'a\n' }, before).editing, {})).toMatchObject(changes)
})

test('of a write over a file that is too long, only the path is known', () => {
  const { box, editing } = begin('write', { filePath: 'a.txt', content: 'a\n' }, 'x'.repeat(2 ** 20 + 1))
  expect(listChanges(editing, {})).toEqual([{ callId: editing.callId, at: editing.at, path: box.path('a.txt') }])
})

test.each([
  ['its own change', 'EEXIST', 'new\nkept\n', [{ added: 1, removed: 1 }]],
  ["another's change", 'EEXIST', 'old\n', [{ isUncertain: true }]],
  ['no change', 'EEXIST', 'old\nkept\n', []],
  ['a refusal', 'apply_patch verification failed: no such lines', 'new\nkept\n', []],
])('a patch that fails after %s', (_, error, after, changes) => {
  const { box, editing } = begin(
    'apply_patch',
    { patchText: '*** Update File: a.txt\r\n@@\r\n-old\r\n+new\r\n' },
    'old\nkept\n',
  )
  box.write('a.txt', after)
  expect(listChangesOfFailure(editing, error)).toMatchObject(changes)
})
