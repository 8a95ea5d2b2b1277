import { resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { entries } from './scripts/entries.js';

/**
 * Leaves the root entry's `export * as minesweeper` for an app's bundler to resolve. Built here, it
 * would be an object that names every export, and no app could shake the solver out.
 */
const keepNamespaces: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'keep-namespaces',
  setup(build) {
    const filter = new RegExp(`^\\./(${entries.map(({ name }) => name).join('|')})$`);
    build.onResolve({ filter }, ({ path, resolveDir }) =>
      resolveDir === resolve('src') ? { path: `${path}.js`, external: true } : undefined,
    );
  },
};

const shared: Options = {
  entry: Object.fromEntries(entries.map(({ name, module }) => [name, `src/${module}.ts`])),
  target: 'es2022',
};

export default defineConfig([
  // The two are built at once, into one folder, so each cleans away only its own old files.
  {
    ...shared,
    format: 'cjs',
    clean: ['!*.js'],
    // These come only as ES modules, which Jest's `require` cannot load.
    noExternal: [/^@(exodus|noble|scure)\//],
  },
  {
    ...shared,
    format: 'esm',
    clean: ['!*.cjs'],
    // A browser cannot load seedrandom or fp-ts, which are CommonJS. With every dependency inside,
    // these files run as they are, and an import map need name only the engine.
    platform: 'browser',
    noExternal: [/^[^.]/],
    esbuildPlugins: [keepNamespaces],
    esbuildOptions(options) {
      options.alias = {
        // The same code as ES modules, of which only the functions in use are kept.
        'fp-ts/lib': 'fp-ts/es6',
        // The default generator, without the six others that the package's index adds to it.
        seedrandom: 'seedrandom/seedrandom.js',
      };
    },
  },
]);
