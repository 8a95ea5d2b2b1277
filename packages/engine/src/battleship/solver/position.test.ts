import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkParser, damagedJson, damagedJsonText } from '../../../test/damage';
import { failed, orThrow } from '../../core/result';
import { parsePosition } from './position';
import { probabilities } from './probabilities';
import { suggest } from './suggest';
import { emptyBoard, fleetOf, smallPositions } from './test/positions';

const board = emptyBoard(4, 3, fleetOf(2, 1));
const miss = (row: unknown, column: unknown) => ({ row, column, hit: false });

describe('parsePosition', () => {
  it('reads back any position', () => {
    fc.assert(
      fc.property(smallPositions, (position) => {
        expect(orThrow(parsePosition(JSON.stringify(position)))).toEqual(position);
      }),
    );
  });

  it('ignores unknown keys, a byte-order mark and CRLF, and needs no turns', () => {
    const text = JSON.stringify({ id: 7, ...board, turns: undefined }, null, 2);
    expect(orThrow(parsePosition(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`))).toEqual(board);
  });

  it.each([
    [{ width: undefined }, 'invalid-position', 'lacks width'],
    [{ height: 2.5 }, 'invalid-position', 'height must be a whole number'],
    [{ width: 65 }, 'too-large', 'from 1 to 64'],
    [{ touching: 'yes' }, 'invalid-position', 'touching must be true or false'],
    [{ ships: [] }, 'invalid-position', 'no ships'],
    [{ ships: fleetOf(...new Array<number>(33).fill(1)) }, 'too-large', 'at most 32'],
    [{ ships: [...board.ships, board.ships[0]] }, 'invalid-position', 'two ships named "ship 0"'],
    [
      {
        ships: fleetOf([
          [0, 0],
          [1, 1],
        ]),
      },
      'invalid-position',
      'joined edge to edge',
    ],
    [{ deployed: 3 }, 'invalid-position', 'deploys 3 ships'],
    [{ weighting: 'fair' }, 'invalid-position', '"layouts" or "choices"'],
    [{ rowCounts: [1, 2] }, 'invalid-position', '3 rows, but 2 in rowCounts'],
    [{ columnCounts: [1] }, 'invalid-position', '4 columns, but 1 in columnCounts'],
    [{ turns: [{ shots: [miss(3, 0)] }] }, 'invalid-position', 'A4, which is off the 4×3 board'],
    [{ turns: [{ shots: [miss('1', 0)] }] }, 'invalid-position', 'turns[0].shots[0].row'],
    [{ turns: [{ shots: [miss(1, 1), miss(1, 1)] }] }, 'invalid-position', 'B2 a second time'],
    [{ turns: [{ shots: [], sunk: ['raft'] }] }, 'invalid-position', 'not one of the ships'],
    [{ turns: [{ shots: [], sunk: ['ship 1', 'ship 1'] }] }, 'invalid-position', 'a second time'],
  ])('names what is wrong with %j', (change, code, cause) => {
    expect(parsePosition(JSON.stringify({ ...board, ...change }))).toMatchObject({
      left: { code, message: expect.stringContaining(cause) },
    });
  });

  it('answers text, sound or damaged, with a position or an error', () => {
    checkParser({
      parse: parsePosition,
      valid: smallPositions.map((position) => JSON.stringify(position)),
      damage: (text) => damagedJsonText(JSON.parse(text)),
      junk: fc.json(),
      check: (position) =>
        expect(orThrow(parsePosition(JSON.stringify(position)))).toEqual(position),
    });
  });

  it('refuses arbitrary text, and a position that is cut off', () => {
    const whole = JSON.stringify(board);
    const cutOff = fc.nat(whole.length - 1).map((length) => whole.slice(0, length));
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), cutOff), (text) => {
        expect(parsePosition(text)).toMatchObject({ left: { code: 'invalid-position' } });
      }),
      { numRuns: 300 },
    );
  });
});

it('sound or damaged, a position gets an answer or an error from the solver', () => {
  checkParser({
    parse: (position) => {
      const odds = probabilities(position);
      expect(failed(suggest(position))).toBe(failed(odds));
      return odds;
    },
    valid: smallPositions.filter((position) => !failed(probabilities(position))),
    damage: (position) => damagedJson(position, fc.anything({ maxDepth: 1 })),
    junk: fc.anything(),
    check: ({ cells }) => expect(cells.flat().every(Number.isFinite)).toBe(true),
    numRuns: 300,
  });
});
