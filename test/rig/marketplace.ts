import fs from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Claude, PLUGIN } from './claude.js'
import { ROOT } from './sandbox.js'

/** What the rig, the host's shell tool and the mod start. */
const SYSTEM_PROGRAMS = ['tmux', 'sh', 'bash', 'env', 'ls', 'rm', 'cat', 'chmod', 'sleep', 'ps', 'uname']

/** Installs the plugin as a user does, on a machine that has no Node. */
export async function installWithoutNode({ box, program }: Claude): Promise<void> {
  const clone = join(box.dir, 'clone')
  fs.cpSync(join(ROOT, '.claude-plugin'), join(clone, '.claude-plugin'), { recursive: true })
  fs.cpSync(PLUGIN, join(clone, 'src'), { recursive: true })

  const bin = join(box.dir, 'bin')
  fs.mkdirSync(bin)
  const folders = box.env.PATH?.split(delimiter) ?? []
  for (const name of SYSTEM_PROGRAMS) {
    const found = folders.map((folder) => join(folder, name)).find((path) => fs.existsSync(path))
    if (found) fs.symlinkSync(found, join(bin, name))
  }
  box.env.PATH = bin

  for (const args of [
    ['marketplace', 'add', clone],
    ['install', 'named-subagents@named-subagents'],
  ]) {
    const { code, stdout, stderr } = await box.run(program, ['plugin', ...args])
    if (code !== 0) throw new Error(`claude plugin ${args.join(' ')}: ${stdout}${stderr}`)
  }
}
