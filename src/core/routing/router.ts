import { THEMES } from '../themes/index.js'
import type { Theme } from '../themes/theme.js'
import type { Clue } from './clues.js'
import { createKeywordTest } from './keywords.js'
import { isBroadRole, namesWork, weighRole } from './role.js'
import { weighTask } from './task.js'

export interface RoutableCategory {
  /** Roles. Those in `THEMES[vocabulary].roles` are ours; any other, or a second copy, is the user's own. */
  subagent_types?: readonly string[]
  /** The user's own words or phrases. */
  keywords?: readonly string[]
  /** The key of the bundled vocabulary that routes here. An unknown key is ignored. */
  vocabulary?: string
}

/** Key order breaks ties. */
export type Categories = Readonly<Record<string, RoutableCategory>>

export interface Resolution {
  category: string
  reason: 'category' | 'role' | 'keyword' | 'default'
}

export interface Evidence {
  word: string
  category: string
  weight: number
  /** 'leading verb', 'description', 'prompt', 'role', 'your keyword' or 'your role'. */
  source: string
}

interface Dispatch {
  role?: string | null
  task?: string | null
}

/** Roles that a task overrules, even when a user's category lists them. */
export const GENERIC_ROLES: Set<string> = new Set(['general-purpose', 'worker'])

/** More than the bundled vocabulary can ever add up to. */
const CERTAIN = 100
/** The score that a task needs to overrule each kind of role. A stray noun is not enough, even for a broad one. */
const TO_OVERRULE_BROAD_ROLE = 3.5
/** A role that names only a field, such as `llm-expert`, is sent on every kind of work in that field. */
const TO_OVERRULE_FIELD = 5
/** Explorers are sent to look, whatever the subject, unless a verb such as "audit" says otherwise. */
const TO_OVERRULE_EXPLORER = 11

/** Chooses a category for a role and a task. A task is a description, then optionally a newline and a prompt. */
export class Router {
  private readonly categories: Categories
  /** A fan-out asks about the same task many times in a row. */
  private lastTask: { task: string; evidence: readonly Evidence[] } = { task: '', evidence: [] }
  private listedRoles: Map<string, Evidence> | undefined

  constructor(categories: Categories) {
    this.categories = categories
  }

  /** The category that lists the role, or else the one its words point to. */
  byRole(role: string): string | null {
    return this.pickBest(this.explainRole(role))
  }

  byTask(task: string): string | null {
    return this.pickBest(this.explainTask(task))
  }

  /** The score of each category with a hit. `byTask` picks the highest. */
  scores(task: string): Record<string, number> {
    return Object.fromEntries(this.addUp(this.explainTask(task)))
  }

  /** The words that count for each category with a hit. */
  matches(task: string): Record<string, string[]> {
    const evidence = this.explainTask(task)
    return Object.fromEntries(
      this.addUp(evidence).map(([key]) => [
        key,
        [...new Set(evidence.filter(({ category }) => category === key).map(({ word }) => word))],
      ]),
    )
  }

  /** Everything that the role and then the task say, strongest first within each. */
  evidence({ role, task }: Dispatch): Evidence[] {
    return [this.explainRole(role ?? ''), this.explainTask(task ?? '')].flatMap((evidence) =>
      evidence.map((item) => ({ ...item })).sort((first, second) => second.weight - first.weight),
    )
  }

  /** For the library and CLI: a known explicit category, the role, the task, then `default`. */
  resolve({ category, role, task }: Dispatch & { category?: string | null }): Resolution {
    if (category && Object.hasOwn(this.categories, category)) return { category, reason: 'category' }
    const roleEvidence = this.explainRole(role ?? '')
    // What we read into an unlisted role is a guess, which the user's own keywords outrank.
    const isCertain = roleEvidence.some(({ weight }) => weight >= CERTAIN)
    return (
      (isCertain ? null : this.decide(this.findKeywords(task ?? ''), 'keyword')) ??
      this.decide(roleEvidence, 'role') ??
      this.decide(this.explainTask(task ?? ''), 'keyword') ?? { category: 'default', reason: 'default' }
    )
  }

  /** For hosts: as `resolve`, except that a clear task overrules a role that is not a specialist's. */
  resolveDispatch({ role, task }: Dispatch): Resolution {
    const roleEvidence = this.explainRole(role ?? '')
    const category = this.pickBest(roleEvidence)
    if (!role || !task || category === null) return this.resolve({ role, task })
    const needed = this.findScoreToOverrule(role, category, roleEvidence)
    if (needed === null) return this.resolve({ role, task })

    // A prompt is weak evidence, which only a role that says nothing yields to.
    const evidence = this.explainTask(task).filter(
      ({ source }) => source !== 'prompt' || needed === TO_OVERRULE_BROAD_ROLE,
    )
    const isOverruled = this.addUp(evidence).some(([, score]) => score >= needed)
    return (isOverruled ? this.decide(evidence, 'keyword') : null) ?? { category, reason: 'role' }
  }

  /** Null if the role stands whatever the task says. */
  private findScoreToOverrule(role: string, category: string, evidence: readonly Evidence[]): number | null {
    if (GENERIC_ROLES.has(normalizeRole(role))) return TO_OVERRULE_BROAD_ROLE
    if (evidence.some(({ source }) => source === 'your role' || source === 'your keyword')) return null
    if (this.categories[category]?.vocabulary === 'explore') return TO_OVERRULE_EXPLORER
    if (isBroadRole(role)) return TO_OVERRULE_BROAD_ROLE
    return namesWork(role) ? null : TO_OVERRULE_FIELD
  }

  private explainRole(role: string): Evidence[] {
    if (role.trim() === '') return []
    const listed = this.findListedRole(role)
    if (listed) return [listed]
    const keywords = this.findKeywords(role)
    return keywords.length > 0 ? keywords : this.assignCategories(weighRole(role))
  }

  /** A category with a user's keyword scores on those alone, so that our words never break a tie between them. */
  private explainTask(task: string): readonly Evidence[] {
    if (task !== this.lastTask.task) {
      const keywords = this.findKeywords(task)
      const bundled = this.assignCategories(weighTask(task)).filter(
        (ours) => !keywords.some(({ category }) => category === ours.category),
      )
      this.lastTask = { task, evidence: keywords.concat(bundled) }
    }
    return this.lastTask.evidence
  }

  private findListedRole(role: string): Evidence | undefined {
    this.listedRoles ??= indexRoles(this.categories)
    return this.listedRoles.get(normalizeRole(role))
  }

  private findKeywords(text: string): Evidence[] {
    const evidence: Evidence[] = []
    if (text === '') return evidence
    let occurs: ((keyword: string) => boolean) | undefined
    for (const category of Object.keys(this.categories)) {
      const keywords = this.categories[category]?.keywords
      if (!keywords?.length) continue
      occurs ??= createKeywordTest(text)
      for (const word of new Set(keywords)) {
        if (occurs(word)) evidence.push({ word, category, weight: CERTAIN, source: 'your keyword' })
      }
    }
    return evidence
  }

  private assignCategories(clues: readonly Clue[]): Evidence[] {
    const keys = Object.keys(this.categories)
    const evidence: Evidence[] = []
    for (const { word, theme, weight, source } of clues) {
      const category = keys.find((key) => this.categories[key]?.vocabulary === theme)
      const rounded = roundWeight(weight)
      if (category !== undefined && rounded > 0) evidence.push({ word, category, weight: rounded, source })
    }
    return evidence
  }

  private decide(evidence: readonly Evidence[], reason: Resolution['reason']): Resolution | null {
    const category = this.pickBest(evidence)
    return category === null ? null : { category, reason }
  }

  private pickBest(evidence: readonly Evidence[]): string | null {
    if (evidence.length < 2) return evidence[0]?.category ?? null
    return this.addUp(evidence).reduce((best, next) => (next[1] > best[1] ? next : best))[0]
  }

  /** Totals in category order. */
  private addUp(evidence: readonly Evidence[]): [category: string, score: number][] {
    const totals = new Map<string, number>()
    for (const { category, weight } of evidence) totals.set(category, (totals.get(category) ?? 0) + weight)
    return Object.keys(this.categories)
      .filter((key) => totals.has(key))
      .map((key) => [key, roundWeight(totals.get(key) as number)])
  }
}

/** Who gets each listed role: the first category where it is the user's own, or else the first to list it. */
function indexRoles(categories: Categories): Map<string, Evidence> {
  const listed = new Map<string, Evidence>()
  for (const [category, { subagent_types: roles = [], vocabulary = '' }] of Object.entries(categories)) {
    const card: Theme | undefined = Object.hasOwn(THEMES, vocabulary)
      ? THEMES[vocabulary as keyof typeof THEMES]
      : undefined
    const unseen = new Set(card?.roles)
    for (const word of roles) {
      const source = unseen.delete(word) ? 'role' : 'your role'
      const key = normalizeRole(word)
      const holder = listed.get(key)
      if (!holder || (holder.source === 'role' && source === 'your role')) {
        listed.set(key, { word, category, weight: CERTAIN, source })
      }
    }
  }
  return listed
}

function normalizeRole(role: string): string {
  return role.trim().toLowerCase()
}

function roundWeight(weight: number): number {
  return Math.round(weight * 100) / 100
}
