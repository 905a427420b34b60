import fs from 'node:fs'
import { nodeDisk } from './disk.js'

/**
 * Writes all of the text before returning, without the streams that cost a short process a fifth of its time.
 * Returns false when the reader has gone, which is no error.
 */
export function writeAll(descriptor: 1 | 2, text: string): boolean {
  const bytes = Buffer.from(text)
  for (let written = 0; written < bytes.length; ) {
    try {
      written += fs.writeSync(descriptor, bytes, written)
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'EPIPE' || code === 'ECONNRESET' || code === 'EOF') return false
      if (code !== 'EAGAIN') throw error
      nodeDisk.sleep(1)
    }
  }
  return true
}
