import { type AllocateOpts, fillOrders, type Order, toKnownCategory } from './allocate.js'
import { type Assignment, type BuildOpts, buildAssignment } from './assignment.js'
import { installedAgentNames } from './installed.js'
import { type Registry, resolveCategory } from './registry.js'

export interface FanoutOpts extends BuildOpts, Omit<AllocateOpts, 'taken'> {
  role?: string | null
  category?: string | null
  /** With no role and no category, route each task by itself instead of all of them together. */
  perTask?: boolean | null
  avoidInstalled?: boolean | null
  /** Where `avoidInstalled` looks. */
  agentsDirs?: Iterable<string> | null
}

/** An assignment for each task, with names that are distinct over the batch. */
export function planFanout(tasks: readonly string[], registry: Registry, options: FanoutOpts = {}): Assignment[] {
  if (tasks.length === 0) return []
  const { role, category, withBio } = options
  const route = (task: string): string => toKnownCategory(registry, resolveCategory(registry, { role, category, task }))
  const shared = options.perTask && !role && !category ? undefined : route(tasks.join(' '))
  const categories = tasks.map((task) => shared ?? route(task))
  const nicknames = drawForCategories(categories, registry, options)
  const subagentType = options.subagentType || role
  return tasks.map((task, index) =>
    buildAssignment(task, nicknames[index] as string, categories[index] as string, registry, { subagentType, withBio }),
  )
}

export function assignOne(task: string, registry: Registry, options: FanoutOpts = {}): Assignment {
  return planFanout([task], registry, options)[0] as Assignment
}

/** One name for each entry, in one change of the ledger. */
export function drawForCategories(
  categories: readonly string[],
  registry: Registry,
  options: FanoutOpts,
  taken?: Iterable<string>,
): string[] {
  const orders = new Map<string, Order>()
  for (const category of categories) orders.set(category, { category, count: (orders.get(category)?.count ?? 0) + 1 })
  const installed = options.avoidInstalled ? installedAgentNames(options.agentsDirs) : []
  const avoid = [...(options.avoid ?? []), ...installed]
  const filled = fillOrders([...orders.values()], registry, {
    ledger: options.ledger,
    pins: options.pins,
    avoid,
    taken,
  })
  const queues = new Map([...orders.keys()].map((category, index) => [category, filled[index]?.values()]))
  return categories.map((category) => queues.get(category)?.next().value as string)
}
