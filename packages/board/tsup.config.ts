import { defineConfig } from 'tsup';

/** Only the declarations, with the engine's types that they name copied in. Vite builds the code. */
export default defineConfig({
  entry: { index: 'src/index.ts', element: 'src/element/types.ts' },
  format: 'esm',
  // tsup insists on the deprecated `baseUrl`, from which the base config's paths are then read.
  dts: {
    only: true,
    compilerOptions: { baseUrl: '../..', ignoreDeprecations: '6.0', noCheck: true, types: [] },
  },
  silent: true,
});
