import { expect, test } from 'vitest'
import { Router } from '../../../src/core/routing/router.js'
import { THEMES } from '../../../src/core/themes/index.js'
import { BUNDLED } from './bundled.js'

const router = new Router(BUNDLED)

test.each(Object.entries(THEMES))('the roles of %s match in any case', (key, { roles }) => {
  for (const role of roles) expect(router.byRole(` ${role.toUpperCase()} `)).toBe(key)
})

test.each([
  ['a job outweighs its field', 'python-reviewer', 'review'],
  ['a field outweighs a title', 'terraform-engineer', 'build'],
  ['a title counts alone', 'qqq-architect', 'reflect'],
  ['the name outweighs the namespace', 'testing:docs:security-sentinel', 'security'],
  ['the namespace counts alone', 'security:qqq', 'security'],
  ['a reviewer of security is security', 'xss-reviewer', 'security'],
  ['an agent noun is read as its verb', 'qqq-diagnoser', 'debug'],
  ['CamelCase is split', 'CSharpExpert', 'code'],
  ['other languages are read', '审查员', 'review'],
  ['unknown words say nothing', 'qqq-agent-7', null],
  ['a blank says nothing', ' ', null],
])('%s: %j', (_rule, role, category) => {
  expect(router.byRole(role)).toBe(category)
})
