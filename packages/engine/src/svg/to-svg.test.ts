import { expect, test } from 'vitest';
import * as engine from '..';
import { toSvg } from '.';

const { minesweeper, oddsFor, orThrow, placeFleet, setups, solitaire, startMatch, viewOf } = engine;

const viewFor = (setup, seat = 0) => viewOf(orThrow(startMatch(setup, 'picture')), seat);
const field = (config) => viewFor({ game: 'minesweeper', config: { mines: 1, ...config } });
const small = field({ width: 3, height: 2 });
const drawn = (board, options) => orThrow(toSvg(board, options));
const count = (text, part) => text.split(part).length - 1;
/** The outline of every cell, as the board's border has them. */
const cellsIn = (svg) => /<path d="([^"]*)" stroke="[^"]*" stroke-width="5"/.exec(svg)[1];

test.each([
  'beginner',
  'hex',
  'torus',
  'knight',
  'duel',
  'sonar',
  'classic',
  'islands',
  'solitaire',
])('a picture of %s has every cell, and no font, id or stray number', (preset) => {
  const view = viewFor(setups[preset]);
  const { width, height } = view.config.board ?? view.config;
  const svg = drawn(view, { labels: true });
  expect(count(cellsIn(svg), 'M')).toBe(width * height);
  expect(svg).not.toMatch(/<text| id=|NaN|undefined/);
});

test('hexagons lean, holes are no cell, and a wrapped edge is dashed', () => {
  const shape = { width: 2, height: 2, neighbourhood: 'hex', holes: [{ row: 0, column: 1 }] };
  const svg = drawn(field({ ...shape, firstClick: 'safe' }));
  expect(cellsIn(svg).match(/M[\d. ]+/g)).toEqual(['M18 21', 'M36 52.5', 'M72 52.5']);
  expect(svg).not.toContain('dasharray');
  expect(drawn(viewFor(setups.torus))).toContain('dasharray');
});

test('a solution looks like the board uncovered', () => {
  const faces = [
    [
      { kind: 'mine', count: 1 },
      { kind: 'clue', count: 1 },
      { kind: 'clue', count: 0 },
    ],
  ];
  expect(drawn(field({ width: 3, height: 1 }), { solution: [[1, 0, 0]] })).toBe(
    drawn({ kind: 'minefield', faces, counts: null }),
  );
  const hullCells = (svg) => count(/d="([^"]*)"[^>]*width="24"/.exec(svg)?.[1] ?? '', 'h');
  const { config } = setups.islands;
  const fleet = orThrow(placeFleet(config, 'picture'));
  expect(hullCells(drawn(viewFor(setups.islands)))).toBe(0);
  expect(hullCells(drawn(viewFor(setups.islands), { solution: fleet }))).toBe(
    fleet.flatMap(({ cells }) => cells).length,
  );
  const deal = orThrow(solitaire.generate(setups.solitaire.config, 'picture'));
  expect(hullCells(drawn(deal.puzzle, { solution: deal.fleet }))).toBe(20);
});

test('odds are written on the cells in doubt, and an estimate says that it is one', () => {
  const odds = orThrow(oddsFor(small));
  expect(count(drawn(small, { odds }), 'scale(')).toBe(6);
  expect(drawn(small, { odds })).not.toContain('estimated');
  expect(drawn(small, { odds: { ...odds, exact: false } })).toContain('estimated');
});

test('words stay text, whole, and a colour left undefined keeps its default', () => {
  const svg = drawn(small, { title: '<b>&\x1b\uFFFF', caption: `${'x'.repeat(200)} end` });
  expect(svg).toContain('>&#60;b&#62;&#38;\uFFFD\uFFFD</text>');
  const lines = [...svg.matchAll(/>([^<]*)<\/text>/g)].slice(1).map(([, line]) => line);
  expect(lines.length).toBeGreaterThan(3);
  expect(lines.join('')).toBe(`${'x'.repeat(200)} end`);
  expect(drawn(small, { colours: { ink: undefined } })).toBe(drawn(small));
  expect(drawn(small, { colours: { land: 'rgb(1, 2, 3)' } })).toContain('fill="rgb(1, 2, 3)"');
});

test.each([
  [{ colours: { ink: 'red" onload="x' } }, /colours\.ink must be a colour/],
  [{ colours: { clues: ['url(#a)'] } }, /colours\.clues\[0\]/],
  [{ colors: {} }, /no setting "colors"/],
  [{ highlights: [{ row: 2, column: 0 }] }, /highlights\[0\]\.row .* from 0 to 1/],
  [{ odds: { cells: [[0, 0, 0]] } }, /odds\.cells must be a list of 2/],
  [{ solution: true }, /solution must be a list of 2/],
  [{ player: 2 }, /player/],
  [{ caption: 'x'.repeat(5000) }, /caption must have at most/],
])('%j is refused by name', (options, message) => {
  expect(toSvg(small, options).left.message).toMatch(message);
});

test('a board past the limit is refused, and so is a state', () => {
  expect(toSvg(field({ width: 201, height: 200 })).left.code).toBe('too-large');
  expect(toSvg(orThrow(minesweeper.create(small.config, 's'))).left.message).toMatch(/view/);
});
