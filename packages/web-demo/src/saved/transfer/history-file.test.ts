import { page } from '../../../test/browser';

import { failed, orThrow, placeMines, setups, viewOf } from '@gridops/engine';
import { newMatch } from '@gridops/table';
import { afterEach, expect, test } from 'vitest';
import { chooseLevel, isNewcomer, keepAttempt, practice, waitingDrill } from '../drills/practice';
import { progressOf } from '../drills/standing';
import { bounds, keepGames, ownGames } from '../history/kept-games';
import { beginAt } from '../keeping/local-games';
import { bests, levelsWon } from '../levels/progress';
import { statistics } from '../statistics/kept-statistics';
import { totalOf } from '../statistics/summary';
import { forget, isAllStored, keysFrom } from '../../kit/storage';
import { exportHistory, importHistory, mostBytes } from './history-file';

const newBrowser = () => keysFrom('').forEach(forget);
afterEach(() => {
  page.quota = Infinity;
  newBrowser();
});

const first = { row: 4, column: 4 };

/** Wins a game of Beginner, or stops after its first click. */
async function play({ toTheEnd = true } = {}) {
  const place = { level: 'beginner', address: '#/play/beginner' };
  const { table, keeper } = orThrow(
    beginAt(place, newMatch(setups.beginner, toTheEnd ? undefined : 'harbour')),
  );
  const stop = keeper.start();
  await table.send({ type: 'reveal', cell: first });
  const layout = orThrow(placeMines(setups.beginner.config, table.match.record.seed, first));
  for (const [row, line] of toTheEnd ? layout.entries() : [])
    for (const [column, bombs] of line.entries())
      if (bombs === 0) await table.send({ type: 'reveal', cell: { row, column } });
  expect(viewOf(table.match, 0).over).toBe(toTheEnd);
  stop();
  table.close();
}

/** The export of another browser, which has won one game and begun another. */
async function exported() {
  await play();
  await play({ toTheEnd: false });
  const text = exportHistory();
  newBrowser();
  return text;
}

const read = (text) => importHistory(new Blob([text]));

test('an import adds to what is there, and a second changes nothing', async () => {
  const text = await exported();
  await play();
  expect(orThrow(await read(text))).toEqual({ games: 2, progress: true });
  expect(
    ownGames()
      .map(({ stage }) => stage)
      .sort(),
  ).toEqual(['over', 'over', 'set-aside']);
  expect(totalOf(statistics.get().ledger.beginner).won).toBe(2);
  expect([bests.get().beginner.length, levelsWon.get()]).toEqual([2, ['beginner']]);

  const before = { ...localStorage };
  for (const again of [
    text,
    exportHistory(),
    `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`,
  ])
    expect(orThrow(await read(again))).toMatchObject({ games: 0, progress: false });
  expect({ ...localStorage }).toEqual(before);
});

test('older games push none out of a full history, and still count', async () => {
  const text = await exported();
  await play();
  const [game] = ownGames();
  keepGames(
    Array.from({ length: bounds.games }, (_, n) => ({
      ...game,
      id: `${n}`,
      savedAt: game.savedAt + 1,
    })),
  );
  const ids = ownGames().map(({ id }) => id);
  expect(orThrow(await read(text)).games).toBe(0);
  expect(ownGames().map(({ id }) => id)).toEqual(ids);
  expect(totalOf(statistics.get().ledger.beginner).won).toBe(2);
});

const drill = (right) => keepAttempt(waitingDrill(), { hinted: false, answer: first }, right);

test('drills are counted once, and go on from the further level', async () => {
  [true, true, true, true].forEach(drill);
  const text = exportHistory();
  newBrowser();
  orThrow(await read(text));
  expect(isNewcomer(practice.get())).toBe(false);

  newBrowser();
  [true, false].forEach(drill);
  orThrow(await read(text));
  expect(progressOf(practice.get().standing)).toEqual({
    level: 'two-clues',
    marks: 1,
    tried: 6,
    solved: 5,
    streak: 4,
    bestStreak: 4,
  });
  expect(waitingDrill().grade).toBe('two-clues');

  chooseLevel('one-clue');
  expect(orThrow(await read(text)).progress).toBe(false);
});

test('an import into full storage is held in memory', async () => {
  const text = await exported();
  page.quota = 0;
  expect(orThrow(await read(text))).toMatchObject({ games: 2 });
  expect([ownGames().length, isAllStored()]).toEqual([2, false]);
});

const edited = (edit) => (text) => {
  const file = JSON.parse(text);
  edit(file);
  return JSON.stringify(file);
};

test.for([
  ['is empty', () => ''],
  ['cut short', (text) => text.slice(0, -20)],
  ['at most 20 MB', (text) => text.padEnd(mostBytes + 1)],
  ['not a history', () => '{"game":"minesweeper"}'],
  ['not a history', () => 'null'],
  ['newer Gridops', edited((file) => (file.version = 2))],
  ['"pets"', edited((file) => (file.progress.pets = []))],
  ['games is missing', edited((file) => delete file.games)],
  ['more than 200', edited((file) => (file.games = Array(201).fill(file.games[0])))],
  ['more than a browser keeps', edited((file) => (file.games[0].title = 'x'.repeat(5e6)))],
  ['games.1.address', edited((file) => (file.games[1].address = 'https://example.org'))],
  ['games.0.savedAt', edited((file) => (file.games[0].savedAt = 1e300))],
  ['game 2 does not replay', edited((file) => (file.games[1].record.actions[0].cell.row = 99))],
  [
    'progress.bests.beginner.0.score',
    edited((file) => (file.progress.bests.beginner[0].score = 'fast')),
  ],
  ['progress.drills.level', edited((file) => (file.progress.drills.level = 'chess'))],
  ['do not add up', edited((file) => (file.progress.statistics.beginner.streak = 9))],
])('a file is refused by its cause, and changes nothing: %s', async ([cause, damage]) => {
  const text = damage(await exported());
  await play();
  const before = { ...localStorage };
  const result = await read(text);
  expect(failed(result) && result.left.message).toContain(cause);
  expect({ ...localStorage }).toEqual(before);
});
