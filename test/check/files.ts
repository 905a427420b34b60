import { sep } from 'node:path'
import { checkPaths } from '../../src/check/paths.js'
import type { CheckReport } from '../../src/check/report.js'
import { HOSTS } from '../../src/hosts/all.js'
import { withSlashes } from '../rig/platform.js'
import { useSandbox } from '../rig/use.js'

const LAYOUTS = HOSTS.map(({ agentFiles }) => agentFiles)

export function agentFile(name: string): string {
  return `---\nname: ${name}\ndescription: Works.\n---\n`
}

export function roleFile(name: string): string {
  return `name = "${name}"\ndescription = "Works."\ndeveloper_instructions = "Work."\n`
}

/** Kilo's custom modes. The first slug is on line 2, and each takes four lines. */
export function modesFile(...slugs: string[]): string {
  const modes = slugs.map(
    (slug) => `  - slug: ${slug}\n    name: A mode\n    roleDefinition: Work.\n    groups: [read]\n`,
  )
  return `customModes:\n${modes.join('')}`
}

export function marketplace(plugins: object[]): object {
  return { name: 'shop', owner: { name: 'Shop' }, plugins }
}

/** Checks paths of a throwaway project in this process. The report gives paths from the project. */
export function checkFiles(
  files: Record<string, string | Buffer | object>,
  paths = ['.'],
  layouts = LAYOUTS,
): CheckReport {
  const box = useSandbox()
  for (const [path, content] of Object.entries(files)) box.write(path, content)
  const report = checkPaths(
    layouts,
    paths.map((path) => box.path(path)),
    box.env,
  )
  const shorten = (text: string) => withSlashes(text.replaceAll(box.project + sep, '').replaceAll(box.project, '.'))
  return JSON.parse(JSON.stringify(report), (_, value) => (typeof value === 'string' ? shorten(value) : value))
}
