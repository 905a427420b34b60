import { CANNOT, playOpenCode } from './opencode-plugin.js'
import { testAdapter } from './suite.js'
import { testTruth } from './truth.js'

const adapter = playOpenCode(() => import('../../src/hosts/opencode/plugin.js'))

testAdapter('OpenCode', adapter)
testTruth('OpenCode', adapter, CANNOT)
