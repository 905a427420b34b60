import type { TestContext } from 'vitest'

export const IS_WINDOWS = process.platform === 'win32'

type Need = 'a POSIX shell' | 'POSIX file modes' | 'symbolic links' | 'named pipes in the file system' | 'POSIX signals'

/** Ends a test on Windows, where it is listed as skipped with the reason. */
export function skipOnWindows({ skip }: Pick<TestContext, 'skip'>, need: Need): void {
  if (IS_WINDOWS) skip(`It needs ${need}.`)
}
