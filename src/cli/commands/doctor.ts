import type { Command } from 'commander'
import { stripUnprintable } from '../../core/base/text.js'
import { VERSION } from '../../core/base/version.js'
import type { Check } from '../../install/checks.js'
import type { GlobalOptions } from '../context.js'
import { defineCommand } from '../define.js'
import { type Colour, paint, print, printJson } from '../output.js'

const COLOURS: Record<Check['status'], Colour> = { PASS: 'green', FAIL: 'red', INFO: 'yellow', SKIP: 'dim' }

export function addDoctor(program: Command): void {
  defineCommand(program, 'doctor', 'check the whole setup, and say how to mend it', ['doctor', 'doctor --json'])
    .option('--ledger <file>', "the ledger to check (default: the hosts' ledger)")
    .option('--json', 'print JSON')
    .action(async (options: { ledger?: string; json?: boolean }, command: Command) => {
      const [{ examine }, { HOSTS }] = await Promise.all([import('../doctor/examine.js'), import('../../hosts/all.js')])
      const checks = await examine({ ...command.optsWithGlobals<GlobalOptions>(), ...options }, HOSTS)
      const failures = checks.filter(({ status }) => status === 'FAIL').length
      if (options.json) printJson({ checks, fail_count: failures, version: VERSION }, 2)
      else print(`${formatChecks(checks)}\n\n${checks.length} checks, ${failures} failed`)
      if (failures > 0) process.exitCode = 1
    })
}

function formatChecks(checks: readonly Check[]): string {
  const width = Math.max(...checks.map(({ check }) => check.length))
  const formatCheck = ({ status, check, detail }: Check): string => {
    const lines = detail.split('\n').map(stripUnprintable)
    return `${paint(COLOURS[status], `[${status}]`)} ${check.padEnd(width)}  ${lines.join(`\n${' '.repeat(width + 9)}`)}`
  }
  return checks.map(formatCheck).join('\n')
}
