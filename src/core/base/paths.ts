/** An absolute path on a drive or a network share. */
export function isWindowsPath(path: string): boolean {
  return /^(?:[a-z]:[\\/]|\\\\)/i.test(path)
}

export function isAbsolutePath(path: string): boolean {
  return path.startsWith('/') || isWindowsPath(path)
}

/** A path with one kind of slash, as its system writes it. */
export function toNativePath(path: string): string {
  return isWindowsPath(path) ? path.replaceAll('/', '\\') : path
}

/** Whether two absolute paths are spellings of one. No link is followed. */
export function isSamePath(one: string, other: string): boolean {
  return toComparable(one) === toComparable(other)
}

export function isInsideFolder(path: string, folder: string): boolean {
  return toComparable(path).startsWith(`${toComparable(folder)}/`)
}

export function isAtOrInside(path: string, folder: string): boolean {
  return isSamePath(path, folder) || isInsideFolder(path, folder)
}

/** What follows the last forward slash. */
export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** Windows takes either slash and any case. */
function toComparable(path: string): string {
  const segments: string[] = []
  for (const segment of isWindowsPath(path) ? path.toLowerCase().split(/[\\/]/) : path.split('/')) {
    if (segment === '..') segments.pop()
    else if (segment !== '' && segment !== '.') segments.push(segment)
  }
  return segments.map((segment) => `/${segment}`).join('')
}
