import { onTestFinished } from 'vitest'
import { Sandbox } from './sandbox.js'

/** A sandbox that lasts for the current test. */
export function useSandbox(): Sandbox {
  const box = new Sandbox()
  onTestFinished(() => box.close(), 30_000)
  return box
}
