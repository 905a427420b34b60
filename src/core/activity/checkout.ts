import type { Disk } from '../base/disk.js'
import { isAbsolutePath } from '../base/paths.js'

/** A working tree of a Git repository, or a plain folder. */
export interface Checkout {
  root: string
  /** The `.git` folder that all of a repository's worktrees share. */
  repository?: string
  /** Or the start of a commit's id, where no branch is checked out. */
  branch?: string
}

/** A path as its checkout has it. The root itself is the empty path. */
export interface CheckoutPath {
  checkout: Checkout
  relative: string
}

/** Absolute, with forward slashes and without `.` or `..`. */
export function resolvePath(base: string, path: string): string {
  const whole = isAbsolutePath(path) ? path : `${base}/${path}`
  const [first = '', ...rest] = whole.split(whole.startsWith('/') ? '/' : /[\\/]/)
  const segments: string[] = []
  for (const segment of rest) {
    if (segment === '..') segments.pop()
    else if (segment !== '' && segment !== '.') segments.push(segment)
  }
  return `${whole.startsWith('\\\\') ? '/' : first}/${segments.join('/')}`
}

/** Finds checkouts by reading Git's own files, and looks at each folder once. */
export class Checkouts {
  private readonly found = new Map<string, Promise<CheckoutPath | undefined>>()

  constructor(private readonly disk: Disk) {}

  /** The checkout that an agent works in. One that has been removed is not taken for the checkout around it. */
  async findAt(folder: string): Promise<Checkout> {
    const root = await this.followLinks(resolvePath(folder, '.'))
    const { checkout } = await this.place(root, 'any')
    const isThere = (await this.resolve(root)) !== undefined
    return checkout.repository && isThere ? checkout : { root, repository: checkout.repository }
  }

  /** `path` is resolved, and need not exist. Outside a repository its folder stands for the checkout. */
  async place(path: string, kind: 'file' | 'any' = 'file'): Promise<CheckoutPath> {
    const { folder, name } = splitPath(path)
    const own = kind === 'any' ? await this.findRepository(path) : undefined
    const above = own ?? descend(await this.findRepository(folder), name)
    return above ?? { checkout: { root: await this.followLinks(folder) }, relative: name }
  }

  private findRepository(path: string): Promise<CheckoutPath | undefined> {
    const search = async (): Promise<CheckoutPath | undefined> => {
      const checkout = await this.readCheckout(path).catch(() => undefined)
      if (checkout) return { checkout, relative: '' }
      const { folder, name } = splitPath(path)
      return folder === '' ? undefined : descend(await this.findRepository(folder), name)
    }
    const place = this.found.get(path) ?? search()
    this.found.set(path, place)
    return place
  }

  private async readCheckout(root: string): Promise<Checkout | undefined> {
    const read = async (path: string): Promise<string | undefined> => (await this.disk.read(path, 4096))?.trim()
    if (!(await this.disk.modifiedAt(`${root}/.git`))) return undefined
    // In a linked worktree or a submodule, `.git` is a file that names the real folder.
    const link = (await read(`${root}/.git`).catch(() => undefined))?.replace(/^gitdir: /, '')
    const own = resolvePath(root, link ?? '.git')
    const [head, common = '.'] = await Promise.all([read(`${own}/HEAD`), read(`${own}/commondir`)])
    if (head === undefined) return undefined
    const branch = /^ref: refs\/heads\/(.+)/.exec(head)?.[1] ?? head.slice(0, 8)
    return {
      root: await this.followLinks(root),
      repository: await this.followLinks(resolvePath(own, common)),
      // A repository that keeps its refs in a table has only this stand-in there.
      branch: branch === '.invalid' ? undefined : branch,
    }
  }

  /** The path with every link followed, as far as it exists. */
  async followLinks(path: string): Promise<string> {
    const real = path && (await this.resolve(path))
    if (real !== undefined) return real && resolvePath(path, real)
    const { folder, name } = splitPath(path)
    return folder === '' ? path : `${await this.followLinks(folder)}/${name}`
  }

  private async resolve(path: string): Promise<string | undefined> {
    try {
      return await this.disk.resolve(path)
    } catch {
      return undefined
    }
  }
}

function splitPath(path: string): { folder: string; name: string } {
  const end = path.lastIndexOf('/')
  return { folder: path.slice(0, Math.max(end, 0)), name: path.slice(end + 1) }
}

function descend(place: CheckoutPath | undefined, name: string): CheckoutPath | undefined {
  return place && { ...place, relative: place.relative ? `${place.relative}/${name}` : name }
}
