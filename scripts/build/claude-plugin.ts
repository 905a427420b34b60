import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { build } from 'esbuild'
import { VERSION } from '../../src/core/base/version.js'

const ENTRY = 'hosts/claude/mod/register'

/**
 * The Claude Code plugin with all its code in one file, which the host loads sooner than the many of `src`. Gives each
 * file by its path in the plugin's folder. The folder is also a marketplace, so that it can be installed.
 */
export async function bundleClaudePlugin(): Promise<Record<string, string>> {
  // Not minified: the host reads the code to see what it calls, and so may the user.
  const { outputFiles } = await build({
    entryPoints: [`src/${ENTRY}.ts`],
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
    logLevel: 'warning',
  })
  const skills = fs.readdirSync('src/skills').map((name) => `skills/${name}/SKILL.md`)
  const content = {
    [`${ENTRY}.js`]: outputFiles.map(({ text }) => text).join(''),
    'hosts/claude/hooks.json': toJson({ modules: ['./mod/register.js'] }),
    ...Object.fromEntries(skills.map((path) => [path, fs.readFileSync(`src/${path}`, 'utf8')])),
  }
  const manifest = readJson('src/.claude-plugin/plugin.json')
  const marketplace = readJson('.claude-plugin/marketplace.json')
  // There is no commit for Claude Code to go by, so a new version must tell it of new content.
  const digest = createHash('sha256')
    .update(toJson([content, manifest]))
    .digest('hex')
  return {
    ...content,
    '.claude-plugin/plugin.json': toJson({ ...manifest, version: `${VERSION}-bundle.${digest.slice(0, 12)}` }),
    '.claude-plugin/marketplace.json': toJson({
      ...marketplace,
      plugins: marketplace.plugins.map((plugin: object) => ({ ...plugin, source: './' })),
    }),
  }
}

function readJson(path: string): { plugins: object[] } {
  return JSON.parse(fs.readFileSync(path, 'utf8'))
}

function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}
