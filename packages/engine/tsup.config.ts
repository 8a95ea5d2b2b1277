import { defineConfig, type Options } from 'tsup';

/**
 * Leaves the root entry's `export * as minesweeper` for an app's bundler to resolve. Built here, it
 * would be an object that names every export, and no app could shake the solver out.
 */
const keepNamespaces: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'keep-namespaces',
  setup(build) {
    if (build.initialOptions.format !== 'esm') return;
    build.onResolve({ filter: /^\.\/(minesweeper|battleship)$/ }, ({ path }) => ({
      path: `${path}.js`,
      external: true,
    }));
  },
};

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    minesweeper: 'src/minesweeper/index.ts',
    battleship: 'src/battleship/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // tsup 8 sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  esbuildPlugins: [keepNamespaces],
  clean: true,
});
