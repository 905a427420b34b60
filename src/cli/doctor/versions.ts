import { join } from 'node:path'
import { quote } from '../../core/base/text.js'
import { VERSION } from '../../core/base/version.js'
import { type Check, fail, pass } from '../../install/checks.js'
import { readSettings } from '../../install/settings.js'
import { DIST } from '../../node/distribution.js'

const MANIFESTS = ['package.json', 'src/.claude-plugin/plugin.json']

export function checkVersions(): Check[] {
  const strays = MANIFESTS.map((file) => join(DIST, '..', file)).flatMap((path) => {
    const { version } = readSettings({ path })
    return version === VERSION ? [] : `${path} says ${quote(version)}`
  })
  if (strays.length === 0) return [pass('version', `Program, package and plugin are all ${VERSION}.`)]
  const remedy = 'Install the package again, or in a checkout run `npm run build`.'
  return [fail('version', `This program is ${VERSION}, but ${strays.join(' and ')}. ${remedy}`)]
}
