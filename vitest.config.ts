import { defineConfig } from 'vitest/config'

/** These drive the real host programs, or npm. */
const END_TO_END = ['test/hosts/**/*.test.ts', 'test/package/**/*.test.ts']
/** These run a second time, on the bundled plugin. With TEST_PLUGIN set, any test does. */
const ON_THE_BUNDLE = ['test/hosts/claude-plugin/{fan-out,screen}.test.ts']
/** These need no host, but start the built CLI or its hooks many times over. */
const PROGRAMS = [
  'test/adapters/claude-hooks/{crowd,install,run}.test.ts',
  'test/adapters/hook-hosts.test.ts',
  'test/check/command.test.ts',
  'test/cli/{brief,changes,commands,doctor,repositories,sessions,watch}.test.ts',
  'test/compat/{golden,recorded,release}.test.ts',
  'test/core/ledger/crowd.test.ts',
  'test/core/rename/command.test.ts',
  'test/install/{command,update}.test.ts',
]
/** These run only on Windows, or under Wine: see `npm run test:windows`. */
const WINDOWS = 'test/windows/**/*.test.ts'
const INSTALLED = '**/node_modules/**'

export default defineConfig({
  test: {
    maxWorkers: 2,
    // No test asserts on time, and real hosts are slow to start on a small, busy machine.
    testTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...PROGRAMS, ...END_TO_END, WINDOWS, INSTALLED],
        },
      },
      { extends: true, test: { name: 'programs', include: PROGRAMS } },
      { extends: true, test: { name: 'hosts', include: END_TO_END, exclude: [INSTALLED] } },
      { extends: true, test: { name: 'bundle', include: ON_THE_BUNDLE, env: { TEST_PLUGIN: 'dist/claude-plugin' } } },
      ...(process.platform === 'win32'
        ? [
            {
              extends: true as const,
              test: { name: 'windows', include: [WINDOWS], testTimeout: 480_000, fileParallelism: false },
            },
          ]
        : []),
    ],
  },
})
