/** The last two are what the original's 0.5 and 0.6 wrote into settings. */
export const NAME_MODE_FLAGS: readonly string[] = ['--name', '--retype', '--release']

export const ROWS_FLAG = '--rows'
