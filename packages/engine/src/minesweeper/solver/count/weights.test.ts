import { expect, test } from 'vitest';
import { logChoose, normalise, riskOf, weighByBombs } from './weights';

test('a weight that is not 0 stays so, even multiplied by another', () => {
  const scaled = Float64Array.of(1e300, 1e-300, 0);
  normalise(scaled, 0, 3);
  const weighed = Float64Array.of(1, 1, 0);
  weighByBombs(weighed, 0, 3, -5000);
  expect(scaled[1] * weighed[1]).toBeGreaterThan(0);
  expect([scaled[2], weighed[2]]).toEqual([0, 0]);
});

test('a risk is 0 or 1 only when one side has no weight', () => {
  expect(riskOf(1e-300, 1e300)).toBeGreaterThan(0);
  expect(riskOf(1e300, 1e-300)).toBeLessThan(1);
  expect([riskOf(0, 5), riskOf(5, 0)]).toEqual([0, 1]);
});

test('logChoose is right on both sides of the switch to a series', () => {
  expect(logChoose(19, 7)).toBeCloseTo(Math.log(50_388), 11);
  expect(logChoose(48, 24)).toBeCloseTo(Math.log(32_247_603_683_100), 11);
});
