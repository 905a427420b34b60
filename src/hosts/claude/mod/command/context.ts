import type { CommandContext } from '../../../../core/commands/context.js'
import { parseConfig, readUserConfig } from '../../../../core/config/file.js'
import { mergeConfig } from '../../../../core/config/merge.js'
import { lazyCategories } from '../../../../core/themes/bundled.js'
import { CLAUDE } from '../../profile.js'
import { readReports } from '../reports.js'
import type { Runtime } from '../runtime.js'

/** Whatever the person did not type counts as coming from this session's agent. */
export async function openContext(
  { sessions, host, machine }: Runtime,
  words: readonly string[],
  isByPerson: boolean,
): Promise<CommandContext> {
  const [session, cwd] = await Promise.all([sessions.current(), host.cwd()])
  return {
    world: machine,
    cwd,
    words,
    findCaller: () => (isByPerson ? { kind: 'human' } : { kind: 'agent', session }),
    findReader: (key) => (key === CLAUDE.key ? readReports({ host, machine }) : undefined),
    async readExactly(path) {
      if ((await machine.disk.read(path)) === undefined) return undefined
      const text = await host.readFile(path)
      // The host gives this sign for each byte that is not UTF-8.
      if (text.includes('\ufffd')) throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`)
      return text
    },
    async loadThemes() {
      const file = await readUserConfig(machine)
      return mergeConfig(lazyCategories(), file ? parseConfig(file) : {}, { source: `The config ${file?.path}` })
    },
  }
}
