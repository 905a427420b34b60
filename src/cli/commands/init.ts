import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Command } from 'commander'
import { PROJECT_CONFIG_FILE } from '../../core/config/file.js'
import type { UserConfig } from '../../core/config/types.js'
import { DIST } from '../../node/distribution.js'
import { nodePaths } from '../../node/machine.js'
import { defineCommand } from '../define.js'
import { print } from '../output.js'

const SAMPLE: UserConfig = {
  pins: { security: 'Argus' },
  extend: { explore: { names: ['Sindbad'], bios: { Sindbad: 'The sailor of seven voyages in the Arabian Nights' } } },
  categories: {
    translate: {
      theme: 'Scripts & alphabets',
      emoji: '🌍',
      blurb: 'Translation and localisation',
      keywords: ['translate', 'localise', 'localize'],
      names: ['Hangul', 'Ogham', 'Tifinagh', 'Devanagari'],
    },
  },
}

interface Options {
  path?: string
  cwd?: boolean
  force?: boolean
}

export function addInit(program: Command): void {
  defineCommand(program, 'init', 'write a sample config', ['init', 'init --cwd', 'init --path team.json --force'])
    .option('--path <file>', 'write it here')
    .option('--cwd', `write ./${PROJECT_CONFIG_FILE}, which is read only with --cwd-config`)
    .option('--force', 'replace an existing file')
    .action(async (options: Options) => {
      const [{ applyEdit }, { readExactText }] = await Promise.all([
        import('../../install/apply.js'),
        import('../../install/text-file.js'),
      ])
      const { namedConfig, userConfigs } = nodePaths()
      // A new file must not hide the one that the user has.
      const own = namedConfig ?? userConfigs.find(existsSync) ?? userConfigs[0]
      const path = options.path || (options.cwd ? PROJECT_CONFIG_FILE : own)
      const before = readExactText(path)
      if (before !== undefined && !options.force) throw new Error(`${path} exists. Pass --force to replace it.`)
      const $schema = pathToFileURL(join(DIST, '../config.schema.json')).href
      const backup = applyEdit({ path, before, after: `${JSON.stringify({ $schema, ...SAMPLE }, null, 2)}\n` })
      print(`Wrote ${path}${backup ? ` (backup: ${backup})` : ''}`)
      if (options.path) print('Use it with --config, or NAMED_SUBAGENTS_CONFIG.')
      else if (options.cwd) print('The CLI reads it with --cwd-config. `named-subagents doctor` tells how hosts can.')
    })
}
