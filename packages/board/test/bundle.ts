import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { browserAliases } from '../../../source-aliases.ts';

/** `createBoard` as an app would bundle it: one minified script, which defines `gridops`. */
export async function bundleBoard(): Promise<{ code: string; files: string[] }> {
  const entry = fileURLToPath(new URL('../src/index.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: browserAliases },
    build: {
      write: false,
      cssTarget: 'chrome125',
      lib: { entry, name: 'gridops', formats: ['iife'] },
    },
  });
  if (!Array.isArray(built)) throw new Error('Vite built no library.');
  const [{ code, modules }] = built[0].output;
  return { code, files: Object.keys(modules).filter((file) => modules[file].renderedLength > 0) };
}
