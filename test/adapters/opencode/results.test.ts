import { expect, test } from 'vitest'
import { tagReport } from '../../../src/core/names/reports.js'
import { readTaskId, tagResult } from '../../../src/hosts/shared/opencode/results.js'

const wrap = (report, kind = 'result') =>
  `<task id="ses_1" state="x">\n<task_${kind}>\n${report}\n</task_${kind}>\n</task>`

test.each([
  [wrap('found it'), wrap('[Nile]\nfound it')],
  [wrap('**[Nile]**\nfound it'), wrap('[Nile]\nfound it')],
  [wrap('[PASS] <task_result>'), wrap('[Nile]\n[PASS] <task_result>')],
  [wrap('broke', 'error'), wrap('[Nile]\nbroke', 'error')],
  ['an unknown form', '[Nile]\nan unknown form'],
])('%j is tagged once', async (result, tagged) => {
  const tag = async (report) => tagReport('Nile', report)
  expect(await tagResult('Nile', result, tag)).toBe(tagged)
  expect(await tagResult('Nile', tagged, tag)).toBe(tagged)
})

test('only a text that begins as a result has a task id', () => {
  expect([wrap('x'), `see ${wrap('x')}`].map(readTaskId)).toEqual(['ses_1', undefined])
})
