import { defineConfig } from 'vitest/config';
import { sourceAliases } from './source-aliases.ts';

/** Tests that need more than Node: tmux, an OpenSSH client, or the package registry. */
export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['packages/*/e2e/**/*.e2e.ts', 'test/**/*.e2e.ts'],
    fileParallelism: false,
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
