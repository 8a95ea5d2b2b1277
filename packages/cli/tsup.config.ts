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
  // as this package's own, and stay outside the bundle, but for Kysely and @exodus/bytes,
  // whose many modules take 100 ms and 25 ms to load one by one.
  noExternal: [/^@gridops\//, 'kysely', /^@exodus\//],
  // Each `import()` becomes a chunk, so a command loads only what it uses.
  splitting: true,
  removeNodeProtocol: false,
  clean: true,
  async onSuccess() {
    cpSync('../server/node_modules/kysely/LICENSE', 'dist/kysely.LICENSE');
    cpSync('node_modules/@exodus/bytes/LICENSE', 'dist/exodus-bytes.LICENSE');
    // pnpm builds the web app first. Without it, as while working on the terminal, the rest still runs.
    if (existsSync(webApp)) cpSync(webApp, 'dist/web', { recursive: true });
  },
});
