import { defineConfig } from 'tsup';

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
  clean: true,
});
