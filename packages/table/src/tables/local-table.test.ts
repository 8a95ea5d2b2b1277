import { fail, failed, minesweeper, orThrow, replay, setups, viewOf } from '@gridops/engine';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  endWords,
  howToPlay,
  inlineAdvisor,
  LocalTable,
  newMatch,
  ReplayTable,
  Caller,
  remote,
  reply,
  screenOf,
  solvers,
  summaryOf,
  titleOf,
  coaching,
} from '..';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const at = (row, column) => ({ row, column });
const sitAt = (setup, options = {}) =>
  new LocalTable(orThrow(newMatch(setup, 'seed')), {
    advisor: inlineAdvisor,
    name: 'Ana',
    ...options,
  });
const againstComputer = ({ game, config }) => ({
  game,
  config: { ...config, computer: 'easy', first: 0 },
});
const field = {
  game: 'minesweeper',
  config: { width: 4, height: 1, mines: 2, kits: 1, layout: [[1, 0, 0, 1]] },
};

test('a fresh seed is ranked until help is asked for, and a chosen one never is', () => {
  const table = new LocalTable(orThrow(newMatch(setups.sonar)), { advisor: inlineAdvisor });
  expect(table.snapshot().unranked).toBeNull();
  table.unrank('hint');
  expect([table.snapshot().unranked, sitAt(setups.sonar).snapshot().unranked]).toEqual([
    'hint',
    'seed',
  ]);
});

test('moves are stamped with the time, and a resumed game goes on from its last', async () => {
  const table = sitAt(field);
  await vi.advanceTimersByTimeAsync(700);
  await table.send({ type: 'reveal', cell: at(0, 1) });
  const resumed = new LocalTable(orThrow(replay(table.match.record)), { advisor: inlineAdvisor });
  await vi.advanceTimersByTimeAsync(1500);
  await resumed.send({ type: 'reveal', cell: at(0, 2) });
  expect(endWords(resumed.snapshot())).toMatchObject({
    headline: 'Field cleared',
    figures: { 0: ['Time', '1.50 s'] },
  });
});

test('a refused move changes nothing', async () => {
  const table = sitAt(field);
  const before = table.snapshot();
  expect(failed(await table.send({ type: 'reveal', cell: at(5, 5) }))).toBe(true);
  expect(table.snapshot()).toBe(before);
});

test('a deadline passes without a move', async () => {
  const table = sitAt(field);
  const heard = [];
  table.subscribe((events) => heard.push(...events.map(({ type }) => type)));
  await table.send({ type: 'reveal', cell: at(0, 0) });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(heard).toEqual(['started', 'struck', 'exploded', 'ended']);
});

test('the computer places its fleet and answers after a pause, unless the shot is undone', async () => {
  const table = sitAt(againstComputer(setups.classic));
  const shotsByComputer = () => table.snapshot().view.targets[1].tally.shots;
  await vi.advanceTimersByTimeAsync(10);
  await table.send({ type: 'place' });
  await table.send({ type: 'fire', cell: at(0, 0) });
  await vi.advanceTimersByTimeAsync(100);
  orThrow(table.undo());
  await vi.advanceTimersByTimeAsync(5000);
  expect(shotsByComputer()).toBe(0);
  await table.send({ type: 'fire', cell: at(1, 1) });
  await vi.advanceTimersByTimeAsync(5000);
  expect([shotsByComputer(), table.snapshot().view.turn]).toEqual([1, 0]);
});

test('a player who never moves in a duel loses on time, and a closed table leaves no timer', async () => {
  const duel = againstComputer({
    game: 'duel',
    config: { clock: minesweeper.timeControls['1+1'] },
  });
  const table = sitAt(duel);
  await vi.advanceTimersByTimeAsync(60_010);
  expect(endWords(table.snapshot())).toMatchObject({
    headline: 'You lose',
    detail: 'You ran out of time.',
  });
  sitAt(duel).close();
  expect(vi.getTimerCount()).toBe(0);
});

test('a game against a worker plays to the end, and its replay passes through the same views', async () => {
  const caller = new Caller((call) =>
    caller.receive(structuredClone(reply(solvers, structuredClone(call)))),
  );
  const advisor = remote(caller.ask);
  const table = sitAt(againstComputer(setups.classic), { advisor, instant: true });
  await table.settled();
  const views = new Map();
  while (!table.snapshot().view.over) {
    for (const move of orThrow(await advisor.botTurn(table.snapshot().view, { strength: 'easy' }))
      .moves)
      await table.send(move);
    await table.settled();
    views.set(table.match.record.actions.length, viewOf(table.match, 0));
  }
  const review = orThrow(ReplayTable.open(table.match.record));
  for (const [position, view] of [...views].reverse()) {
    review.seek(position);
    expect(review.snapshot().view).toEqual(view);
  }
  expect(failed(await review.send({ type: 'resign' }))).toBe(true);
});

test('how to play follows the config', () => {
  const words = (setup) => howToPlay(sitAt(setup).snapshot().view).join(' ');
  expect(words(setups.extreme)).toContain('up to 3 bombs');
  expect(words(setups['sonar-easy'])).toContain('banks a guess');
  expect(words(setups['salvo-long'])).toContain('22 rounds');
});

test('playing again swaps who starts, and keeps a layout that was given', () => {
  expect(sitAt(againstComputer(setups.classic)).again().config.first).toBe(1);
  expect(orThrow(newMatch(sitAt(field).again())).state.layout).toEqual(field.config.layout);
});

test.each([0, 1])(
  'a countdown holds the clock and both players, with %i to move',
  async (first) => {
    const { game, config } = againstComputer(setups.duel);
    const table = sitAt({ game, config: { ...config, first } });
    table.countDown(30_000);
    await vi.advanceTimersByTimeAsync(29_999);
    const early = await table.send({ type: 'reveal', cell: at(0, 0) });
    expect(early.left.message).toBe('The game has not begun.');
    expect([table.now(), table.startsIn(), table.snapshot().countdown]).toEqual([0, 1, true]);
    expect(table.match.record.actions).toEqual([]);

    await vi.advanceTimersByTimeAsync(20_001);
    expect([table.now(), table.startsIn(), table.snapshot().countdown]).toEqual([20_000, 0, false]);
    expect(table.match.record.actions.length > 0).toBe(first === 1);
  },
);

test('a computer that cannot be reached neither forfeits nor runs out of time, and can be asked again', async () => {
  let isReached = false;
  const advisor = {
    botTurn: async (...asked) =>
      isReached ? inlineAdvisor.botTurn(...asked) : fail('not-now', 'No worker.'),
  };
  const { game, config } = againstComputer(setups.duel);
  const table = sitAt({ game, config: { ...config, first: 1 } }, { advisor, idle: 3_600_000 });
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(screenOf(table.snapshot()).interlude).toMatchObject({
    kind: 'stalled',
    reason: 'No worker.',
  });
  expect([table.match.record.actions, table.now()]).toEqual([[], 0]);

  isReached = true;
  table.retry();
  await vi.advanceTimersByTimeAsync(20_000);
  expect(table.snapshot()).toMatchObject({ stalled: undefined, view: { over: false, turn: 0 } });
});

test('a field that is no preset is told as it is', () => {
  const mined = (width, height, mines) => {
    const layout = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => Number(row * width + column < mines)),
    );
    return titleOf({ game: 'minesweeper', config: { width, height, mines, layout } });
  };
  expect([mined(8, 8, 10), mined(30, 16, 99), mined(30, 16, 98)]).toEqual([
    'Beginner',
    'Expert',
    'Custom Minesweeper',
  ]);

  const [roomy, crowded] = [16, 17].map(
    (mines) =>
      sitAt({ game: 'minesweeper', config: { width: 5, height: 5, mines } }).snapshot().view,
  );
  expect(summaryOf(crowded)).toBe('5×5, 17 bombs');
  expect(coaching(crowded, { input: 'mouse' })).toContain('no room for an opening');
  expect(coaching(roomy, { input: 'mouse' })).not.toContain('no room');

  const shaped = { neighbourhood: 'hex', wrap: true, holes: [{ row: 0, column: 0 }] };
  const config = { width: 6, height: 6, mines: 4, ...shaped };
  expect(summaryOf(sitAt({ game: 'minesweeper', config }).snapshot().view)).toBe(
    '6×6, hexagons, wrapped, 1 hole, 4 bombs',
  );
});
