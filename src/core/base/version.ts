/** The same as in package.json. The plugin's manifest has none, so that Claude Code takes each commit for an update. */
export const VERSION = '1.0.0'
