import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { join, relative } from 'node:path'
import { type Check, fail, inform, pass } from '../../core/base/checks.js'
import { asText } from '../../core/base/json.js'
import { DIST } from '../../node/distribution.js'
import { walkFolder } from '../../node/walk.js'
import { type EnabledPlugin, locatePluginsFile, readSection } from './plugins.js'

const CHECK = 'plugin-version'

/** This package has the plugin twice: bundled, and as source. */
const OWN_COPIES = [join(DIST, 'claude-plugin'), join(DIST, '../src')]

/** Compares Claude Code's copy of the plugin with its marketplace's and this package's, by content and offline. */
export function checkPlugin({ id, enabledIn, version, folder, scope, isOriginal }: EnabledPlugin): Check {
  if (isOriginal) {
    const remedy = `Run \`claude plugin uninstall ${id}\`, or set it to false there.`
    return fail('original-plugin', `The original's plugin ${id} is still enabled in ${enabledIn}. ${remedy}`)
  }
  const install = `Run \`claude plugin install ${id}\`.`
  if (!version) return inform(CHECK, `${id} is enabled but not installed. ${install}`)
  const installed = digestPlugin(folder)
  if (!installed) return fail(CHECK, `The installed plugin's files are gone from ${folder}. ${install}`)

  const marketplace = id.slice(id.indexOf('@') + 1)
  const scopeFlag = scope && scope !== 'user' ? ` --scope ${scope}` : ''
  const update = `\`claude plugin marketplace update ${marketplace} && claude plugin update ${id}${scopeFlag}\``
  const subject = `The installed plugin (${version})`
  const offered = digestPlugin(locateOffer(marketplace))
  if (offered && offered !== installed) return fail(CHECK, `${subject} differs from its marketplace's. Run ${update}.`)
  const isOwn = OWN_COPIES.some((copy) => digestPlugin(copy) === installed)
  if (isOwn) return pass(CHECK, `${subject} has this package's code.`)
  return inform(
    CHECK,
    `${subject} and this package are from different commits. Update both: run ${update}, and install the newest package.`,
  )
}

/** The plugin in the marketplace, as Claude Code last fetched that. */
function locateOffer(marketplace: string): string | undefined {
  const { installLocation } = readSection(locatePluginsFile('known_marketplaces.json'), marketplace)
  const root = asText(installLocation)
  // The bundle is its own marketplace. Someone else's may list us, and have a `src` of its own.
  const folders = root ? [join(root, 'src'), root] : []
  return folders.find((folder) => fs.existsSync(join(folder, 'hosts/claude/mod')))
}

/** Of its code and skills, whatever their line ends. Claude Code adds files of other kinds, and hidden folders. */
function digestPlugin(folder: string | undefined): string | undefined {
  if (!folder) return undefined
  const { files } = walkFolder(folder, {
    wantsFile: (name) => /\.(?:ts|js|md)$/.test(name),
    wantsFolder: (name) => !name.startsWith('.'),
  })
  const contents = files.map(({ path }) => [relative(folder, path), fs.readFileSync(path, 'utf8').replaceAll('\r', '')])
  return files.length > 0 ? createHash('sha256').update(JSON.stringify(contents)).digest('hex') : undefined
}
