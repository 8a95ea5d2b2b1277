import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { advanceAll, orThrow, setups, startMatch } from '@gridops/engine';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { SaveFile } from './save-file';

let folder, file;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gridops-save-'));
  file = join(folder, 'game.json');
});
afterEach(() => rmSync(folder, { recursive: true }));

const fire = (column) => ({ type: 'fire', cell: { row: 0, column } });
const game = (seed, ...actions) =>
  orThrow(advanceAll(orThrow(startMatch(setups.salvo, seed)), actions)).match.record;
const contents = () =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(join(folder, name), 'utf8'))]),
  );

/** Opens the file for the first record, and then plays through them all. */
async function play(...records) {
  const save = await SaveFile.open(file, records[0]);
  for (const record of records) save.keep(record);
  save.flush();
  return save;
}

test('a file is left as it was until the first move', async () => {
  await play(game('old'), game('old', fire(0)));
  expect((await play(game('new'))).isUnchanged).toBe(true);
  expect(contents()).toEqual({ 'game.json': game('old', fire(0)) });
});

test('each unfinished game that is replaced gets a copy of its own', async () => {
  await play(game('a'), game('a', fire(0)));
  const save = await play(
    game('a'),
    game('a', fire(1)),
    game('a', fire(1), fire(2)),
    game('b', fire(3)),
  );
  expect(contents()).toEqual({
    'game.1.json': game('a', fire(0)),
    'game.2.json': game('a', fire(1), fire(2)),
    'game.json': game('b', fire(3)),
  });
  expect(save.output.copies).toEqual([join(folder, 'game.1.json'), join(folder, 'game.2.json')]);
});

test('an empty file and a resumed game need no copy, but a finished one does', async () => {
  writeFileSync(file, '\n');
  await play(game('a'), game('a', fire(0)));
  await play(
    { ...game('a', fire(0)), unranked: 'resumed' },
    game('a', fire(0), { type: 'resign' }),
  );
  await play(game('b'), game('b', fire(0)));
  expect(contents()).toEqual({
    'game.1.json': game('a', fire(0), { type: 'resign' }),
    'game.json': game('b', fire(0)),
  });
});

test('a game that another process has saved there meanwhile is kept', async () => {
  const save = await play(game('a'), game('a', fire(0)));
  await play(game('a', fire(0)), game('a', fire(0), fire(1)));
  save.keep(game('a', fire(0), fire(2)));
  save.flush();
  expect(contents()).toEqual({
    'game.1.json': game('a', fire(0), fire(1)),
    'game.json': game('a', fire(0), fire(2)),
  });
});

test.for([
  ['Buy milk', 0o644, /other than a saved game/],
  ['{"name":"a package"}', 0o644, /other than a saved game/],
  [JSON.stringify(game('a')), 0o444, /read-only/],
])('a file that is no record, or is read-only, is refused: %#', async ([text, mode, reason]) => {
  writeFileSync(file, text, { mode });
  await expect(play(game('b'), game('b', fire(0)))).rejects.toThrow(reason);
  expect(readFileSync(file, 'utf8')).toBe(text);
});
