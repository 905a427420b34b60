import { fileURLToPath } from 'node:url'

/** The part of the Claude Agent SDK's options that we add to. */
export interface PluginOptions {
  plugins: { type: 'local'; path: string }[]
}

/**
 * Gives a Claude Agent SDK program named subagents: `query({ prompt, options: withNamedSubagents(options) })`.
 * It adds the plugin that ships in this package, so names, config and ledger are those of every other host.
 */
export function withNamedSubagents<Options extends object = object>(options?: Options): Options & PluginOptions {
  const path = fileURLToPath(new URL('../src', import.meta.url))
  const others =
    (options as Partial<PluginOptions> | undefined)?.plugins?.filter((plugin) => plugin.path !== path) ?? []
  return { ...(options as Options), plugins: [...others, { type: 'local', path }] }
}
