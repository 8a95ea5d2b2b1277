import { fileURLToPath } from 'node:url';

const source = (name: string, path: string): string =>
  fileURLToPath(new URL(`packages/${name}/src/${path}`, import.meta.url));

/**
 * Vite aliases that resolve our packages to their source, so that nothing waits for a build. The
 * board has no other way to them: npm reads its manifest in an install from git, and refuses
 * `workspace:` there. tsconfig.base.json says the same to TypeScript.
 */
export const sourceAliases = [
  { find: /^@gridops\/(engine|table|board)$/, replacement: source('$1', 'index.ts') },
  { find: /^@gridops\/engine\/(\w+)$/, replacement: source('engine', '$1/index.ts') },
  { find: /^@gridops\/board\/(.+)$/, replacement: source('board', '$1') },
];

/** For a page's bundle: also the engine's dependencies, in a form that leaves out what is not used. */
export const browserAliases = [
  ...sourceAliases,
  { find: /^fp-ts\/lib\//, replacement: 'fp-ts/es6/' },
  { find: /^seedrandom$/, replacement: 'seedrandom/seedrandom.js' },
];
