import { onTestFinished, TestRunner } from 'vitest'
import { IS_WINDOWS, IS_WINE } from './platform.js'
import { Sandbox } from './sandbox.js'

type Need =
  | 'a POSIX shell or its tools'
  | 'POSIX file modes'
  | 'POSIX signals'
  | 'symbolic links'
  | 'a FIFO'
  | 'git'
  | 'control characters in a file name'

const POSIX_PROGRAM = /^(?:\/|(?:sh|bash|mkfifo|tmux|unshare)$)/

/** On Windows this ends the current test, which is listed as skipped with the reason. */
export function skipOnWindows(need: Need): void {
  if (IS_WINDOWS) TestRunner.getCurrentTest()?.context.skip(`It needs ${need}.`)
}

class TestSandbox extends Sandbox {
  override start(...[program, ...rest]: Parameters<Sandbox['start']>): ReturnType<Sandbox['start']> {
    if (POSIX_PROGRAM.test(program)) skipOnWindows('a POSIX shell or its tools')
    if (program === 'git' && IS_WINE) skipOnWindows('git')
    return super.start(program, ...rest)
  }
}

/** A sandbox that lasts for the current test. */
export function useSandbox(): Sandbox {
  const box = new TestSandbox()
  onTestFinished(() => box.close(), 30_000)
  return box
}
