import { fileURLToPath } from 'node:url'
import { own } from '../core/base/json.js'
import { parseConfig } from '../core/config/file.js'
import { describeUnknownCategory, mergeConfig, readRegistry } from '../core/config/merge.js'
import type { RegistryData, UserConfig } from '../core/config/types.js'
import { stripGen } from '../core/names/spelling.js'
import { Router } from '../core/routing/router.js'
import { bundledCategories } from '../core/themes/bundled.js'
import type { CategorySpec, CategorySpecs } from '../core/themes/category.js'
import { findConfig, readRequired } from '../node/config.js'

const MAX_REGISTRY_BYTES = 32 * 1024 * 1024

/** Data that has passed its checks already. */
const checked = new WeakSet<RegistryData>()

/** The categories and their pools. */
export class Registry {
  readonly data: RegistryData
  readonly categories: CategorySpecs
  #router: Router | undefined

  /** Throws a ConfigError for unsound data. Text that could steer a prompt or terminal is cleaned. */
  constructor(data: RegistryData) {
    this.categories = checked.has(data) ? data.categories : readRegistry(data, 'The registry')
    this.data = { ...data, categories: this.categories }
  }

  /** The bundled categories, or those of a registry file. No config is read unless one is passed. */
  static load(path?: string | URL | null, options: { config?: UserConfig | null } = {}): Registry {
    return mergeIntoRegistry(path, options.config, 'The config')
  }

  get router(): Router {
    this.#router ??= new Router(this.categories)
    return this.#router
  }

  /** Call it after changing `categories`: it checks them again, and routing then follows the change. */
  validate(): void {
    readRegistry(this.data, 'The registry')
    this.#router = undefined
  }

  names(category: string): string[] {
    return [...this.#spec(category).names]
  }

  theme(category: string): string {
    return this.#spec(category).theme ?? category
  }

  emoji(category: string): string {
    return this.#spec(category).emoji ?? ''
  }

  bio(category: string, name: string): string {
    return own(own(this.categories, category)?.bios, stripGen(name)) ?? ''
  }

  totalNames(): number {
    return Object.values(this.categories).reduce((sum, { names }) => sum + names.length, 0)
  }

  bySubagentType(role: string | null | undefined): string | null {
    return this.router.byRole(role ?? '')
  }

  byKeyword(task: string | null | undefined): string | null {
    return this.router.byTask(task ?? '')
  }

  keywordScores(task: string | null | undefined): Record<string, number> {
    return this.router.scores(task ?? '')
  }

  keywordMatches(task: string | null | undefined): Record<string, string[]> {
    return this.router.matches(task ?? '')
  }

  #spec(category: string): CategorySpec {
    const spec = own(this.categories, category)
    if (spec) return spec
    throw new Error(`In this registry ${describeUnknownCategory(category, this.categories)}`)
  }
}

export interface ResolveOpts {
  role?: string | null
  task?: string | null
  category?: string | null
}

/** A known explicit category, else the role's, else the task's, else `default`. */
export function resolveCategory(registry: Registry, options: ResolveOpts = {}): string {
  return registry.router.resolve(options).category
}

/** As hosts decide it: a clear task overrules a broad role. */
export function resolveForHook(registry: Registry, options: Omit<ResolveOpts, 'category'> = {}): string {
  return registry.router.resolveDispatch(options).category
}

/** The config that applies, as it is written, or `{}` when there is none. A path that is given must exist. */
export function loadConfig(path?: string | null, allowCwd?: boolean | null): UserConfig {
  const file = findConfig(path, allowCwd)
  return file ? parseConfig(file) : {}
}

export function loadWithConfig(
  registryPath?: string | URL | null,
  configPath?: string | null,
  allowCwd?: boolean | null,
): { registry: Registry; config: UserConfig } {
  const file = findConfig(configPath, allowCwd)
  const config = file && parseConfig(file)
  return { registry: mergeIntoRegistry(registryPath, config, `The config ${file?.path}`), config: config ?? {} }
}

export function loadCategories(path: string | URL | null | undefined): CategorySpecs {
  if (!path) return bundledCategories()
  const file = readRequired(path instanceof URL ? fileURLToPath(path) : path, 'registry', MAX_REGISTRY_BYTES)
  return readRegistry(parseConfig(file, 'registry'), `The registry ${file.path}`)
}

export function toCheckedRegistry(categories: CategorySpecs): Registry {
  const data = { categories }
  checked.add(data)
  return new Registry(data)
}

function mergeIntoRegistry(
  path: string | URL | null | undefined,
  config: UserConfig | null | undefined,
  source: string,
): Registry {
  const base = loadCategories(path)
  return toCheckedRegistry(config ? mergeConfig(base, config, { source, ignorePins: true }).categories : base)
}
