import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkParser, damagedJsonText, damagedText } from '../../../test/damage';
import { orThrow } from '../../core/result';
import { formatPosition, parsePosition } from './position-text';
import { dealtPositions } from './test/boards';

const sample = {
  mines: 3,
  rows: [
    [0, 1, null, null],
    [0, 2, null, null],
    [0, 2, null, null],
  ],
};

describe('parsePosition', () => {
  test.each([
    ['rows as text', '{ "id": 7, "mines": 3, "rows": ["01??", "02??", "02??"] }'],
    ['rows as lists', JSON.stringify(sample)],
    [
      'defaults spelled out',
      `\uFEFF${JSON.stringify({ ...sample, maxPerCell: 1, known: [] })}\r\n`,
    ],
    ['.mine text', '4x3x3\n01HH\n02F?\n02HH\n'],
    ['untidy .mine text', '\uFEFF\r\n 4 X 3 X 3 \r\n\r\n0 1 h h\r\n\t02f?\r\n02HH  \r\n\r\n'],
    ['.mine text with bare returns', '4x3x3\r01HH\r02HH\r02HH'],
  ])('reads %s', (_, text) => {
    expect(orThrow(parsePosition(text))).toEqual(sample);
  });

  const known = (...cells: object[]) => JSON.stringify({ mines: 2, rows: ['1??'], known: cells });
  test.each([
    ['', 'empty'],
    ['{ "mines": 3, "rows": ["01', 'cut off'],
    ['{ "rows": ["?"] }', 'lacks mines'],
    ['{ "mines": -1, "rows": ["?"] }', 'mines must be a whole number'],
    ['{ "mines": 1, "rows": [] }', 'no rows'],
    ['{ "mines": 1, "rows": [""] }', 'Row 1 is empty'],
    ['{ "mines": 1, "rows": ["?", 4] }', 'Row 2 must be text or a list'],
    ['{ "mines": 1, "rows": ["??", "?"] }', 'Row 2 has 1 cell, but row 1 has 2'],
    [
      '{ "mines": 1, "rows": ["?x"] }',
      'B1 must be a clue from 0 to 8, or covered (null in a list, "?" in text), not "x"',
    ],
    ['{ "mines": 1, "rows": [[null, 1.5]] }', 'not 1.5'],
    ['{ "mines": 1, "maxPerCell": 2, "rows": [[null, 17]] }', 'from 0 to 16'],
    [known({ row: 1, column: 0, mines: 1 }), 'A2 is off the board'],
    [known({ row: 0, column: 0, mines: 1 }), 'A1 also shows a clue'],
    [known({ row: 0, column: 1, mines: 2 }), 'holds at most 1'],
    [known({ row: 0, column: 1, mines: 1 }, { row: 0, column: 1, mines: 1 }), 'listed twice'],
    ['01HH\n02HH', 'WIDTHxHEIGHTxMINES'],
    ['2x2x1\n1H', '1 of its 2 rows'],
    ['2x1x1\n1H\nHH', 'more than its 1 row'],
    ['2x1x1\n1HH', 'Row 1 should have 2 cells'],
    ['2x1x1\n1*', 'B1 must be a clue'],
  ])('refuses %j', (text, cause) => {
    expect(parsePosition(text)).toMatchObject({
      left: { code: 'invalid-position', message: expect.stringContaining(cause) },
    });
  });

  test.each([
    '1001x1x1\nH',
    JSON.stringify({ mines: 1, rows: ['?'.repeat(1001)] }),
    JSON.stringify({ mines: 1, rows: Array(1001).fill('?') }),
    JSON.stringify({ mines: 1, maxPerCell: 7, rows: ['?'] }),
  ])('refuses what is past a limit (%#)', (text) => {
    expect(parsePosition(text)).toMatchObject({ left: { code: 'too-large' } });
  });

  test.each([
    [
      'JSON',
      dealtPositions(6, 6, 3).map(({ position }) => JSON.stringify(position)),
      (text) => damagedJsonText(JSON.parse(text)),
    ],
    [
      '.mine text',
      dealtPositions(6, 6, 1).map(({ position: { mines, rows } }) =>
        orThrow(formatPosition({ mines, rows })),
      ),
      damagedText,
    ],
  ])('answers %s, sound or damaged, with a position or an error', (_, valid, damage) => {
    checkParser({
      parse: parsePosition,
      valid,
      damage,
      junk: fc.oneof(fc.string({ unit: 'binary' }), fc.json()),
      check: (position) =>
        expect(orThrow(parsePosition(JSON.stringify(position)))).toEqual(position),
    });
  });
});

describe('formatPosition', () => {
  test('writes .mine text', () => {
    expect(orThrow(formatPosition(sample))).toBe('4x3x3\n01HH\n02HH\n02HH\n');
  });

  test('writes what parsePosition reads', () => {
    fc.assert(
      fc.property(dealtPositions(12, 12, 1), ({ position: { mines, rows } }) => {
        expect(orThrow(parsePosition(orThrow(formatPosition({ mines, rows }))))).toEqual({
          mines,
          rows,
        });
      }),
    );
  });

  test.each([
    [{ maxPerCell: 2 }, 'several bombs a cell'],
    [{ known: [{ row: 0, column: 2, mines: 1 }] }, 'defused cells'],
  ])('refuses what the format cannot hold', (extra, cause) => {
    expect(formatPosition({ ...sample, ...extra })).toMatchObject({
      left: { message: expect.stringContaining(cause) },
    });
  });
});
