/** The same as in package.json and the plugin's manifest; `doctor` and a test compare them. */
export const VERSION = '1.0.0'
