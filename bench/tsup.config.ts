import { cpSync } from 'node:fs';
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts', 'src/*.bench.ts'],
  format: 'esm',
  tsconfig: '../tsconfig.json',
  // The private packages are TypeScript source. Everything else is loaded as installed or built.
  noExternal: ['@gridops/server', '@gridops/table'],
  external: [/^[^./]/],
  removeNodeProtocol: false,
  clean: true,
  async onSuccess() {
    cpSync('../packages/server/src/store/database/sqlite-worker.js', 'dist/sqlite-worker.js');
  },
});
