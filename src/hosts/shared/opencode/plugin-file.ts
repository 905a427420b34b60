import { createHash } from 'node:crypto'
import { MARKER } from '../../../install/entries.js'

/** `edited` began as ours, and is the user's now. */
export type PluginCopy = { kind: 'missing' | 'foreign' | 'edited' } | { kind: 'current' | 'outdated'; version: string }

const HEADER = new RegExp(`^// ${MARKER} (\\S+) sha256:(\\w+).*\\n`)

/** The bundle under a first line by which any version knows the file for ours, and unchanged. */
export function stampPlugin(bundle: string, version: string): string {
  return `// ${MARKER} ${version} sha256:${digest(bundle)} Written by \`named-subagents hook install\`.\n${bundle}`
}

/**
 * Whose a plugin file is, and whether it is current. Without the bundle that an install would write, every copy of ours
 * is outdated.
 */
export function identifyPlugin(file: string | undefined, bundle?: string): PluginCopy {
  if (file === undefined) return { kind: 'missing' }
  // Git may change the line ends of a project's copy.
  const text = file.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')
  const [header, version, sum] = HEADER.exec(text) ?? []
  if (!header || !version) return { kind: 'foreign' }
  const body = text.slice(header.length)
  if (digest(body) !== sum) return { kind: 'edited' }
  return { kind: body === bundle ? 'current' : 'outdated', version }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}
