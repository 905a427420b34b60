const RESULT =
  /^(<task id="([\w-]+)"[^>]*>[\s\S]*?<task_(?:result|error)>\n?)([\s\S]*?)(\n?<\/task_(?:result|error)>\s*<\/task>\s*)?$/

/** The child session that a task's result is from. */
export function readTaskId(result: string): string | undefined {
  return RESULT.exec(result)?.[2]
}

/** Tags the report inside the element that OpenCode wraps it in. One that must stay as it is gets the name after that. */
export async function tagResult(
  handle: string,
  result: string,
  tag: (report: string) => Promise<string>,
): Promise<string> {
  const [, opening = '', , report = result, closing = ''] = RESULT.exec(result) ?? []
  const tagged = await tag(report)
  const needsCredit = closing !== '' && !tagged.startsWith(`[${handle}]`)
  return opening + tagged + closing + (needsCredit ? `\nThis result is from the agent nicknamed ${handle}.` : '')
}
