import { spellCommand } from '../base/remedy.js'
import { cutToCodePoints, quote } from '../base/text.js'
import { withoutPendingName } from '../base/update.js'
import { describeUnrecorded, readDirectory, readLiveSessions } from '../sessions/listing.js'
import type { Session } from '../sessions/record.js'
import { isSameSession, type SessionKey } from '../sessions/record.js'
import { describeSession, matchSessions } from '../sessions/select.js'
import { claimTitle, dropTitleClaim } from '../sessions/title-claims.js'
import { type Asker, askHuman, parseWait } from './approvals.js'
import { type AuditEntry, writeAudit } from './audit.js'
import { type Caller, describeCaller, describeKey } from './caller.js'
import { findConsent, refuseUnknownAgent } from './consent.js'
import type { Deliver, Delivery } from './delivery.js'
import { findHolder } from './holders.js'
import { Refusal } from './refusal.js'
import { selectSession } from './selection.js'
import { describeInvalidTitle, isPrintableTitle, isValidTitle } from './title.js'

export interface RenameRequest {
  caller: Caller
  /** Untrusted, and perhaps no string. */
  title: unknown
  /** A selector. Without one, the caller's own session. */
  target?: string
  /** How long to wait for the human's approval: `30s`. */
  askHuman?: string
}

/** What each way in to renaming supplies: the CLI, the MCP server and the plugins. */
export interface RenameContext extends Asker {
  deliver: Deliver
}

export interface Renamed extends Delivery {
  target: Session
  title: string
  /** The caller's session, when it has renamed another. */
  peerCaller?: SessionKey
}

const OWN_SESSION = ['.', '-']
const MAX_AUDITED_LENGTH = 200

/** Renames a session or throws a Refusal, and audits the attempt either way. */
export async function renameSession(context: RenameContext, request: RenameRequest): Promise<Renamed> {
  const attempt = new Attempt(context, request)
  try {
    const renamed = await attempt.run()
    // The entry that stands says "sending", which is no reason to report a rename as failed.
    await attempt.audit(renamed.status).catch(() => {})
    return renamed
  } catch (error) {
    const refusal = error instanceof Refusal ? error : describeFailure(error, request.caller)
    await attempt.audit(refusal.code).catch(() => {})
    throw refusal
  }
}

class Attempt {
  private readonly entry: Omit<AuditEntry, 'outcome'>
  private auditFile: string | undefined

  constructor(
    private readonly context: RenameContext,
    private readonly request: RenameRequest,
  ) {
    const { caller, title, target } = request
    this.entry = {
      at: Date.now(),
      action: 'rename',
      caller: describeCaller(caller, undefined),
      selector: target && cutToCodePoints(target, MAX_AUDITED_LENGTH),
      newTitle: cutToCodePoints(typeof title === 'string' ? title : quote(title), MAX_AUDITED_LENGTH),
    }
  }

  async audit(outcome: string): Promise<void> {
    this.auditFile = await writeAudit(this.context.world, { ...this.entry, outcome }, this.auditFile)
  }

  async run(): Promise<Renamed> {
    const { world } = this.context
    const { caller } = this.request
    const key = caller.kind === 'agent' ? caller.session : undefined
    const sessions = await this.listSessions(key)
    const own = key && (sessions.find((session) => isSameSession(session, key)) ?? describeUnrecorded(key))
    this.entry.caller = describeCaller(caller, own?.title)
    const target = this.findTarget(sessions, own)
    const title = this.readTitle()
    const waitMs = this.readWait()

    const consent = await findConsent(world, caller, own, target, title)
    if (consent.kind === 'given') {
      refuseTaken(sessions, target, title)
      this.entry.detail = consent.by
    } else {
      if (waitMs === undefined) throw consent.refusal
      refuseTaken(sessions, target, title)
      await this.getApproval(target, title, waitMs, consent.refusal)
      this.entry.detail = 'approval'
    }
    // No title reaches a host without an entry.
    await this.audit('sending')
    const delivery = await this.deliverAlone(target, title)
    const isPeer = own !== undefined && !isSameSession(own, target)
    return { ...delivery, target, title, peerCaller: isPeer ? own : undefined }
  }

  /** The sessions that have ended are read only when the request is about one that is not live. */
  private async listSessions(own: SessionKey | undefined): Promise<Session[]> {
    const { world } = this.context
    const { target = '.' } = this.request
    const { sessions } = await readLiveSessions(world)
    const hasCaller = !own || sessions.some((session) => isSameSession(session, own))
    const hasTarget = OWN_SESSION.includes(target) || matchSessions(sessions, target).length > 0
    return hasCaller && hasTarget ? sessions : (await readDirectory(world)).sessions
  }

  private findTarget(sessions: readonly Session[], own: Session | undefined): Session {
    const { target: selector = '.' } = this.request
    try {
      const target = OWN_SESSION.includes(selector) ? own : selectSession(this.context.world, sessions, selector)
      if (!target) throw this.refuseWithoutSession()
      this.entry.target = describeKey(target)
      this.entry.oldTitle = target.title
      this.entry.selector = undefined
      return target
    } catch (refusal) {
      // Where both are wrong, the title is what is told.
      this.readTitle()
      throw refusal
    }
  }

  private refuseWithoutSession(): Refusal {
    const { world } = this.context
    if (this.request.caller.kind === 'agent') return refuseUnknownAgent(world, this.readTitle(), 'SESSION')
    const remedy = `\`${spellCommand(world, 'ls')}\` shows them.`
    return new Refusal('usage', `Outside a session, say which to rename with --target. ${remedy}`)
  }

  private readTitle(): string {
    const { title, caller } = this.request
    const isAllowed = caller.kind === 'human' ? isPrintableTitle : isValidTitle
    if (isAllowed(title)) return title
    throw new Refusal('invalid_title', describeInvalidTitle(title, caller.kind))
  }

  private readWait(): number | undefined {
    const { askHuman: wait, target } = this.request
    if (wait === undefined) return undefined
    if (target === undefined) return parseWait(wait)
    throw new Refusal('usage', '--ask-human is not honoured with --target: it is for renaming your own session.')
  }

  private async getApproval(target: Session, title: string, waitMs: number, refusal: Refusal): Promise<void> {
    await this.audit('asking')
    const answer = await askHuman(this.context, target, title, waitMs)
    if (answer === true) return
    this.entry.detail = answer === false ? 'declined' : 'no answer'
    const cause = answer === false ? 'The human declined.' : 'The human did not answer in time, which is a no.'
    throw new Refusal('not_permitted', `${cause} ${refusal.message}`)
  }

  /** The claim covers the time between looking for a holder and the title showing, so a race has one winner. */
  private async deliverAlone(target: Session, title: string): Promise<Delivery> {
    const { world, process, deliver } = this.context
    const { host, id } = target
    const rival = await claimTitle(world, { kind: 'title', name: title, host, id, process, at: Date.now() })
    if (rival) throw refuseFor(title, `the ${describeSession(rival)}`)
    try {
      const { sessions } = await readLiveSessions(world)
      refuseTaken(sessions, target, title)
      return await deliver(sessions.find((session) => isSameSession(session, target)) ?? target, title)
    } finally {
      await dropTitleClaim(world, target, title).catch(() => {})
    }
  }
}

function refuseTaken(sessions: readonly Session[], target: Session, title: string): void {
  const holder = findHolder(sessions, target, title)
  if (holder) throw refuseFor(title, holder)
}

function refuseFor(title: string, holder: string): Refusal {
  return new Refusal('title_taken', `${quote(title)} is held by ${holder}. Choose another title.`)
}

function describeFailure(error: unknown, caller: Caller): Refusal {
  const cause = withoutPendingName(error)
  const isSandboxed = caller.kind === 'agent' && /\b(?:EROFS|EACCES|EPERM)\b/.test(cause)
  return new Refusal('undeliverable', isSandboxed ? `${cause}. In a sandbox, use the rename_session tool.` : cause)
}
