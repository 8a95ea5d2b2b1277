import { cpSync, existsSync } from 'node:fs';
import { defineConfig } from 'tsup';

const webApp = '../web-demo/dist';

export default defineConfig({
  entry: ['src/bin.ts', 'src/advisor-worker.ts'],
  format: 'esm',
  target: 'node20',
  tsconfig: '../../tsconfig.json',
  // With the workspace packages bundled in, the tarball runs alone. Their dependencies are listed
  // as this package's own, and stay outside the bundle.
  noExternal: [/^@gridops\//],
  // Each `import()` becomes a chunk, so a command loads only what it uses.
  splitting: true,
  removeNodeProtocol: false,
  clean: true,
  async onSuccess() {
    if (existsSync(webApp)) cpSync(webApp, 'dist/web', { recursive: true });
  },
});
