// Each file is built alone, with all that it needs inside: the package has no dependencies, and a
// page that draws only boards loads no rules.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const bundle = (entry, format, file) =>
  build({ build: { lib: { entry, formats: [format], name: 'gridops', fileName: () => file } } });

/** A classic script is read in its page's encoding, which may not be UTF-8. */
const toAscii = (code) =>
  code.replace(/[^\t\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

rmSync('dist', { recursive: true, force: true });
await bundle('src/index.ts', 'es', 'index.js');
await bundle('src/element/index.ts', 'iife', 'gridops-game.js');

// It imports and exports nothing, so it serves as a module too. src/element/computer.ts says why it is named.
const script = 'dist/gridops-game.js';
writeFileSync(
  script,
  `/*! <gridops-game>. The licences of the libraries inside are in THIRD-PARTY-NOTICES.txt. */
(function gridopsScript(){"use strict";${toAscii(readFileSync(script, 'utf8'))}\n})();\n`,
);
