// The engine's ES modules, the board and the command have the engine's dependencies bundled in, so their licences
// must ship beside them. This writes them into the `dist` of the package that runs it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { manifest } from './entries.js';

function licenceOf(name) {
  const folder = new URL(`../node_modules/${name}/`, import.meta.url);
  const read = (file) => readFileSync(new URL(file, folder), 'utf8');
  // seedrandom has no licence file: its terms are the comment that opens its source.
  if (name === 'seedrandom') return /^\/\*(.*?)\*\//s.exec(read('seedrandom.js'))[1];
  return read(readdirSync(folder).find((file) => /^licen[cs]e/i.test(file)));
}

const notices = Object.keys(manifest.dependencies).map(
  (name) => `== ${name} ==\n\n${licenceOf(name).trim()}\n`,
);
writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  ['The scripts in this folder include code from these packages.\n', ...notices].join('\n'),
);
