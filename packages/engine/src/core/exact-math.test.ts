import { expect, test } from 'vitest';
import { exp, log, power } from './exact-math';
import { randomStream } from './random';

function worstError(ours, theirs, draw) {
  const random = randomStream('exact', 'math');
  let worst = 0;
  for (let trial = 0; trial < 20_000; trial++) {
    const x = draw(random.fraction());
    worst = Math.max(worst, Math.abs(ours(x) / theirs(x) - 1));
  }
  return worst / Number.EPSILON;
}

test("exp and log agree with the runtime's to the last two digits", () => {
  expect(worstError(exp, Math.exp, (u) => 1415 * u - 706)).toBeLessThanOrEqual(2);
  expect(worstError(exp, Math.exp, (u) => 2 * u - 1)).toBeLessThanOrEqual(2);
  expect(worstError(log, Math.log, (u) => Math.exp(1453 * u - 744))).toBeLessThanOrEqual(2);
  expect(worstError(log, Math.log, (u) => 0.5 + u)).toBeLessThanOrEqual(2);
});

test('the ends of their ranges', () => {
  const powers = [0, -Infinity, Infinity, NaN, -745, -745.9, 709.9];
  expect(powers.map(exp)).toEqual([1, 0, Infinity, NaN, Number.MIN_VALUE, 0, Infinity]);
  expect([1, 0, -1, Infinity, NaN].map(log)).toEqual([0, -Infinity, NaN, Infinity, NaN]);
  expect(log(Number.MAX_VALUE)).toBeCloseTo(709.782712893384, 12);
  expect(log(Number.MIN_VALUE)).toBeCloseTo(-744.4400719213812, 12);
});

test('whole powers are exact, and others close', () => {
  expect([power(2, 53), power(-3, 3), power(2, -2), power(0, 0), power(0, 0.5)]).toEqual([
    9007199254740992, -27, 0.25, 1, 0,
  ]);
  expect(power(10, 0.5)).toBeCloseTo(Math.sqrt(10), 14);
});
