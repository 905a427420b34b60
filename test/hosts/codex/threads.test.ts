import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { Codex, callFromScript } from '../../rig/codex.js'
import { ROOT, type Sandbox, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

/** Renames once, when given a thread and a name. Otherwise it is an MCP server whose tool renames its caller. */
const RENAMER = `
import { createInterface } from 'node:readline'
import { setThreadName } from './src/hosts/codex/threads.js'
const rename = (id, name) => setThreadName(id, name).catch(({ message }) => ({ message }))
const answers = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'r', version: '0' } }),
  'tools/list': () => ({ tools: [{ name: 'rename', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }] }),
  'tools/call': async ({ _meta }) => {
    const outcome = { ...(await rename(_meta.threadId, 'By Itself')), hasHome: 'CODEX_HOME' in process.env }
    return { content: [{ type: 'text', text: Object.entries(outcome).join(' ') }] }
  },
}
if (process.argv.length > 2) rename(...process.argv.slice(2)).then((outcome) => console.log(JSON.stringify(outcome)))
else createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: (await answers[method]?.(params)) ?? {} }))
})`

const RENAME_ITSELF = { main: [callFromScript('mcp__renamer__rename', {}, 'call_rename')] }

async function buildRenamer(box: Sandbox) {
  const outfile = join(box.dir, 'renamer.cjs')
  const define = { 'import.meta.dirname': '__dirname' }
  await build({ stdin: { contents: RENAMER, resolveDir: ROOT }, bundle: true, platform: 'node', outfile, define })
  const rename = async (id, name, env = {}) =>
    JSON.parse((await box.run(process.execPath, [outfile, id, name], { env })).stdout)
  return {
    rename,
    toml: `[mcp_servers.renamer]\ncommand = "${process.execPath}"\nargs = ["${outfile}"]\nrequired = true`,
  }
}

async function prepare() {
  const box = useSandbox()
  const { rename, toml } = await buildRenamer(box)
  const codex = await Codex.prepare(box, { script: { ...RENAME_ITSELF }, toml, home: join(box.dir, 'elsewhere') })
  const readName = () =>
    JSON.parse(box.read(join(codex.home, 'session_index.jsonl')).trim().split('\n').at(-1)).thread_name
  return { box, codex, rename, readName }
}

test('an open terminal shows the new name at once, from an MCP server and from outside', async () => {
  const { codex, rename } = await prepare()
  // Codex's own title comes after ours, as it does from a model that takes time to write it.
  codex.model.script.side = [() => codex.model.heardFrom('main', 1).then(() => 'Too Late')]
  const terminal = await codex.open()
  await terminal.say('<<main>>')
  const { results, sessionId } = await codex.model.heardFrom('main', 1)
  expect(results.call_rename).toContain('isLive,true hasHome,false')
  await terminal.waitFor(/done main/)
  await until(async () => (await terminal.title()).includes('By Itself'))

  expect(await rename(sessionId, ' 🧭 From Outside ')).toEqual({ isLive: true })
  await terminal.waitFor(/From Outside/)
  await until(async () => (await terminal.title()).includes('From Outside'))

  await codex.headless('<<other>>')
  expect(await rename(codex.model.first('other').sessionId, 'Closed')).toEqual({ isLive: false })
})

test('with no daemon the name is stored, during and after `codex exec`, and a failure says why', async () => {
  const { box, codex, rename, readName } = await prepare()
  await codex.headless()
  const { results, sessionId } = codex.model.last('main')
  expect(results.call_rename).toContain('isLive,false hasHome,false')
  expect(readName()).toBe('By Itself')

  box.write(join(codex.home, 'app-server-control/app-server-control.sock'), '')
  expect(await rename(sessionId, 'Afterwards')).toEqual({ isLive: false })
  expect(readName()).toBe('Afterwards')

  const refusal = (id, home = codex.home) => `The Codex thread "${id}" in ${home} was not renamed.`
  const unknown = '01a2ae37-0000-7000-8000-000000000000'
  expect((await rename(unknown, 'x')).message).toContain(`${refusal(unknown)} Codex refused thread/name/set: `)
  expect((await rename(sessionId, ' ')).message).toContain(`${refusal(sessionId)} Codex refused thread/name/set: `)
  expect(await rename(sessionId, 'x', { PATH: box.project })).toEqual({
    message: `${refusal(sessionId)} \`codex\` is not on the PATH.`,
  })
  const missing = join(box.dir, 'missing')
  expect(await rename(sessionId, 'x', { CODEX_HOME: missing })).toEqual({
    message: `${refusal(sessionId, missing)} There is no such folder. Set CODEX_HOME to the one that Codex uses.`,
  })
})
