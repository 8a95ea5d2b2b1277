import { defineConfig } from 'vitest/config';
import { engineSource } from './engine-source.ts';

/** Tests that need more than Node: tmux, an OpenSSH client, or the package registry. */
export default defineConfig({
  resolve: { alias: engineSource },
  test: {
    include: ['packages/*/e2e/**/*.e2e.ts', 'test/**/*.e2e.ts'],
    fileParallelism: false,
    // Real terminals and clocks on a busy machine can upset one run.
    retry: process.env.CI ? 1 : 0,
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
