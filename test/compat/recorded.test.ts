import { describe, expect, test } from 'vitest'
import { useSandbox } from '../rig/use.js'
import { restoreRecordedState } from './release.js'

describe.skipIf(process.platform === 'win32')('after an upgrade from commit 2688135', () => {
  test.each(['alive', 'dead'] as const)(
    'with its hosts %s, each command answers at least what it did',
    async (hosts) => {
      const box = useSandbox()
      const answers = Object.entries(await restoreRecordedState(box, hosts))
      expect(answers).toHaveLength(29)
      for (const [words, answer] of answers) {
        const { stdout, stderr } = await box.cli([...words.split(' '), '--json'])
        expect.soft(stderr, words).toBe('')
        expect.soft(JSON.parse(stdout), words).toMatchObject(answer)
      }
    },
  )
})
