import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Wine and the Windows programs take about 3 GB, so every checkout shares one copy. */
export const WINE_CACHE: string = resolve(
  process.env.TEST_WINE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'named-subagents-wine'),
)

const { dependencies, devDependencies } = JSON.parse(fs.readFileSync('test/hosts/package.json', 'utf8'))

/** Besides Claude Code, in the versions that the other tests drive. Codex does not start under Wine. */
export const HOST_PACKAGES: string[] = ['@google/gemini-cli'].map((name) => `${name}@${devDependencies[name]}`)

export const VERSIONS = {
  /** The Wine 8 of Debian 12 runs Node but not Claude Code. */
  debian: 'trixie',
  prefix: 'trixie',
  node: '20.20.2',
  claude: dependencies['@anthropic-ai/claude-code'] as string,
  powershell: '7.5.4',
  modules: digest(fs.readFileSync('package-lock.json', 'utf8')),
  hosts: digest(HOST_PACKAGES.join()),
}

export type Part = keyof typeof VERSIONS

export function locatePart(part: Part): string {
  return join(WINE_CACHE, `${part}-${VERSIONS[part]}`)
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12)
}
