import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { battleship, oddsFor, oddsToJson, orThrow, setups, startMatch, viewOf } from '..';

const ships = [{ name: 'Buoy', cells: [[0, 0]] }];
const position = { width: 2, height: 1, touching: true, announceSunk: true, ships, turns: [] };
const odds = orThrow(battleship.probabilities(position));

test('odds are written as JSON with their count in digits, and so is a copy by oddsToJson', () => {
  const json = '{"exact":true,"cells":[[0.5,0.5]],"layouts":"2","solutions":"2"}';
  expect(JSON.stringify(odds)).toBe(json);
  expect(JSON.stringify(oddsToJson(structuredClone(odds)))).toBe(json);
  expect(oddsToJson({ ...odds, layouts: 2n ** 64n + 1n }).layouts).toBe('18446744073709551617');
  expect(oddsToJson({ exact: false, cells: [] })).toStrictEqual({ exact: false, cells: [] });
});

test('odds stay plain data with a bigint', () => {
  const plain = { exact: true, cells: [[0.5, 0.5]], layouts: 2n, solutions: 2n };
  deepStrictEqual(odds, plain);
  deepStrictEqual(structuredClone(odds), plain);
});

test('the odds for a view are written too, inside their result', () => {
  const result = oddsFor(viewOf(orThrow(startMatch(setups.sonar, 'json'))));
  expect(JSON.parse(JSON.stringify(result)).right.layouts).toMatch(/^\d+$/);
});
