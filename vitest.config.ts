import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';
import { sourceAliases } from './source-aliases.ts';

const all = ['packages/*/{src,test}/**/*.test.{ts,tsx}', 'test/**/*.test.ts'];
/** These mock no module and keep nothing in one, so their files can share a warm engine. */
const pure = ['packages/{engine,table}/{src,test}/**/*.test.ts'];

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'pure', include: pure, isolate: false } },
      {
        extends: true,
        test: { name: 'rest', include: all, exclude: [...defaultExclude, ...pure] },
      },
    ],
  },
});
