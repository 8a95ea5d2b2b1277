import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

/** The dependencies of the package in a folder that come from the registry. */
function dependenciesIn(folder: string): Record<string, string> {
  const all = Object.entries(JSON.parse(read(`${folder}/package.json`)).dependencies ?? {});
  return Object.fromEntries(all.filter(([name]) => !name.startsWith('@gridops/')));
}

it('gives the command all that the packages bundled into it need', () => {
  const needed = Object.assign(
    {},
    ...['engine', 'table', 'server', 'terminal'].map((name) => dependenciesIn(`packages/${name}`)),
  );
  delete needed.kysely;
  delete needed['@exodus/bytes'];
  expect(dependenciesIn('packages/cli')).toMatchObject(needed);
});

it("gives the root, which npm installs from git, the command's dependencies", () => {
  expect(dependenciesIn('.')).toEqual(dependenciesIn('packages/cli'));
});

it('documents each runtime dependency, and no other', () => {
  const used = readdirSync(new URL('../packages', import.meta.url)).flatMap((name) =>
    Object.keys(dependenciesIn(`packages/${name}`)),
  );
  const documented = read('docs/contributing/dependencies.md').match(/(?<=^\| )[@a-z]\S*/gm);
  expect(new Set(documented)).toEqual(new Set(used));
});
