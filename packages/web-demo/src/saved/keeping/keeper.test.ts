import { page } from '../../../test/browser';

import { orThrow, placeFleet, placeMines, setups } from '@gridops/engine';
import { newMatch } from '@gridops/table';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dealAddress } from '../../game/levels/address';
import { bests, levelsWon } from '../levels/progress';
import { statistics } from '../statistics/kept-statistics';
import { judgeTheRest } from '../statistics/judging';
import { totalOf } from '../statistics/summary';
import { account } from '../account';
import { forget, keysFrom, sizeOf } from '../../kit/storage';
import { bounds, keepGame, keptGame, keyOf, ownGames, setAside } from '../history/kept-games';
import { beginAt, resumeAt, resumeGame } from './local-games';

vi.mock('../../kit/advisor', async () => {
  const advisor = (await import('@gridops/table')).inlineAdvisor;
  return { advisor, workerAdvisor: () => ({ advisor, stop: () => undefined }) };
});

const tabs = [];
function open(level, setup = setups[level], address = `#/play/${level}`) {
  const place = { level, address };
  const { table, keeper } = resumeAt(place) ?? orThrow(beginAt(place, newMatch(setup)));
  const stop = keeper.start();
  const close = () => [stop(), table.close()];
  tabs.push(close);
  const play = (type, cell) => table.send({ type, cell });
  const view = () => table.snapshot().view;
  return { table, keeper, close, play, view, kept: () => keptGame(keeper.identity.id) };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  for (const close of tabs.splice(0)) close();
  for (const key of keysFrom('')) forget(key);
  account.set(null);
  page.hidden = false;
  page.quota = Infinity;
  vi.useRealTimers();
});

const first = { row: 4, column: 4 };
const cellsOf = (layout, mined) =>
  layout.flatMap((line, row) =>
    line.flatMap((count, column) => (count > 0 === mined ? [{ row, column }] : [])),
  );

/** A game of Intermediate after its first click, with where its bombs are. */
async function begun() {
  const tab = open('intermediate');
  await tab.play('reveal', first);
  const layout = orThrow(placeMines(setups.intermediate.config, tab.kept().record.seed, first));
  return { ...tab, bombs: cellsOf(layout, true), safe: cellsOf(layout, false) };
}

/** Strikes a bomb, and lets its fuse run out. */
async function lose({ play, bombs }) {
  await play('reveal', bombs[0]);
  vi.advanceTimersByTime(60_000);
}

const playAll = (tab, type, cells) => Promise.all(cells.map((cell) => tab.play(type, cell)));
const against = (computer) => ({ game: 'versus', config: { ...setups.classic.config, computer } });

test('an untouched puzzle and its pencil marks are there on the next visit', () => {
  const before = open('sonar');
  before.close();
  const marked = open('sonar');
  expect(marked.table.match.record.seed).toBe(before.table.match.record.seed);
  marked.keeper.sketch.set({ pencilled: [first] });
  marked.close();
  expect(open('sonar').keeper.sketch.get()).toEqual({ pencilled: [first] });
});

test('a board left untouched for a day is still ranked', () => {
  open('expert').close();
  vi.advanceTimersByTime(86_400_000);
  expect(open('expert').table.snapshot().unranked).toBeNull();
});

test('an arranged fleet goes from one computer to another, and back', () => {
  const [one, other] = ['a', 'b'].map((seed) => orThrow(placeFleet(setups.classic.config, seed)));
  const visit = (computer, fleet) => {
    vi.advanceTimersByTime(1);
    const { keeper, close } = open('classic', against(computer), computer);
    const found = keeper.sketch.get().fleet;
    keeper.sketch.set({ fleet });
    close();
    return found;
  };
  expect([visit('easy', one), visit('hard', other), visit('easy', one)]).toEqual([
    undefined,
    one,
    other,
  ]);
});

test('a second tab follows the first, and each carries on from the other', async () => {
  const one = await begun();
  const other = open('intermediate');
  await one.play('flag', one.bombs[0]);
  vi.advanceTimersByTime(1000);
  await other.play('flag', one.bombs[1]);
  vi.advanceTimersByTime(1000);
  expect(one.view().board).toEqual(other.view().board);
  expect(one.kept().record.actions).toHaveLength(3);
  expect(one.table.snapshot().unranked).toBeNull();
});

test('a tab that missed a loss cannot win the game', async () => {
  const one = await begun();
  const stale = open('intermediate');
  page.hidden = true;
  await lose(one);
  expect(stale.view().status).toBe('playing');
  await playAll(stale, 'reveal', one.safe);
  expect([stale.view().status, one.kept().result.verdict]).toEqual(['lost', 'lost']);
  expect([bests.get(), levelsWon.get()]).toEqual([{}, []]);
});

test('the computer answers once, though two tabs show its turn', async () => {
  const setup = { game: 'versus', config: { ...against('easy').config, first: 0 } };
  const [one, other] = [open('classic', setup), open('classic', setup)];
  await one.table.send({ type: 'place' });
  await vi.advanceTimersByTimeAsync(10_000);
  await one.play('fire', first);
  await vi.advanceTimersByTimeAsync(10_000);
  const types = one.kept().record.actions.map(({ type }) => type);
  expect(types).toEqual(['place', 'place', 'fire', 'fire']);
  expect(other.view()).toEqual(one.view());
});

test('a win after a loss was taken back ticks nothing', async () => {
  const tab = await begun();
  await lose(tab);
  tab.table.undo();
  await playAll(tab, 'reveal', tab.safe);
  expect([tab.view().status, tab.kept().result.verdict]).toEqual(['won', 'lost']);
  expect([bests.get(), levelsWon.get()]).toEqual([{}, []]);
});

const totals = () => totalOf(statistics.get().ledger.intermediate);

test('a loss is counted and judged once, though it is taken back and its game is dropped', async () => {
  const tab = await begun();
  await lose(tab);
  await Promise.all([judgeTheRest(), judgeTheRest()]);
  tab.table.undo();
  await playAll(tab, 'reveal', tab.safe);
  forget(keyOf(tab.keeper.identity.id));
  const { games, lost, mistakes, forced } = totals();
  expect([games, lost, mistakes + forced]).toEqual([1, 1, 1]);
});

test('with storage full, a game is played to its end and counted', async () => {
  page.quota = 0;
  const tab = await begun();
  await playAll(tab, 'reveal', tab.safe);
  expect(Object.keys(localStorage).filter((key) => /history|statistics/.test(key))).toEqual([]);
  expect([tab.kept().result.verdict, totals().won]).toEqual(['won', 1]);
});

test('bests, ticks and games belong to the account', async () => {
  const belongings = () => [Object.keys(bests.get()), levelsWon.get(), ownGames().length];
  account.set('Ana');
  const tab = await begun();
  await playAll(tab, 'reveal', tab.safe);
  for (const other of ['Bo', null]) {
    account.set(other);
    expect(belongings()).toEqual([[], [], 0]);
  }
  account.set('Ana');
  expect(belongings()).toEqual([['intermediate'], ['intermediate'], 1]);
});

test('a game that was set aside makes way for a new one, and can be resumed', async () => {
  const tab = await begun();
  expect(setAside(tab.kept())).toBe(true);
  tab.close();
  const next = open('intermediate');
  expect([next.view().status, setAside(next.kept())]).toEqual(['ready', false]);
  expect(ownGames()).toEqual([tab.kept()]);
  expect(orThrow(resumeGame(tab.kept())).table.snapshot().view).toEqual(tab.view());
});

test.for([
  { padding: 0, count: bounds.games + 5 },
  { padding: bounds.size / 8, count: 10 },
])('the history is bounded, and spares a game in progress: %o', async ({ padding, count }) => {
  const old = (await begun()).kept();
  const title = 'x'.repeat(padding);
  for (let n = 1; n <= count; n++)
    keepGame({ ...old, id: String(n), title, stage: 'over', savedAt: old.savedAt + n });
  const ids = ownGames().map(({ id }) => id);
  expect([ids[0], ids.at(-1), ids.includes('1')]).toEqual([String(count), old.id, false]);
  expect(ids.length).toBeLessThanOrEqual(bounds.games);
  expect(ids.reduce((sum, id) => sum + sizeOf(keyOf(id)), 0)).toBeLessThanOrEqual(bounds.size);
});

test('the link to a deal starts at the first dig, not at a click on a flag', async () => {
  const tab = open('expert');
  await tab.play('flag', { row: 0, column: 0 });
  await playAll(tab, 'reveal', [{ row: 0, column: 0 }, first]);
  expect(tab.table.match.record.actions).toHaveLength(3);
  expect(dealAddress(tab.table.match.record)).toMatch(/start=E5$/);
});

test('a custom game opens with no ships but its own', () => {
  const { config } = against('easy');
  const small = { ...config, width: 5, height: 5, ships: config.ships.slice(3), deployed: 2 };
  const openSmall = () => open('custom', { game: 'versus', config: small }, '#/play/custom?small');
  const fleet = orThrow(placeFleet(config, 'harbour'));
  const left = open('custom', against('easy'), '#/play/custom?large');
  left.keeper.sketch.set({ fleet });
  left.close();

  const next = openSmall();
  expect(next.keeper.sketch.get()).toEqual({});
  // Nor with another game's ships that were stored as its own.
  next.keeper.sketch.set({ fleet });
  next.close();
  expect(openSmall().keeper.sketch.get()).toEqual({});
});
