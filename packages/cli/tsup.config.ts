import { cpSync, existsSync } from 'node:fs';
import { defineConfig } from 'tsup';

const webApp = '../web-demo/dist';

export default defineConfig({
  entry: {
    bin: 'src/bin.ts',
    'advisor-worker': 'src/advisor-worker.ts',
    'bot-worker': 'src/bots/worker.ts',
    'sqlite-worker': '../server/src/store/database/sqlite-worker.js',
  },
  format: 'esm',
  target: 'node20',
  tsconfig: '../../tsconfig.json',
  // With the workspace packages bundled in, the tarball runs alone. Their dependencies are listed
  // as this package's own, and stay outside the bundle, but for Kysely and the engine's, whose many
  // modules would take a third of a short command's time to load one by one.
  noExternal: [/^@(gridops|exodus|noble|scure)\//, /^fp-ts\//, 'kysely', 'seedrandom', 'valibot'],
  esbuildOptions(options) {
    options.alias = { 'fp-ts/lib': 'fp-ts/es6', seedrandom: 'seedrandom/seedrandom.js' };
  },
  // Each `import()` becomes a chunk, so a command loads only what it uses.
  splitting: true,
  removeNodeProtocol: false,
  clean: true,
  async onSuccess() {
    cpSync('../server/node_modules/kysely/LICENSE', 'dist/kysely.LICENSE');
    // pnpm builds the web app first. Without it, as while working on the terminal, the rest still runs.
    if (existsSync(webApp)) cpSync(webApp, 'dist/web', { recursive: true });
  },
});
