import { vi } from 'vitest'
import { playOpenCode } from './opencode-plugin.js'
import { testAdapter } from './suite.js'

testAdapter(
  'Kilo',
  playOpenCode(() => {
    vi.stubEnv('KILO_PID', String(process.pid))
    return import('../../src/hosts/opencode/plugin.js')
  }),
)
