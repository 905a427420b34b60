import { messageOf } from './text.js'

export interface Check {
  status: 'PASS' | 'FAIL' | 'INFO' | 'SKIP'
  check: string
  /** For a failure, the cause and how to mend it. */
  detail: string
}

const make =
  (status: Check['status']) =>
  (check: string, detail: string): Check => ({ status, check, detail })

export const pass = make('PASS')
export const fail = make('FAIL')
export const inform = make('INFO')
export const skip = make('SKIP')

/** What a check throws is its failure, and the other checks go on. */
export async function attempt(check: string, run: () => Check[] | Promise<Check[]>): Promise<Check[]> {
  try {
    return await run()
  } catch (error) {
    return [fail(check, messageOf(error))]
  }
}
