import { vi } from 'vitest'
import { CANNOT, playOpenCode } from './opencode-plugin.js'
import { testAdapter } from './suite.js'
import { testTruth } from './truth.js'

const adapter = playOpenCode(() => {
  vi.stubEnv('KILO_PID', String(process.pid))
  return import('../../src/hosts/opencode/plugin.js')
})

testAdapter('Kilo', adapter)
testTruth('Kilo', adapter, CANNOT)
