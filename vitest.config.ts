import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Real hosts are slow to start on a small, busy machine. No test asserts on time.
    testTimeout: 180_000,
    maxWorkers: 2,
  },
})
