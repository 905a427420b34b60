import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { type Script, ScriptedModel, type ToolCall } from './anthropic.js'
import { HOSTS, type Outcome, ROOT, type Sandbox, sleep } from './sandbox.js'
import { Terminal } from './terminal.js'

/** TEST_CLAUDE runs the tests on another version. */
export const CLAUDE = process.env.TEST_CLAUDE ?? join(HOSTS, '@anthropic-ai/claude-code/bin/claude.exe')
export const CLAUDE_BEFORE_MODS = join(HOSTS, 'claude-code-before-mods/bin/claude.exe')
/** The plugin as source, unless TEST_PLUGIN is `dist/claude-plugin`. */
export const PLUGIN = join(ROOT, process.env.TEST_PLUGIN ?? 'src')

const DUMMY_KEY = 'sk-ant-dummy-key-for-a-scripted-model'

/**
 * Claude Code drops answers to a dialog that has just opened, lest they be stray typing. Nothing on its screen or in its
 * log shows when that ends. The time runs from before we see the dialog, so a slow machine only adds to our margin.
 */
const DIALOG_GUARD_MS = 1000

export interface ClaudeOptions {
  script: Script
  program?: string
  /** Whether to load our plugin from the checkout. On unless false. */
  plugin?: boolean
  env?: Record<string, string>
  settings?: object
}

export interface HeadlessOutcome extends Outcome {
  /** The lines of `--output-format stream-json`. */
  events: Record<string, unknown>[]
}

/** The real Claude Code in a sandbox, talking to a scripted model. */
export class Claude {
  readonly configFolder: string
  readonly settings: string
  readonly program: string

  private constructor(
    readonly box: Sandbox,
    readonly model: ScriptedModel,
    private readonly options: ClaudeOptions,
  ) {
    this.configFolder = join(box.home, '.claude')
    this.settings = join(this.configFolder, 'settings.json')
    this.program = options.program ?? CLAUDE
  }

  static async prepare(box: Sandbox, options: ClaudeOptions): Promise<Claude> {
    const claude = new Claude(box, await ScriptedModel.start(box, options.script), options)
    Object.assign(box.env, {
      CLAUDE_CONFIG_DIR: claude.configFolder,
      CLAUDE_CODE_TMPDIR: box.env.TMPDIR,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      ANTHROPIC_API_KEY: DUMMY_KEY,
      ANTHROPIC_BASE_URL: claude.model.url,
      ...options.env,
    })
    box.write(join(claude.configFolder, '.claude.json'), {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [DUMMY_KEY.slice(-20)], rejected: [] },
      projects: { [box.project]: { hasTrustDialogAccepted: true } },
    })
    // A copy, because Claude Code writes into a plugin's folder and reloads it on every change.
    if (options.plugin !== false) cpSync(PLUGIN, join(box.dir, 'plugin'), { recursive: true })
    if (options.settings) box.write(claude.settings, options.settings)
    return claude
  }

  /** One `claude -p` run, in default mode unless `args` name another. */
  async headless(prompt = '<<main>>', args: readonly string[] = []): Promise<HeadlessOutcome> {
    const output = ['-p', prompt, '--output-format', 'stream-json', '--verbose']
    const outcome = await this.box.run(this.program, [...output, ...this.completeArguments(args)])
    const lines = outcome.stdout.split('\n').filter((line) => line.startsWith('{'))
    return { ...outcome, events: lines.map((line) => JSON.parse(line)) }
  }

  /** The interactive program, ready for a prompt. */
  async open(args: readonly string[] = [], columns?: number, rows?: number): Promise<Terminal> {
    const terminal = await Terminal.open(this.box, [this.program, ...this.completeArguments(args)], columns, rows)
    await terminal.waitFor(/❯/)
    return terminal
  }

  /** The name that the agent playing this part was told. */
  toldName(part: string): string | undefined {
    return [...(this.model.first(part)?.heard.matchAll(/You are \*\*(.+?)\*\*/g) ?? [])].at(-1)?.[1]
  }

  private completeArguments(args: readonly string[]): string[] {
    const mode = args.includes('--permission-mode') ? [] : ['--permission-mode', 'default']
    return [...mode, ...(this.options.plugin === false ? [] : ['--plugin-dir', join(this.box.dir, 'plugin')]), ...args]
  }
}

/** Answers the dialog on the screen, with one press. */
export async function answerDialog(terminal: Terminal, key: string): Promise<void> {
  await sleep(DIALOG_GUARD_MS)
  await terminal.press(key)
}

/** An Agent call with the id `toolu_<part>`, whose subagent plays that part of the script. */
export function dispatch(part: string, input: Record<string, unknown> = {}): ToolCall {
  const defaults = { description: `task ${part}`, prompt: `Go on. <<${part}>>`, subagent_type: 'general-purpose' }
  return { name: 'Agent', id: `toolu_${part}`, input: { ...defaults, ...input } }
}

export function sendMessage(to: string, message: string, id?: string): ToolCall {
  return { name: 'SendMessage', id, input: { to, message, summary: 'a follow-up' } }
}

export function parts(count: number, prefix = 'p'): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}${index}`)
}
