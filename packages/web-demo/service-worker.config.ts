import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

/** What the app needs to run. That leaves out `api`, the licences and the compressed copies. */
const needed = /\.(html|js|css|woff2|svg|png|webmanifest)$/;
const name = 'service-worker.js';

/** Workbox's list of files. An asset needs no revision, since its name holds its hash. */
function filesIn(folder: string): { url: string; revision: string | null }[] {
  const hashOf = (url: string): string =>
    createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest('hex')
      .slice(0, 16);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((url) => needed.test(url) && url !== name)
    .sort()
    .map((url) => ({ url, revision: url.startsWith('assets/') ? null : hashOf(url) }));
}

/** Writes the service worker for the built app in a folder. */
export async function buildServiceWorker(folder: string): Promise<void> {
  const entry = fileURLToPath(new URL('src/app/offline/worker/service-worker.ts', import.meta.url));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { APP_FILES: JSON.stringify(filesIn(folder)), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      license: { fileName: 'licenses/service-worker.md' },
      rolldownOptions: { input: entry, output: { format: 'iife', entryFileNames: name } },
    },
  });
}

export const serviceWorker: Plugin = {
  name: 'service-worker',
  writeBundle: ({ dir = 'dist' }) => buildServiceWorker(dir),
};
