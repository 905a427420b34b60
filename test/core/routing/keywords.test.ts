import { expect, test } from 'vitest'
import { createKeywordTest } from '../../../src/core/routing/keywords.js'

test.each([
  ['invoice', 'Send INVOICES'],
  ['Ship', 'shipping today'],
  ['policies', 'one policy'],
  ['invoice', 'InvoiceService'],
  ['graphql', 'GraphQL schema'],
  ['credit note', 'issue_credit_notes'],
  ['c++', 'port to C++.'],
  ['.net', 'a .NET service'],
  ['café', 'CAFÉ menu'],
  ['оплата', 'Проверь оплату'],
  ['請求', '請求書を送る'],
  ['결제', '결제를 확인'],
  ['🚀', 'go🚀'],
])('finds the keyword %j in %j', (keyword, text) => {
  expect(createKeywordTest(text)(keyword)).toBe(true)
})

test.each([
  ['test', 'latest'],
  ['auth', 'author'],
  ['credit note', 'note the credit'],
  ['c++', 'plan c'],
  ['.net', 'the net'],
  ['.net', 'a .network file'],
  ['кот', 'который'],
  [' ', 'any thing'],
])('does not find the keyword %j in %j', (keyword, text) => {
  expect(createKeywordTest(text)(keyword)).toBe(false)
})

test('reads the first 4,000 characters', () => {
  expect(createKeywordTest(`${'q '.repeat(1990)}invoice`)('invoice')).toBe(true)
  expect(createKeywordTest(`${'q '.repeat(2000)}invoice`)('invoice')).toBe(false)
})
