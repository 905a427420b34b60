import { join } from 'node:path'
import { installHooks } from './install-hooks.js'
import { type Call, type Dialect, type Entry, PartsModel, type Script } from './parts.js'
import { HOSTS, type Outcome, type Sandbox } from './sandbox.js'
import { sendEvents } from './server.js'
import { Terminal } from './terminal.js'

export const OPENCODE = join(HOSTS, '.bin/opencode')

export interface OpenCodeOptions {
  script: Script
  /** Added to opencode.json. */
  settings?: object
  env?: Record<string, string>
}

/** The real OpenCode in a sandbox, talking to a scripted model. */
export class OpenCode {
  readonly configFolder: string
  readonly plugin: string

  private constructor(
    readonly box: Sandbox,
    readonly model: PartsModel,
  ) {
    this.configFolder = join(box.home, '.config/opencode')
    this.plugin = join(this.configFolder, 'plugins/named-subagents.js')
  }

  static async prepare(box: Sandbox, options: OpenCodeOptions): Promise<OpenCode> {
    const opencode = new OpenCode(box, await PartsModel.start(box, options.script, CHAT_COMPLETIONS))
    const { url } = opencode.model
    Object.assign(box.env, {
      PATH: `${join(HOSTS, '.bin')}:${box.env.PATH}`,
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      // OpenCode tries to install its plugin package at start. A prompt refusal spares it the wait.
      npm_config_registry: url,
      ...options.env,
    })
    await box.run('git', ['init', '-q'])
    const connection = { baseURL: `${url}/v1`, apiKey: 'dummy' }
    box.write(join(opencode.configFolder, 'opencode.json'), {
      model: 'scripted/model',
      share: 'disabled',
      enabled_providers: ['scripted'],
      provider: { scripted: { npm: '@ai-sdk/openai-compatible', options: connection, models: { model: {} } } },
      ...options.settings,
    })
    return opencode
  }

  install(args: readonly string[] = []): Promise<void> {
    return installHooks(this.box, 'opencode', args)
  }

  /** One `opencode run`. */
  headless(prompt = '<<main>>', args: readonly string[] = []): Promise<Outcome> {
    return this.box.run(OPENCODE, ['run', ...args, prompt])
  }

  /** The interactive program, ready for a prompt. */
  async open(args: readonly string[] = [], columns?: number, rows?: number): Promise<Terminal> {
    const terminal = await Terminal.open(this.box, [OPENCODE, ...args], columns, rows)
    await terminal.waitFor(/Build · model/)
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

interface Message {
  role: string
  content: string | { text?: string }[]
  tool_call_id?: string
}

const CHAT_COMPLETIONS: Dialect<{ messages: Message[]; tools?: { function: { name: string } }[] }> = {
  path: /^\/v1\/chat\/completions$/,
  read: ({ messages, tools = [] }, { headers }) => ({
    entries: messages.map(toEntry),
    tools: tools.map((tool) => tool.function.name),
    sessionId: headers['x-session-affinity'] as string | undefined,
  }),
  send(response, answer) {
    const chunk = (delta: object, finish_reason: string | null): Record<string, unknown> => ({
      id: 'completion',
      choices: [{ index: 0, delta, finish_reason }],
    })
    if (typeof answer === 'string') {
      return sendEvents(response, [chunk({ role: 'assistant', content: answer }, null), chunk({}, 'stop'), '[DONE]'])
    }
    const tool_calls = answer.map(({ id, name, input }, index) => {
      return { index, id, type: 'function', function: { name, arguments: JSON.stringify(input) } }
    })
    sendEvents(response, [chunk({ role: 'assistant', tool_calls }, null), chunk({}, 'tool_calls'), '[DONE]'])
  },
}

function toEntry({ role, content, tool_call_id: callId }: Message): Entry {
  if (role === 'assistant') return { kind: 'model' }
  const text = typeof content === 'string' ? content : content.map((part) => part.text).join('\n')
  return callId ? { kind: 'result', callId, text } : { kind: 'message', text }
}
