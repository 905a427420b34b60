import fs from 'node:fs'
import { delimiter, join } from 'node:path'
import { listHooks, streamTransport, withAppServer } from '../../src/hosts/codex/app-server.js'
import { RESPONSES } from './codex-model.js'
import { installHooks } from './install-hooks.js'
import { type Call, PartsModel, type Script } from './parts.js'
import { HOSTS, type Outcome, type Sandbox } from './sandbox.js'
import { Terminal } from './terminal.js'

export const CODEX = join(HOSTS, '.bin/codex')

/** The model decides which subagent system Codex uses: task paths for its own, nicknames for one it does not know. */
const MODELS = { current: 'gpt-6.3-astra', older: 'scripted-model' }

/** The footer of a terminal that takes a prompt. */
export const READY = /(gpt-6\.3-astra|scripted-model).* · /i

export type SubagentSystem = keyof typeof MODELS

export interface CodexOptions {
  script: Script
  system?: SubagentSystem
  /** CODEX_HOME, where it is not the usual one. */
  home?: string
  /** Added to config.toml, between its top-level keys and its tables. */
  toml?: string
  env?: Record<string, string>
}

/** The real Codex in a sandbox, talking to a scripted model. */
export class Codex {
  readonly config: string
  readonly hooks: string

  private constructor(
    readonly box: Sandbox,
    readonly model: PartsModel,
    readonly home: string,
  ) {
    this.config = join(this.home, 'config.toml')
    this.hooks = join(this.home, 'hooks.json')
  }

  static async prepare(box: Sandbox, options: CodexOptions): Promise<Codex> {
    const model = await PartsModel.start(box, options.script, RESPONSES)
    const codex = new Codex(box, model, options.home ?? join(box.home, '.codex'))
    const PATH = `${join(HOSTS, '.bin')}${delimiter}${box.env.PATH}`
    Object.assign(box.env, { PATH, CODEX_HOME: codex.home, SCRIPTED_MODEL_KEY: 'dummy', ...options.env })
    await box.run('git', ['init', '-q'])
    box.write(
      codex.config,
      `model = "${MODELS[options.system ?? 'current']}"
model_provider = "scripted"
approval_policy = "never"
check_for_update_on_startup = false
${options.toml ?? ''}
[analytics]
enabled = false
[model_providers.scripted]
name = "scripted"
base_url = "${codex.model.url}/v1"
env_key = "SCRIPTED_MODEL_KEY"
wire_api = "responses"
[projects.${JSON.stringify(box.project)}]
trust_level = "trusted"
`,
    )
    return codex
  }

  /** Installs our hooks and approves them. */
  async install(args: readonly string[] = []): Promise<void> {
    await installHooks(this.box, 'codex', args)
    await this.approveHooks()
  }

  /** Records in the sandbox what a user's approval on Codex's review screen records. */
  async approveHooks(): Promise<void> {
    const transport = streamTransport(this.box.start(CODEX, ['app-server']))
    const { hooks } = await withAppServer(transport, (server) => listHooks(server, this.box.project), 60_000)
    const approvals = hooks
      .filter(({ trustStatus }) => trustStatus === 'untrusted')
      .map(({ key, currentHash }) => `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`)
    fs.appendFileSync(this.config, approvals.join(''))
  }

  /** One `codex exec` run. */
  headless(prompt = '<<main>>', args: readonly string[] = []): Promise<Outcome> {
    return this.box.run(CODEX, ['exec', ...args, prompt])
  }

  /** The interactive program, ready for a prompt. It runs on Codex's shared daemon unless given `--no-daemon`. */
  async open(args: readonly string[] = [], columns?: number, rows?: number): Promise<Terminal> {
    if (!args.includes('--no-daemon')) this.box.defer(() => this.box.run(CODEX, ['app-server', 'daemon', 'stop']))
    const terminal = await Terminal.open(this.box, [CODEX, ...args], columns, rows)
    await terminal.waitFor(READY)
    return terminal
  }
}

/** A call of a subagent tool of the current system. */
export function collaborate(name: string, input: Record<string, unknown>, id?: string): Call {
  return { namespace: 'collaboration', name, input, id }
}

/** A call of a subagent tool of the older system. */
export function collaborateOlder(name: string, input: Record<string, unknown>, id?: string): Call {
  return { namespace: 'multi_agent_v1', name, input, id }
}

/** A spawn with the id `call_<part>`, whose subagent plays that part of the script. */
export function spawnAgent(part: string, input: Record<string, unknown> = {}): Call {
  return collaborate('spawn_agent', { task_name: part, message: `Go on. <<${part}>>`, ...input }, `call_${part}`)
}

export function spawnOlderAgent(part: string, input: Record<string, unknown> = {}): Call {
  return collaborateOlder('spawn_agent', { message: `Go on. <<${part}>>`, ...input }, `call_${part}`)
}

/** The models of the current system reach the shell and MCP tools through a script. This one prints a tool's result. */
export function callFromScript(tool: string, input: Record<string, unknown> | string, id?: string): Call {
  return { name: 'exec', input: {}, freeform: `text(await tools.${tool}(${JSON.stringify(input)}))`, id }
}

/** Each section is a patch's, less its leading stars. */
export function applyPatch(...sections: string[]): Call {
  return callFromScript('apply_patch', `*** ${['Begin Patch', ...sections, 'End Patch'].join('\n*** ')}`)
}

export function runShell(cmd: string, id?: string, system: SubagentSystem = 'current'): Call {
  return system === 'older' ? { name: 'exec_command', input: { cmd }, id } : callFromScript('exec_command', { cmd }, id)
}
