import { MAX_FILE_BYTES } from '../core/base/disk.js'
import { readBytes } from '../node/disk.js'

/** A file's text with its BOM, so that writing it back gives the same bytes. Undefined when it is missing. */
export function readExactText(path: string): string | undefined {
  const bytes = readBytes(path, MAX_FILE_BYTES)
  try {
    return bytes && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`)
  }
}
