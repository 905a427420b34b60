import type { Command } from 'commander'
import { quote } from '../../core/base/text.js'
import { type Approval, answerRequest, describeRequest, listOpenRequests } from '../../core/rename/approvals.js'
import { Refusal } from '../../core/rename/refusal.js'
import { describeSession } from '../../core/sessions/select.js'
import { defineCommand } from '../define.js'
import { changeAsHuman } from '../human.js'
import { ExitError, printJson, printLines, USAGE_EXIT } from '../output.js'
import { openWorld } from '../world.js'

interface Options {
  deny?: boolean
  list?: boolean
  json?: boolean
}

export function addApprove(program: Command): void {
  defineCommand(program, 'approve', "answer an agent's --ask-human", [
    'approve --list',
    'approve k3x9qa',
    'approve k3x9qa --deny',
  ])
    .argument('[request]', "the request's id (default: the only one that waits)")
    .option('--deny', 'say no')
    .option('--list', 'only show the requests that wait')
    .option('--json', 'with --list, print JSON')
    .action((id: string | undefined, options: Options) => (options.list ? list(options) : answer(id, options)))
}

async function list({ json }: Options): Promise<void> {
  const requests = await listOpenRequests(openWorld())
  if (json) printJson({ requests }, 2)
  else printLines(requests.length > 0 ? requests.map(describeRequest) : ['No request waits.'])
}

function answer(id: string | undefined, { deny, json }: Options): Promise<void> {
  if (json) throw new ExitError('--json goes with --list.', USAGE_EXIT)
  return changeAsHuman('approve', async (machine) => {
    const requests = (await listOpenRequests(machine)).filter((request) => id === undefined || request.id === id)
    if (requests.length > 1)
      throw new Refusal('ambiguous', ['Several requests wait:', ...requests.map(describeRequest)].join('\n  '))
    const [request]: (Approval | undefined)[] = requests
    if (!request || !(await answerRequest(machine, request.id, !deny))) {
      throw new Refusal('not_found', `No request ${id === undefined ? '' : `${quote(id)} `}waits. It may have run out.`)
    }
    return `${deny ? 'Declined' : 'Approved'} the title ${quote(request.title)} for the ${describeSession(request.session)}.`
  })
}
