import { expect, test } from 'vitest'
import { locatePaths } from '../../../src/core/base/environment.js'
import { isInsideFolder, isSamePath } from '../../../src/core/base/paths.js'
import { listOwnConfigs } from '../../../src/core/config/permissions.js'

test.each([
  ['C:\\users\\me/.local/state', 'c:\\Users\\Me\\.local\\state\\', true],
  ['\\\\server\\share/a', '\\\\SERVER\\share\\a', true],
  ['/state//named-subagents/./x/../y', '/state/named-subagents/y', true],
  ['C:\\a', 'D:\\a', false],
  ['/home/Me', '/home/me', false],
  ['/a\\b', '/a/b', false],
])('%s and %s are one path: %s', (one, other, isSame) => {
  expect(isSamePath(one, other)).toBe(isSame)
})

test.each([
  ['C:\\Me\\state\\x', 'c:/me/state/', true],
  ['/x', '/', true],
  ['/state', '/state', false],
  ['/state-old/x', '/state', false],
])('%s is inside %s: %s', (path, folder, isInside) => {
  expect(isInsideFolder(path, folder)).toBe(isInside)
})

test.each([
  ['C:\\configs\\mine.json', 'C:\\work\\app', true],
  ['c:/WORK/app/mine.json', 'C:\\work\\app', false],
  ['C:\\configs\\..\\work\\app\\mine.json', 'C:\\work\\app', false],
  ['/users/me/APP/mine.json', '/Users/me/app', false],
  ['/Users/me/cafe\u0301/mine.json', '/Users/me/caf\u00e9', false],
  ['/Users/me/mine.json', '/Users/me', true],
  ['mine.json', '/Users/me/app', false],
])('the config %s may grant permissions in %s: %s', (config, project, mayGrant) => {
  const paths = locatePaths({ NAMED_SUBAGENTS_CONFIG: config }, '/Users/me')
  expect(listOwnConfigs(paths, project).includes(config)).toBe(mayGrant)
})
