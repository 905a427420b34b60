import { tagReport } from '../../core/names/identity.js'

const REPORT_START = /^<task id="([\w-]+)"[^>]*>[\s\S]*?<task_(?:result|error)>\n?/

/** The child session that a task's result is from. */
export function readTaskId(result: string): string | undefined {
  return REPORT_START.exec(result)?.[1]
}

/** Puts `[handle]` at the start of the report, inside the element that OpenCode wraps it in. */
export function tagResult(handle: string, result: string): string {
  const opening = REPORT_START.exec(result)?.[0] ?? ''
  return opening + tagReport(handle, result.slice(opening.length))
}
