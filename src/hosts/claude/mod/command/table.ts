import { type Check, inform, pass } from '../../../../core/base/checks.js'
import { suggest } from '../../../../core/base/suggest.js'
import { quote } from '../../../../core/base/text.js'
import { VERSION } from '../../../../core/base/version.js'
import { approve, viewRequests } from '../../../../core/commands/approve.js'
import { listAudit, viewAudit } from '../../../../core/commands/audit.js'
import { examineFiles, viewChecks } from '../../../../core/commands/doctor.js'
import { listSessions } from '../../../../core/commands/ls.js'
import { viewListing } from '../../../../core/commands/ls-view.js'
import {
  changePermission,
  listPermissions,
  type PermissionVerb,
  viewPermissions,
} from '../../../../core/commands/permissions.js'
import { pinName, unpinName, viewPinned, viewPins } from '../../../../core/commands/pin.js'
import { rename, viewRenamed } from '../../../../core/commands/rename.js'
import { editName, type NameEdit, viewEditedName } from '../../../../core/commands/retire.js'
import { who } from '../../../../core/commands/who.js'
import { viewWho } from '../../../../core/commands/who-view.js'
import { listOpenRequests } from '../../../../core/rename/approvals.js'
import { Refusal } from '../../../../core/rename/refusal.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import { checkProjectConfig, checkShellDiffs } from '../../advice.js'
import { stop } from '../person.js'
import type { Runtime } from '../runtime.js'
import { CHANGE_COMMANDS } from './changes.js'
import type { Invocation, Subcommand } from './subcommand.js'

/** What `/names` does with arguments. Each is spelled as in the CLI, so a remedy reads the same in both. */
export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  who: {
    usage: 'NAME-OR-PATH [--report] [--all] [--name]',
    summary: 'what an agent did, or who changed a file or FILE:LINE',
    async run({ context, screen, runtime, flags, operands: [typed = ''] }) {
      await runtime.activities.flush()
      const answer = await who(context, typed, {
        report: '--report' in flags,
        all: '--all' in flags,
        name: '--name' in flags,
      })
      return [...viewWho(context.world, screen, answer), ...answer.problems]
    },
  },
  ...CHANGE_COMMANDS,
  ls: {
    usage: '[--all] [--running] [--waiting]',
    summary: 'all live sessions and their agents',
    async run({ context, screen, runtime, flags }) {
      await runtime.activities.flush()
      const listing = await listSessions(context, {
        all: '--all' in flags,
        running: '--running' in flags,
        waiting: '--waiting' in flags,
      })
      return [...viewListing(context.world, screen, listing), ...listing.problems]
    },
  },
  stop: { usage: 'NAME...', summary: 'stop agents of this session', run: stopAgents },
  rename: {
    usage: 'TITLE... [--target SESSION]',
    summary: 'give this or another session a title',
    run: renameSession,
  },
  retire: defineEdit('retire', 'never draw a name again'),
  unretire: defineEdit('unretire', 'let a retired name be drawn again'),
  release: defineEdit('release', 'make a drawn name drawable again'),
  pin: {
    usage: '[NAME] [CATEGORY] [--new]',
    summary: 'give a name the first turn in a theme',
    async run({ context, screen, operands: [name, category], flags }) {
      if (name === undefined) return viewPins(screen, (await context.loadThemes()).pins)
      return viewPinned(await pinName(context, { name, category, isNew: '--new' in flags }))
    },
  },
  unpin: {
    usage: 'NAME',
    summary: 'take a pin away',
    run: async ({ context, operands: [name = ''] }) => viewPinned(await unpinName(context, name)),
  },
  'permissions grant': definePermission('grant', 'allow self.rename or agent.rename'),
  'permissions revoke': definePermission('revoke', 'take back a grant or a denial'),
  'permissions deny': definePermission('deny', 'forbid it, whatever else allows it'),
  'permissions ls': {
    usage: '[SESSION]',
    summary: 'list grants and denials',
    run: async ({ context, screen, operands: [whom] }) => viewPermissions(screen, await listPermissions(context, whom)),
  },
  approve: {
    usage: '[REQUEST] [--deny] [--list]',
    summary: 'answer a request to rename a session',
    async run({ context, operands: [id], flags }) {
      if ('--list' in flags) return viewRequests(context.world, await listOpenRequests(context.world))
      return approve(context, id, !('--deny' in flags))
    },
  },
  audit: {
    usage: '[--limit COUNT]',
    summary: 'the latest attempts to rename or grant',
    async run({ context, screen, flags }) {
      const { entries, problems } = await listAudit(context, flags['--limit']?.at(-1) ?? '20')
      return [...viewAudit(screen, entries), ...problems]
    },
  },
  doctor: {
    usage: '',
    summary: 'check the setup, and say how to mend it',
    run: async ({ context, screen, runtime }) =>
      viewChecks(screen, [...(await examinePlugin(runtime)), ...(await examineFiles(context))]),
  },
}

export const SHORT_FORMS: Readonly<Record<string, string>> = {
  grant: 'permissions grant',
  revoke: 'permissions revoke',
  deny: 'permissions deny',
  permissions: 'permissions ls',
}

function defineEdit(edit: NameEdit, summary: string): Subcommand {
  return {
    usage: 'NAME [--category CATEGORY]',
    summary,
    run: async ({ context, operands: [name = ''], flags }) =>
      viewEditedName(context.world, await editName(context, edit, name, flags['--category']?.at(-1))),
  }
}

/** A permission alone is for this session. */
function definePermission(verb: PermissionVerb, summary: string): Subcommand {
  return {
    usage: '[SESSION|default] PERMISSION',
    summary,
    async run({ context, runtime, operands: [first = '', second] }) {
      const { id } = await runtime.sessions.current()
      return second === undefined
        ? changePermission(context, verb, id, first)
        : changePermission(context, verb, first, second)
    },
  }
}

async function renameSession({ context, runtime, requests, operands, flags }: Invocation): Promise<string[]> {
  const target = flags['--target']?.at(-1) ?? (await runtime.sessions.current()).id
  return viewRenamed(await rename(context, await requests.prepareRenaming(), { title: operands.join(' '), target }))
}

/** Finds them all before it stops any. */
function stopAgents({ runtime, operands }: Invocation): Promise<string[]> {
  const everyone = runtime.agents.list()
  const find = (typed: string): AgentRecord => {
    const holders = [
      ...runtime.agents.findByName(typed.replace(/^@/, '')),
      ...everyone.filter(({ id }) => id === typed),
    ]
    const running = holders.filter(({ state }) => state === 'running')
    if (running.length > 1) {
      const ids = running.map(({ id }) => id).join(', ')
      throw new Refusal('ambiguous', `${running.length} running agents are called ${quote(typed)}. Give an id: ${ids}`)
    }
    const agent = running[0] ?? holders[0]
    if (agent) return agent
    const names = everyone.map(({ name }) => name)
    throw new Refusal('not_found', `No agent of this session is called ${quote(typed)}.${suggest(typed, names)}`)
  }
  return Promise.all([...new Set(operands.map(find))].map((agent) => stop(runtime, agent)))
}

async function examinePlugin({ host, machine, listFaults }: Runtime): Promise<Check[]> {
  const { version } = await host.version()
  const project = (await host.hookEnvironment()).CLAUDE_PROJECT_DIR ?? (await host.cwd())
  const advice = [...(await checkProjectConfig(machine, project)), ...(await checkShellDiffs(machine, project))]
  const faults = listFaults().map((fault) => inform('notice', fault))
  return [pass('plugin', `${VERSION}, loaded in Claude Code ${version}.`), ...faults, ...advice]
}
