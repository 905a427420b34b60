import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Router } from '../../../src/core/routing/router.js'
import { BUNDLED } from './bundled.js'

const page = readFileSync(new URL('../../../docs/routing.md', import.meta.url), 'utf8')
const router = new Router(BUNDLED)

test("the manual's example of each theme gets that theme", () => {
  const rows = [...page.matchAll(/^\| `(\w+)` +\| (\w[^|]+)\|/gm)]
  const routed = rows.map(([, , task]) => router.resolveDispatch({ role: 'default', task }).category)
  expect(routed).toEqual(rows.map(([, theme]) => theme))
  expect(routed).toHaveLength(13)
})

test("the manual's example of each rule gets the theme that it says", () => {
  const examples = [...page.replace(/\s+/g, ' ').matchAll(/"([^"]+)" is `(\w+)`/g)]
  expect(examples.map(([, task]) => router.byTask(task))).toEqual(examples.map(([, , theme]) => theme))
  expect(examples).toHaveLength(5)
})
