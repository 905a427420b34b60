import { join } from 'node:path'
import { type Check, fail, pass } from '../../core/base/checks.js'
import { quote } from '../../core/base/text.js'
import { VERSION } from '../../core/base/version.js'
import { readSettings } from '../../install/settings.js'
import { DIST } from '../../node/distribution.js'

export function checkVersions(): Check[] {
  const path = join(DIST, '../package.json')
  const { version } = readSettings({ path })
  if (version === VERSION) return [pass('version', `Program and package are both ${VERSION}.`)]
  const remedy = 'Install the package again, or in a checkout run `npm run build`.'
  return [fail('version', `This program is ${VERSION}, but ${path} says ${quote(version)}. ${remedy}`)]
}
