import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';
import { sourceAliases } from './source-aliases.ts';

const all = ['packages/*/{src,test}/**/*.test.{ts,tsx}', 'test/**/*.test.ts'];
/** These mock a module or keep things in one. The rest share a warm engine, which halves their time. */
const isolated = [
  'packages/{cli,web-demo}/{src,test}/**/*.test.{ts,tsx}',
  'packages/server/src/referee/new-game.test.ts',
];

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // By default one core is left idle.
    maxWorkers: availableParallelism(),
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: all,
          exclude: [...defaultExclude, ...isolated],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
  },
});
