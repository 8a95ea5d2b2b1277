import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const sheetsIn = (folder: string) =>
  readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css'))
    .map((file) => readFileSync(join(import.meta.dirname, folder, file), 'utf8'));

// Animation names are global, so a sheet that loads later would silently replace another's.
test('no two animations share a name', () => {
  const names = ['..', '../../../board/src/widgets']
    .flatMap(sheetsIn)
    .flatMap((css) => css.match(/@keyframes [\w-]+/g) ?? []);
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
