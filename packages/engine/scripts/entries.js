import { readFileSync } from 'node:fs';

export const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));

/**
 * Each entry's name in `dist`, and its module in `src`. To add one, list its folder under `exports`
 * in package.json: the build, the aliases and the packaging tests all follow that.
 */
export const entries = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => subpath.slice('./'.length))
  .map((folder) => ({ name: folder || 'index', module: folder ? `${folder}/index` : 'index' }));
