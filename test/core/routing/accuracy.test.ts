import { expect, test } from 'vitest'
import { FIXTURES, measureAccuracy, readSamples, splitHalves } from './accuracy.js'

test.each([
  ['dispatches', 0.92],
  ['roles', 0.92],
] as const)('held-out %s are routed with an accuracy of at least %d', (set, floor) => {
  const { heldOut } = splitHalves(readSamples(FIXTURES[set]))
  expect(measureAccuracy(heldOut).acceptable).toBeGreaterThanOrEqual(floor)
})
