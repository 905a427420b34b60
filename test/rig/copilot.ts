import { join } from 'node:path'
import { CHAT_COMPLETIONS } from './chat-completions.js'
import { installHooks } from './install-hooks.js'
import { type Call, PartsModel, type Script } from './parts.js'
import { HOSTS, type Outcome, type Sandbox } from './sandbox.js'
import { Terminal } from './terminal.js'

export const COPILOT = join(HOSTS, '.bin/copilot')

/** Without the launcher in front of it, which would leave it running when a terminal is closed. */
const NATIVE = join(HOSTS, `@github/copilot-${process.platform}-${process.arch}/copilot`)

/** The program takes seconds to unpack itself, so all sandboxes share the result. */
const UNPACKED = join(HOSTS, '.cache/copilot')

export interface CopilotOptions {
  script: Script
  env?: Record<string, string>
}

/** The real GitHub Copilot CLI in a sandbox, offline, talking to a scripted model. */
export class Copilot {
  readonly configFolder: string
  readonly hooks: string

  private constructor(
    readonly box: Sandbox,
    readonly model: PartsModel,
  ) {
    this.configFolder = join(box.home, '.copilot')
    this.hooks = join(this.configFolder, 'hooks/named-subagents.json')
  }

  static async prepare(box: Sandbox, options: CopilotOptions): Promise<Copilot> {
    const copilot = new Copilot(box, await PartsModel.start(box, options.script, CHAT_COMPLETIONS))
    Object.assign(box.env, {
      PATH: `${join(HOSTS, '.bin')}:${box.env.PATH}`,
      COPILOT_CACHE_HOME: UNPACKED,
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_BASE_URL: `${copilot.model.url}/v1`,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_MODEL: 'scripted-model',
      ...options.env,
    })
    box.write(join(copilot.configFolder, 'config.json'), { trustedFolders: [box.project] })
    return copilot
  }

  install(args: readonly string[] = []): Promise<void> {
    return installHooks(this.box, 'copilot', args)
  }

  /** One `copilot -p` run. Shell commands need `--allow-all-tools` among the arguments. */
  headless(prompt = '<<main>>', args: readonly string[] = []): Promise<Outcome> {
    return this.box.run(COPILOT, [...args, '-p', prompt])
  }

  /** The interactive program, ready for a prompt. */
  async open(args: readonly string[] = [], columns?: number, rows?: number): Promise<Terminal> {
    const terminal = await Terminal.open(this.box, [NATIVE, ...args], columns, rows)
    await terminal.waitFor(/scripted-model/)
    return terminal
  }
}

/** A task with the id `call_<part>`, whose subagent plays that part of the script. */
export function startTask(part: string, input: Record<string, unknown> = {}): Call {
  const defaults = {
    agent_type: 'general-purpose',
    name: 'worker',
    description: `task ${part}`,
    prompt: `Go on. <<${part}>>`,
    mode: 'sync',
  }
  return { name: 'task', id: `call_${part}`, input: { ...defaults, ...input } }
}

export function runShell(command: string, id?: string): Call {
  return { name: 'bash', id, input: { command, description: 'a command' } }
}
