import { defineConfig } from 'vitest/config'

/** These drive the real host programs, or npm. */
const END_TO_END = ['test/hosts/**/*.test.ts', 'test/package/**/*.test.ts']
const INSTALLED = '**/node_modules/**'

export default defineConfig({
  test: {
    maxWorkers: 2,
    // No test asserts on time, and real hosts are slow to start on a small, busy machine.
    testTimeout: 180_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [...END_TO_END, INSTALLED] } },
      { extends: true, test: { name: 'hosts', include: END_TO_END, exclude: [INSTALLED] } },
    ],
  },
})
