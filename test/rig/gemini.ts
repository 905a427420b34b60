import { delimiter, join } from 'node:path'
import { installHooks } from './install-hooks.js'
import { type Call, type Dialect, type Entry, PartsModel, type Script } from './parts.js'
import { HOSTS, type Outcome, type Sandbox } from './sandbox.js'
import { sendEvents, sendJson } from './server.js'
import { Terminal } from './terminal.js'

export const GEMINI = join(HOSTS, '.bin/gemini')

export interface GeminiOptions {
  script: Script
  /** Added to settings.json. */
  settings?: object
  env?: Record<string, string>
}

/** The real Gemini CLI in a sandbox, talking to a scripted model. */
export class Gemini {
  readonly configFolder: string
  readonly settings: string

  private constructor(
    readonly box: Sandbox,
    readonly model: PartsModel,
  ) {
    this.configFolder = join(box.home, '.gemini')
    this.settings = join(this.configFolder, 'settings.json')
  }

  static async prepare(box: Sandbox, options: GeminiOptions): Promise<Gemini> {
    const gemini = new Gemini(box, await PartsModel.start(box, options.script, GENERATE_CONTENT))
    Object.assign(box.env, {
      PATH: `${join(HOSTS, '.bin')}${delimiter}${box.env.PATH}`,
      GEMINI_API_KEY: 'dummy',
      GOOGLE_GEMINI_BASE_URL: gemini.model.url,
      ...options.env,
    })
    box.write(gemini.settings, {
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      model: { name: 'gemini-2.5-pro' },
      ...options.settings,
    })
    box.write(join(gemini.configFolder, 'trustedFolders.json'), { [box.project]: 'TRUST_FOLDER' })
    return gemini
  }

  install(args: readonly string[] = []): Promise<void> {
    return installHooks(this.box, 'gemini', args)
  }

  /** One `gemini -p` run. Shell commands need `--yolo` among the arguments. */
  headless(prompt = '<<main>>', args: readonly string[] = []): Promise<Outcome> {
    return this.box.run(GEMINI, [...args, '-p', prompt])
  }

  /** The interactive program, ready for a prompt. */
  async open(args: readonly string[] = [], columns?: number, rows?: number): Promise<Terminal> {
    const terminal = await Terminal.open(this.box, [GEMINI, ...args], columns, rows)
    await terminal.waitFor(/Type your message/)
    return terminal
  }
}

/** A call with the id `call_<part>`, whose subagent plays that part of the script. */
export function invokeAgent(part: string, task = 'Go on.', input: Record<string, unknown> = {}): Call {
  const defaults = { agent_name: 'generalist', prompt: `${task} <<${part}>>` }
  return { name: 'invoke_agent', id: `call_${part}`, input: { ...defaults, ...input } }
}

export function runShell(command: string, id?: string): Call {
  return { name: 'run_shell_command', id, input: { command } }
}

interface Part {
  text?: string
  functionResponse?: { id?: string; name: string; response: { output?: string; error?: string } }
}

interface Body {
  contents: { role: string; parts: Part[] }[]
  systemInstruction?: { parts: Part[] }
  tools?: { functionDeclarations?: { name: string }[] }[]
}

const GENERATE_CONTENT: Dialect<Body> = {
  path: /:(generateContent|streamGenerateContent)/,
  read: ({ contents, systemInstruction, tools = [] }) => ({
    entries: [{ role: 'system', parts: systemInstruction?.parts ?? [] }, ...contents].flatMap(({ role, parts }) =>
      role === 'model' ? { kind: 'model' } : parts.map(toEntry),
    ),
    tools: tools.flatMap((group) => group.functionDeclarations ?? []).map(({ name }) => name),
  }),
  send(response, answer, { tools }, url) {
    // A subagent cannot just answer: it has to hand its report to a tool.
    const report = (text: string): object =>
      tools.includes('complete_task')
        ? { functionCall: { name: 'complete_task', args: { result: { response: text } } } }
        : { text }
    const parts =
      typeof answer === 'string'
        ? [report(answer)]
        : answer.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } }))
    const generated = {
      candidates: [{ finishReason: 'STOP', content: { role: 'model', parts } }],
      usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 1, totalTokenCount: 10 },
    }
    if (url.includes(':stream')) sendEvents(response, [generated])
    else sendJson(response, generated)
  },
}

function toEntry({ text = '', functionResponse }: Part): Entry {
  if (!functionResponse) return { kind: 'message', text }
  const { id, name, response } = functionResponse
  return { kind: 'result', callId: id ?? name, text: response.output ?? response.error ?? JSON.stringify(response) }
}
