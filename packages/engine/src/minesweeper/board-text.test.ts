import { expect, test } from 'vitest';
import { create, duel, layoutToText, orThrow, presets, solo, toText, view } from '.';
import { at, errorOf, stepAll } from '../../test/play';
import { liveEnds } from './defusal';

const layout = [
  [0, 0, 0, 1],
  [0, 0, 0, 0],
  [0, 0, 1, 1],
];
const click = (type, row, column) => ({ type, cell: at(row, column), at: 0 });
const lines = (text) => text.split('\n');

test('a game is written through a flag, a defusal and a loss', () => {
  const ready = orThrow(create({ width: 4, height: 3, mines: 3, kits: 1, layout }, 'text'));
  const clicks = [click('reveal', 0, 0), click('flag', 1, 3), click('reveal', 0, 3)];
  const struck = stepAll(solo, ready, clicks);
  expect(lines(toText(struck.view)).slice(0, 4)).toEqual([
    '  A B C D',
    '1 . . 1 !',
    '2 . 1 3 F',
    '3 . 1 # #',
  ]);

  const cuts = liveEnds(struck.view.defusal.puzzle).map((wire) => ({ type: 'cut', wire, at: 0 }));
  const lost = stepAll(solo, struck.state, [...cuts, click('reveal', 2, 2)]).view;
  expect(lines(toText(lost))).toEqual(['  A B C D', '1 . . 1 D', '2 . 1 3 X', '3 . 1 @ *']);
  expect(lines(toText(lost, { style: 'emoji' }))).toEqual(['⬜⬜1️⃣🔧', '⬜1️⃣3️⃣❌', '⬜1️⃣💥💣']);
  expect(lines(toText(lost, { style: 'spoilers' }))[2]).toBe('||⬜||||1️⃣||||💥||||💣||');
});

test('the marked start is shown, and columns past Z stay under their names', () => {
  const ready = view(orThrow(create({ ...presets.expert, noGuess: true }, 'text')));
  const text = lines(toText(ready));
  expect(text[0]).toMatch(/^ {4}A {2}B.* Z AA AB AC AD$/);
  expect(new Set(text.map(({ length }) => length)).size).toBe(1);
  expect(text[ready.start.row + 1].indexOf('S')).toBe(4 + 3 * ready.start.column);
});

test("a duel is written from the viewer's side, and the other side is covered", () => {
  const seen = duel.view(orThrow(duel.create({ board: presets.beginner }, 'text')), 1);
  expect(toText(seen, { style: 'emoji' })).toContain('⬜');
  expect(toText(seen, { style: 'emoji', player: 0 })).toMatch(/^[🟦\n]+$/u);
});

test('spoilers hide all of a layout but its opening', () => {
  expect(lines(orThrow(layoutToText(layout, { style: 'spoilers', start: at(0, 0) })))).toEqual([
    '⬜⬜1️⃣||💣||',
    '⬜1️⃣3️⃣||3️⃣||',
    '⬜1️⃣||💣||||💣||',
  ]);
  expect(orThrow(layoutToText([[0, 1]], { style: 'spoilers' }))).toBe('||1️⃣||||💣||');
});

test('stacks and long clues widen every cell, so that no spoiler stands out', () => {
  const stacked = [[6, 0, 6, 0, 1]];
  expect(lines(orThrow(layoutToText(stacked)))[1]).toBe('1 *6 12 *6  7  *');
  expect(orThrow(layoutToText(stacked, { style: 'spoilers' }))).toBe(
    '||💣6️⃣|| ||1️⃣2️⃣|| ||💣6️⃣|| ||▫️7️⃣|| ||▫️💣||',
  );
});

test('a bad layout, style or start is an error', () => {
  expect(errorOf(layoutToText([[0], []])).code).toBe('invalid-layout');
  expect(errorOf(layoutToText(layout, null)).code).toBe('invalid-config');
  expect(errorOf(layoutToText(layout, { style: 'fancy' })).field).toBe('style');
  expect(errorOf(layoutToText(layout, { start: at(9, 9) })).code).toBe('off-board');
  expect(errorOf(layoutToText(layout, { start: at(0, 3) })).message).toBe(
    'The start, D1, holds a bomb.',
  );
});
