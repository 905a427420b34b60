import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT, type Sandbox } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

const AWKWARD_FOLDER = join(tmpdir(), 'Zoë Ōno & co')

/** Its path has spaces, an ampersand and letters outside ASCII, and HOME leads astray as Git for Windows can make it. */
export function useWindowsSandbox(): Sandbox {
  fs.mkdirSync(AWKWARD_FOLDER, { recursive: true })
  process.env.TEMP = AWKWARD_FOLDER
  const box = useSandbox()
  box.env.HOME = join(box.dir, 'home-of-git')
  return box
}

/** Installs hooks from a copy of the package whose path needs every kind of quoting. Gives that copy's CLI. */
export async function installFromAwkwardPath(box: Sandbox, args: readonly string[]) {
  const root = join(box.dir, "it's o’clock $PATH 日本")
  for (const part of ['dist', 'package.json', 'src/.claude-plugin'])
    fs.cpSync(join(ROOT, part), join(root, part), { recursive: true })
  const cli = (...words: string[]) => box.run(process.execPath, [join(root, 'dist/cli.cjs'), ...words])
  const { code, stdout, stderr } = await cli('hook', 'install', ...args)
  if (code !== 0) throw new Error(`hook install failed: ${stdout}${stderr}`)
  return cli
}
