import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCause, countGame, keptScores, type Ledger } from './ledger';
import { mergeLedgers } from './merge';
import { summarise, ticksFor, trendOf } from './summary';

let clock = 0;

/** A number is a win with that score. */
function play(
  ledger: Ledger,
  results,
  { browser = 'a', level = 'expert', unaided = true } = {},
): Ledger {
  return results.reduce((before, result) => {
    const won = typeof result === 'number';
    const [verdict, score] = won ? ['won', result] : [result, null];
    return countGame(before, browser, {
      level,
      title: level,
      verdict,
      score,
      unaided,
      at: ++clock,
    });
  }, ledger);
}

const figures = (ledger, level = 'expert') => ({
  ...ledger[level],
  ...summarise(level, ledger[level]),
});

test('games, streaks, the best and the median', () => {
  const ledger = play({}, [90, 70, 120, 'lost', 'drawn', 80]);
  expect(figures(ledger)).toMatchObject({
    games: 6,
    won: 4,
    lost: 1,
    streak: 1,
    longestStreak: 3,
    best: 70,
    median: 85,
  });
});

test('more points are better, and custom games are only counted', () => {
  expect(figures(play({}, [5, 9], { level: 'salvo' }), 'salvo').best).toBe(9);
  const level = 'custom-minesweeper';
  expect(figures(play({}, [5], { level }), level)).toMatchObject({
    won: 1,
    best: null,
    scores: [],
  });
});

test('a win with help gives a best and a median only until there is one without', () => {
  const helped = play({}, [3], { unaided: false });
  expect(figures(helped)).toMatchObject({ best: 3, median: 3, unaided: false });
  expect(figures(play(helped, [60]))).toMatchObject({
    won: 2,
    best: 60,
    median: 60,
    unaided: true,
  });
});

test('totals and the best outlast the scores that are kept', () => {
  const ledger = play({}, [1, ...Array(300).fill(50)]);
  expect(figures(ledger)).toMatchObject({ games: 301, streak: 301, best: 1, sample: keptScores });
});

test('a streak goes on in the browser that imports it, and comes back', () => {
  const first = play({}, [9, 9]);
  const second = play(mergeLedgers({}, first), [8], { browser: 'b' });
  expect(figures(mergeLedgers(first, second))).toMatchObject({ games: 3, streak: 3, best: 8 });
});

test('however three browsers play and trade ledgers, each game counts once', () => {
  const browser = fc.constantFrom('a', 'b', 'c');
  const step = fc.record({ browser, from: fc.option(browser, { freq: 2 }), won: fc.boolean() });
  let trades = 0;
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
    const ledgers = { a: play({}, [7]), b: {}, c: {} };
    const truth = { games: 1, won: 1, forced: 0 };
    for (const { browser, from, won } of steps) {
      if (from) {
        ledgers[browser] = mergeLedgers(ledgers[browser], ledgers[from]);
        expect(mergeLedgers(ledgers[browser], ledgers[from])).toEqual(ledgers[browser]);
        trades++;
        continue;
      }
      const played = play(ledgers[browser], [won ? 7 : 'lost'], { browser });
      ledgers[browser] = won ? played : countCause(played, browser, 'expert', 'forced');
      truth.games++;
      truth[won ? 'won' : 'forced']++;
    }
    expect(figures(Object.values(ledgers).reduce(mergeLedgers))).toMatchObject({
      ...truth,
      sample: truth.won,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(trades).toBeGreaterThan(100);
});

test('the trend ignores one wild game', () => {
  expect(trendOf([4, 4, 90, 4, 2, 2, 2])).toEqual([4, 4, 4, 4, 4, 4, 2]);
});

test.for([[0], [1.37], [0.61, 1.2], [3900, 250_000], [-4, 31]])('ticks enclose %o', (values) => {
  const ticks = ticksFor(values);
  expect(ticks[0]).toBeLessThanOrEqual(Math.min(...values));
  expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...values));
  expect([2, 3, 4, 5]).toContain(ticks.length);
});
