import { expect, test } from 'vitest'
import { hasFixedForm } from '../../../src/core/names/reports.js'

test.each([
  '{"ok":true}',
  '\n[\n  1,\n  2\n]\n',
  '{"a":1}\r\n{"a":2}',
  '"a string"',
  '```json\n{"ok":true}\n```',
  '~~~\nany text\n~~~\n',
  '````md\n```js\nx\n```\n````',
  '<verdict score="3">\nIt <b>holds</b>.\n</verdict>',
  '<?xml version="1.0"?>\n<result/>',
  'PASS',
  'APPROVED.',
  'NEEDS CHANGES',
  'yes',
  '[PASS]',
  'VERDICT: fail',
  'Score: 8/10',
  '7 out of 10',
  '0.93',
  '85%',
  'src/auth/login.ts:42',
  '/tmp/my notes/plan.md',
  'C:\\Users\\me\\plan.md',
  'src/a.ts\nsrc/b.ts',
  '通过',
])('%j has a fixed form', (report) => {
  expect(hasFixedForm(report)).toBe(true)
})

test.each([
  '',
  'Done.',
  'done here',
  'The bug is in src/auth/login.ts',
  'Here it is:\n```json\n{"ok":true}\n```',
  '```\none\n```\nand\n```\ntwo\n```',
  '{"ok":true} is what it gave.',
  '<b>Note</b> the order.',
  'PASS\nAll twelve tests ran.',
  '# Findings\n- one',
  '認証モジュールを調べました',
])('%j is prose', (report) => {
  expect(hasFixedForm(report)).toBe(false)
})

test('a report of several megabytes is judged too', () => {
  const body = 'a line of <text> and ` marks\n'.repeat(200_000)
  expect([`\`\`\`\n${body}\`\`\``, `<r>${body}</r>`, `<r>${body}`, 'x'.repeat(5e6)].map(hasFixedForm)).toEqual([
    true,
    true,
    false,
    false,
  ])
})
