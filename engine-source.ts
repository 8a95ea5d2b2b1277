import { fileURLToPath } from 'node:url';

const source = (path: string): string =>
  fileURLToPath(new URL(`packages/engine/src/${path}`, import.meta.url));

/** Vite aliases that resolve the engine to its source, so that nothing waits for its build. */
export const engineSource = [
  { find: /^@gridops\/engine$/, replacement: source('index.ts') },
  { find: /^@gridops\/engine\/(\w+)$/, replacement: source('$1/index.ts') },
];
