import { basename, join } from 'node:path'
import { parseDataFile } from '../../check/data-file.js'
import { type Findings, joinFindings, refuse } from '../../check/findings.js'
import { type Layout, readIfPresent } from '../../check/layout.js'
import { findField, listFields, type Tree } from '../../check/tree.js'
import type { Environment } from '../../core/base/environment.js'
import { readAgentFile } from '../../node/agent-files.js'
import { nodeDisk } from '../../node/disk.js'
import { KILO } from './profile.js'

const MODES_FILE = '.kilocodemodes'
const OLD_FOLDER = '.kilocode'
const EXTENSION_FOLDER = 'kilocode.kilo-code'
const STORED_MODES = 'settings/custom_modes.yaml'

const BUILT_IN_MODES = ['architect', 'ask', 'build', 'code', 'debug', 'orchestrator']

/** Adds the custom modes of Kilo's editor extension, each of which Kilo loads as an agent named by its slug. */
export function addModes(layout: Layout): Layout {
  return {
    ...layout,
    projectConfigs: [...(layout.projectConfigs ?? []), MODES_FILE],
    listUserFolders: (env, paths) => [...layout.listUserFolders(env, paths), locateExtension(env, paths.home)],
    files: new RegExp(`${layout.files.source}|^(?:cli/global/)?settings/custom_modes\\.yaml$`, layout.files.flags),
    read(folder, isProject) {
      const { definitions, settings = [] } = layout.read(folder, isProject)
      const modes = listModeFiles(folder, isProject).flatMap((path) => readIfPresent(path, () => readModes(path)))
      return { definitions, settings: [...settings, ...modes] }
    },
  }
}

/** Where VS Code stores the extension's settings. */
function locateExtension(env: Environment, home: string): string {
  const onWindows = env.APPDATA || join(home, 'AppData/Roaming')
  const elsewhere = join(home, process.platform === 'darwin' ? 'Library/Application Support' : '.config')
  return join(process.platform === 'win32' ? onWindows : elsewhere, 'Code/User/globalStorage', EXTENSION_FOLDER)
}

/** Each overrides those after it. */
function listModeFiles(folder: string, isProject: boolean): string[] {
  if (basename(folder) === EXTENSION_FOLDER) return [join(folder, STORED_MODES)]
  if (basename(folder) !== OLD_FOLDER) return []
  const beside = join(folder, '..', MODES_FILE)
  return isProject ? [beside] : [beside, join(folder, 'cli/global', STORED_MODES)]
}

function readModes(path: string): Findings {
  const { roots, places } = parseDataFile(path, nodeDisk.read(path) ?? '')
  const lists = roots.flatMap((root) => listFields(root, 'customModes'))
  const modes = lists.flatMap(({ value }) => (value.type === 'list' ? value.items : []))
  const slugs = modes.flatMap((mode) => {
    const slug = findField(mode, 'slug')?.value
    return slug?.type === 'scalar' && slug.text ? [{ mode, name: slug.text, offset: slug.offset }] : []
  })
  if (slugs.length === 0) return {}
  const fileFault = findFileFault(readAgentFile(path), lists.length)
  const slugPlaces = places.apart(slugs.map(({ offset }) => offset))
  return joinFindings(
    slugs.map(({ mode, name }, index) => {
      const agent = { name, place: slugPlaces[index] as string, isWhole: true }
      const fault = fileFault ?? findModeFault(mode, name)
      return fault ? refuse(agent, fault, KILO.title) : { agents: [agent] }
    }),
  )
}

/** Kilo parses the file as front matter, after putting a line of `---` before and after it. */
function findFileFault(text: string, listCount: number): string | undefined {
  if (text.startsWith('\ufeff')) return 'is in a file that starts with a byte order mark'
  if (/^---/m.test(text.slice(0, text.indexOf('customModes')))) return 'comes after a line of "---"'
  return listCount > 1 ? 'is in a file that gives "customModes" twice' : undefined
}

function findModeFault(mode: Tree, slug: string): string | undefined {
  if (BUILT_IN_MODES.includes(slug)) return 'has the slug of a built-in mode'
  return findField(mode, 'groups')?.value.type === 'list'
    ? undefined
    : 'has no list of "groups", which spoils every mode'
}
