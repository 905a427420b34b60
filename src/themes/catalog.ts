/** What a bundled theme looks like and which roles always mean it. */
export interface ThemeCard {
  emoji: string
  theme: string
  blurb: string
  roles: readonly string[]
}

/** The bundled themes. Their order breaks routing ties. */
export const CATALOG = {
  explore: {
    emoji: '🧭',
    theme: 'Explorers & navigators',
    blurb: 'Finding, reading and mapping code',
    roles: ['Explore', 'explorer'],
  },
  code: {
    emoji: '⌨️',
    theme: 'Programmers & computing pioneers',
    blurb: 'Writing and changing code',
    roles: ['worker', 'general-purpose', 'coder', 'code'],
  },
  research: {
    emoji: '🔬',
    theme: 'Scientists & empirical researchers',
    blurb: 'Looking things up outside the project and weighing the evidence',
    roles: ['research-subagent', 'researcher'],
  },
  reflect: {
    emoji: '🤔',
    theme: 'Philosophers',
    blurb: 'Architecture, trade-offs and the reasons behind them',
    roles: ['architect', 'philosopher'],
  },
  debug: {
    emoji: '🔍',
    theme: 'Detectives',
    blurb: 'Finding out why something fails',
    roles: ['debugger'],
  },
  test: {
    emoji: '🎭',
    theme: 'Tricksters',
    blurb: 'Writing tests and trying to break things',
    roles: ['qa', 'tester', 'qa-expert'],
  },
  review: {
    emoji: '⚖️',
    theme: 'Judges & jurists',
    blurb: 'Reviewing, auditing and verifying work',
    roles: ['code-reviewer', 'reviewer'],
  },
  security: {
    emoji: '🛡️',
    theme: 'Guardians & sentinels',
    blurb: 'Threats, vulnerabilities and hardening',
    roles: ['security-auditor', 'penetration-tester'],
  },
  design: {
    emoji: '🎨',
    theme: 'Artists & designers',
    blurb: 'Interfaces, layout and how things look and feel',
    roles: ['ui-designer', 'frontend-developer', 'ux-researcher'],
  },
  data: {
    emoji: '📊',
    theme: 'Mathematicians & statisticians',
    blurb: 'Queries, statistics and machine learning',
    roles: ['data-scientist', 'data-engineer', 'machine-learning-engineer'],
  },
  orchestrate: {
    emoji: '🎯',
    theme: 'Strategists & generals',
    blurb: 'Planning work and coordinating other agents',
    roles: ['Plan', 'orchestrator', 'coordinator', 'multi-agent-coordinator'],
  },
  docs: {
    emoji: '✍️',
    theme: 'Writers & authors',
    blurb: 'Manuals, READMEs and other prose',
    roles: ['documentation-engineer', 'docs', 'technical-writer'],
  },
  build: {
    emoji: '🔧',
    theme: 'Engineers & inventors',
    blurb: 'Builds, deployment, refactoring and speed',
    roles: ['devops-engineer', 'refactoring-specialist', 'build-engineer', 'performance-engineer'],
  },
  default: {
    emoji: '⭐',
    theme: 'Celestial (stars & constellations)',
    blurb: 'Whatever fits no other theme',
    roles: ['default', 'claude', 'general'],
  },
} as const satisfies Record<string, ThemeCard>

export type BundledKey = keyof typeof CATALOG
