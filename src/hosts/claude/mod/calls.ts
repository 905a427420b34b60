import type { Environment } from '../../../core/base/environment.js'
import type { Engine, PaneRequest, RunOptions } from './engine.js'

/** Claude Code reads a mod's source to see what it calls, so `$` cannot be stored. These closures can. */
export function captureCalls($: Engine) {
  return {
    listAgents: () => $.agent.list(),
    sleep: (milliseconds: number) => $.clock.sleep(milliseconds),
    after: (milliseconds: number, act: () => void) => $.clock.after(milliseconds, act),
    readFile: (path: string, offset = 0, length?: number) => $.fs.read(path, length ? { offset, length } : { offset }),
    writeFile: (path: string, text: string) => $.fs.write(path, text),
    createFile: (path: string, text: string) => $.fs.write(path, text, { ifVersion: 0 }),
    listFolder: (path: string) => $.fs.list(path),
    stat: (path: string) => $.fs.stat(path, { resolve: true }),
    rename: (from: string, to: string) => $.fs.rename(from, to),
    remove: (path: string) => $.fs.remove(path),
    run: (argv: readonly string[], options?: RunOptions) => $.process.run(argv, options),
    sessionId: () => $.session.id(),
    version: () => $.session.version(),
    sessionInfo: () => $.session.info(),
    permissionMode: () => $.state.get({ plugin: 'engine', key: 'mode' }),
    hookEnvironment: () => $.process.hookEnv(),
    /** Our command hooks stand down in a process whose id this variable holds. */
    announce: (pid: string | undefined) => $.env.set('NAMED_SUBAGENTS_MOD_PID', pid),
    runCommand: (command: string, args: string) => $.command.run({ command, args }),
    ask: (question: string, options: readonly string[]) => $.ui.ask(question, options),
    log: (text: string) => $.ui.log(text),
    toast: (text: string, timeoutMs: number) => $.ui.toast(text, { timeoutMs }),
    redraw: () => $.ui.invalidate('ui.render'),
    cwd: () => $.session.cwd(),
    send: (agentId: string, text: string) => $.session.send({ to: { agentId }, text }),
    stopAgent: (agentId: string) => $.tool.call({ tool: 'TaskStop', task_id: agentId }),
    /** The last rows of an agent's conversation, or of the main one. None where they cannot be read. */
    readRows: (agentId: string | undefined, last: number) =>
      $.session.messages({ agentId, last }).then(
        (rows) => (Array.isArray(rows) ? rows : []),
        () => [],
      ),
    placeRow: (id: string) => $.ui.place({ id }),
    /** The end of an agent's conversation as the model would be sent it, with the host's reminders. */
    readLastMessages: (agentId: string) =>
      $.session.messages({ agentId, last: 1, as: 'api' }).then(
        (messages) => (Array.isArray(messages) ? messages.slice(-2) : []),
        () => [],
      ),
    noteLaunch: (text: string) =>
      $.session.append({
        message: { type: 'system', name: 'named-subagents.launch', content: [{ type: 'text', text }] },
      }),
    tellAgent: (agentId: string, text: string) =>
      $.session.append({ agentId, message: { type: 'user', content: [{ type: 'text', text }] } }),
    readDraft: () => $.prompt.read(),
    setDraft: (text: string, mode: 'replace' | 'append') => $.prompt.fill({ text, mode }),
    openPane: (pane: PaneRequest) => $.ui.open(pane),
    closePane: (id: string) => $.ui.close({ id }),
    focus: (paneId: string, key: string) => $.ui.focus({ requestId: paneId, key }),
    readEnvironment: () =>
      settle({
        HOME: $.env.get('HOME'),
        USERPROFILE: $.env.get('USERPROFILE'),
        SystemRoot: $.env.get('SystemRoot'),
        XDG_STATE_HOME: $.env.get('XDG_STATE_HOME'),
        XDG_CONFIG_HOME: $.env.get('XDG_CONFIG_HOME'),
        CLAUDE_CONFIG_DIR: $.env.get('CLAUDE_CONFIG_DIR'),
        CODEX_HOME: $.env.get('CODEX_HOME'),
        NAMED_SUBAGENTS_CONFIG: $.env.get('NAMED_SUBAGENTS_CONFIG'),
        NAMED_SUBAGENTS_LEDGER: $.env.get('NAMED_SUBAGENTS_LEDGER'),
        NAMED_SUBAGENTS_MANAGED_DIR: $.env.get('NAMED_SUBAGENTS_MANAGED_DIR'),
        NAMED_SUBAGENTS_SESSIONS_DIR: $.env.get('NAMED_SUBAGENTS_SESSIONS_DIR'),
        NAMED_SUBAGENTS_HOOK_BIO: $.env.get('NAMED_SUBAGENTS_HOOK_BIO'),
        NAMED_SUBAGENTS_HOOK_DISABLE: $.env.get('NAMED_SUBAGENTS_HOOK_DISABLE'),
        NAMED_SUBAGENTS_FAULT_DROP_NAME: $.env.get('NAMED_SUBAGENTS_FAULT_DROP_NAME'),
      }),
  }
}

export type HostCalls = ReturnType<typeof captureCalls>

async function settle(asked: Record<string, Promise<string | undefined>>): Promise<Environment> {
  const values = await Promise.all(Object.values(asked))
  return Object.fromEntries(Object.keys(asked).map((name, index) => [name, values[index]]))
}
