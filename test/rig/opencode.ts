import { join } from 'node:path'
import { CHAT_COMPLETIONS } from './chat-completions.js'
import { installHooks } from './install-hooks.js'
import { type Call, PartsModel, type Script } from './parts.js'
import { HOSTS, type Outcome, type Sandbox } from './sandbox.js'
import { Terminal } from './terminal.js'

export const OPENCODE = join(HOSTS, '.bin/opencode')

/** These programs take the longest to start on a busy machine. */
const START_MS = 150_000

export interface OpenCodeOptions {
  script: Script
  /** Added to opencode.json. */
  settings?: object
  env?: Record<string, string>
  /** The model's id. With `gpt-5` in it, `apply_patch` takes the place of `edit` and `write`. */
  model?: string
}

/** OpenCode, or a fork that differs from it in its names. */
export interface Flavour {
  /** Its program, its folder in `~/.config`, and in capitals the start of its variables. */
  key: string
  /** What its screen shows once it takes a prompt. */
  ready: RegExp
}

/** The real OpenCode in a sandbox, talking to a scripted model. */
export class OpenCode {
  readonly configFolder: string
  readonly plugin: string
  readonly program: string

  private constructor(
    readonly box: Sandbox,
    readonly model: PartsModel,
    private readonly flavour: Flavour,
  ) {
    this.configFolder = join(box.home, '.config', flavour.key)
    this.plugin = join(this.configFolder, 'plugins/named-subagents.js')
    this.program = join(HOSTS, '.bin', flavour.key)
  }

  static async prepare(
    box: Sandbox,
    options: OpenCodeOptions,
    flavour: Flavour = { key: 'opencode', ready: /Build · model/ },
  ): Promise<OpenCode> {
    const opencode = new OpenCode(box, await PartsModel.start(box, options.script, CHAT_COMPLETIONS), flavour)
    const { url } = opencode.model
    const switchedOff = ['MODELS_FETCH', 'AUTOUPDATE', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD']
    Object.assign(box.env, {
      PATH: `${join(HOSTS, '.bin')}:${box.env.PATH}`,
      ...Object.fromEntries(switchedOff.map((name) => [`${flavour.key.toUpperCase()}_DISABLE_${name}`, '1'])),
      // OpenCode tries to install its plugin package at start. A prompt refusal spares it the wait.
      npm_config_registry: url,
      ...options.env,
    })
    await box.run('git', ['init', '-q'])
    const { model = 'model' } = options
    const connection = { baseURL: `${url}/v1`, apiKey: 'dummy' }
    box.write(join(opencode.configFolder, `${flavour.key}.json`), {
      model: `scripted/${model}`,
      share: 'disabled',
      enabled_providers: ['scripted'],
      provider: {
        scripted: {
          npm: '@ai-sdk/openai-compatible',
          options: connection,
          models: { [model]: { cost: { input: 3, output: 15 } } },
        },
      },
      ...options.settings,
    })
    return opencode
  }

  install(args: readonly string[] = []): Promise<void> {
    return installHooks(this.box, this.flavour.key, args)
  }

  /** One `opencode run`. */
  headless(prompt = '<<main>>', args: readonly string[] = []): Promise<Outcome> {
    return this.box.run(this.program, ['run', ...args, prompt])
  }

  /** The interactive program, ready for a prompt. */
  async open(args: readonly string[] = [], columns?: number, rows?: number): Promise<Terminal> {
    const terminal = await Terminal.open(this.box, [this.program, ...args], columns, rows)
    await terminal.waitFor(this.flavour.ready, START_MS)
    return terminal
  }
}

/** A task with the id `call_<part>`, whose subagent plays that part of the script. */
export function startTask(part: string, input: Record<string, unknown> = {}): Call {
  const defaults = { description: `task ${part}`, prompt: `Go on. <<${part}>>`, subagent_type: 'general' }
  return { name: 'task', id: `call_${part}`, input: { ...defaults, ...input } }
}

export function runShell(command: string, id?: string): Call {
  return { name: 'bash', id, input: { command, description: 'a command' } }
}
