import type { Plugin } from 'esbuild'

/** Each takes milliseconds to load, and most runs never call it. */
const COSTLY = ['async_hooks', 'child_process', 'net', 'os', 'readline', 'url', 'util']

/** Imports Node's own modules at the least cost to a process that lives for 40 ms. */
export const importBuiltInsCheaply: Plugin = {
  name: 'import-built-ins-cheaply',
  setup(builder) {
    const namespace = 'built-in'
    builder.onResolve({ filter: new RegExp(`^node:(fs|${COSTLY.join('|')})$`) }, ({ path, kind, namespace: from }) => {
      if (from === namespace) return { path, external: true }
      if (kind === 'require-call')
        return path === 'node:child_process' ? { path, namespace, suffix: '?require' } : undefined
      return { path, namespace }
    })
    builder.onLoad({ filter: /./, namespace }, async ({ path, suffix }) => {
      const load = `require(${JSON.stringify(path)})`
      if (suffix) return { contents: `module.exports = new Proxy({}, { get: (_, key) => ${load}[key] })` }
      // esbuild's own default import copies every property, and so runs the getters that load half of Node.
      const lines = path === 'node:fs' ? [`export default ${load}`] : []
      for (const [name, value] of Object.entries(await import(path))) {
        if (typeof value !== 'function' || name === 'default') continue
        const call = /^[A-Z]/.test(name) ? `new (${load}.${name})` : `${load}.${name}`
        lines.push(`export function ${name}(...args) { return ${call}(...args) }`)
      }
      return { contents: lines.join('\n') }
    })
  },
}
