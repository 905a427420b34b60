import { pathToFileURL } from 'node:url'

/** The file that this code runs from: ours, or the bundle of an app. A CommonJS bundle has no `import.meta`. */
export const MODULE_URL: string = import.meta.url ?? pathToFileURL(__filename).href

/** The bundled categories as a registry file, which the build writes beside the library. */
export const DEFAULT_REGISTRY_URL: URL = new URL('./registry.json', MODULE_URL)
