import { playOpenCode } from './opencode-plugin.js'
import { testAdapter } from './suite.js'

testAdapter(
  'OpenCode',
  playOpenCode(() => import('../../src/hosts/opencode/plugin.js')),
)
