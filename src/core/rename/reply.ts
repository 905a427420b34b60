import type { Refusal } from './refusal.js'
import type { Renamed } from './rename.js'

/** What `rename --json` prints and the tools answer. */
export function toReply({ status, target, title, note, peerCaller }: Renamed): object {
  const { id, host, title: oldTitle = null } = target
  return { ok: true, status, conv_id: id, host, title, old_title: oldTitle, note, caller_conv: peerCaller?.id }
}

export function toRefusalReply({ code, message, candidates }: Refusal): object {
  const listed = candidates.map(({ id, host, title = null }) => ({ conv_id: id, host, title }))
  return { ok: false, error: code, message, candidates: listed.length > 0 ? listed : undefined }
}
