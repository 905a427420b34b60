import type { Command } from 'commander'
import { VERSION } from '../../core/base/version.js'
import { countFailures, viewChecks } from '../../core/commands/doctor.js'
import type { GlobalOptions } from '../context.js'
import { defineCommand } from '../define.js'
import { printJson } from '../output.js'
import { openScreen, printView } from '../screen.js'

export function addDoctor(program: Command): void {
  defineCommand(program, 'doctor', 'check the whole setup, and say how to mend it', ['doctor', 'doctor --json'])
    .option('--ledger <file>', "the ledger to check (default: the hosts' ledger)")
    .option('--json', 'print JSON')
    .action(async (options: { ledger?: string; json?: boolean }, command: Command) => {
      const [{ examine }, { HOSTS }] = await Promise.all([import('../doctor/examine.js'), import('../../hosts/all.js')])
      const checks = await examine({ ...command.optsWithGlobals<GlobalOptions>(), ...options }, HOSTS)
      const failures = countFailures(checks)
      if (options.json) printJson({ checks, fail_count: failures, version: VERSION }, 2)
      else printView(viewChecks(openScreen(), checks))
      if (failures > 0) process.exitCode = 1
    })
}
