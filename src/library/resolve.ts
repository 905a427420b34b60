import type { Registry } from './registry.js'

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
