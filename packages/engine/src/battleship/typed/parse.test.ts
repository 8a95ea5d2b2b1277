import { expect, test } from 'vitest';
import { orThrow } from '../../core/result';
import { probabilities } from '../solver/probabilities';
import { solutionToText } from './format';
import { isTypedPuzzle, parsePuzzle } from './parse';

const plain = '< . . . 2\n. . . . 0\n. ~ . . 2\n2 1 0 1';
const position = orThrow(parsePuzzle(plain));

test('a typed puzzle has its counts, its clues and the customary fleet', () => {
  expect(position).toMatchObject({
    rowCounts: [2, 0, 2],
    columnCounts: [2, 1, 0, 1],
    clues: [
      { row: 0, column: 0, piece: 'left' },
      { row: 2, column: 1, piece: 'water' },
    ],
  });
  expect(position.ships.map(({ cells }) => cells.length)).toEqual([2, 1, 1]);
});

test.each([
  '  2 1 0 1\n2 < . . .\n0 . . . .\n2 . ~ . .',
  '\uFEFF 2101\r\n2<...\r\n0....\r\n\r\n2.~..\r\n',
  'Puzzle 12\nl--- 2\n---- 0\n-w-- 2\n2101\nShips: 1x2, 2x1',
  'fleet <> O O\n+----+\n|<...| 2\n|....| 0\n|.~..| 2\n+----+\n 2101',
  '  A B C D\n1 < . . . 2\n2 . . . . 0\n3 . ~ . . 2\n  2 1 0 1',
  '1 2 3 4\n◀ · · · 2\n· · · · 0\n· ≈ · · 2\n2 1 0 1',
  ',2,1,0,1\n2,<,,,\n0,,,,\n2,,~,,',
  '<\t\t\t\t2\n\t\t\t\t0\n\t~\t\t\t2\n2\t1\t0\t1\t',
  '| | 2 | 1 | 0 | 1 |\n|---|---|---|---|---|\n| 2 | < | | | |\n| 0 | | | | |\n| 2 | | ~ | | |',
])('it reads the same however it is laid out (%#)', (text) => {
  expect(isTypedPuzzle(text)).toBe(true);
  expect(orThrow(parsePuzzle(text))).toEqual(position);
});

test('a count may be hidden', () => {
  expect(orThrow(parsePuzzle('fleet: 2 1 1\n<... ?\n....\n.~.. 2\n21?1'))).toMatchObject({
    rowCounts: [-1, -1, 2],
    columnCounts: [2, 1, -1, 1],
  });
});

test('the solution is printed in a form that reads back', () => {
  const text = solutionToText(position, orThrow(probabilities(position)));
  expect(text).toBe('  A B C D\n1 < > ~ ~ 2\n2 ~ ~ ~ ~ 0\n3 O ~ ~ O 2\n  2 1 0 1');
  expect(orThrow(probabilities(orThrow(parsePuzzle(text)))).solutions).toBe(1n);
});

test.each([
  [plain.replace('< . ', '< '), 'Line 1 has 3 cells'],
  [plain.replace('. . . . 0', '. . . . none'), 'Line 2 has 8 cells'],
  [plain.replace('~', 'x'), 'Line 3 has "x"'],
  [plain.replace('. 0', '. 1'), 'add up to 5, but the column counts to 4'],
  ['. . . . 2\n. . . . 0\n. . . . 1\n1 1 0 1', 'no customary fleet'],
  [`${plain}\nfleet: 2 one`, '"one" is no ship'],
  [`${plain}\nfleet: 999999999x1`, 'at most 32 ships'],
])('a mistake is named (%#)', (text, cause) => {
  expect(isTypedPuzzle(text)).toBe(true);
  expect(parsePuzzle(text)).toMatchObject({ left: { message: expect.stringContaining(cause) } });
});

test.each([
  '4x2x1\n1221\n????',
  '0001\n???1\n???1',
  '  1 2 3\n1 . . .\n2 . . .',
  '1 2 2 1\n. . . 1\n. . . 1',
])('a Minesweeper board is not taken for one (%#)', (text) =>
  expect(isTypedPuzzle(text)).toBe(false),
);
