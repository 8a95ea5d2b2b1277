import fc from 'fast-check';
import { expect, test } from 'vitest';
import { battleship, minesweeper, orThrow, replay, setups, startMatch, viewOf } from '..';
import { readAny, readLayout, readPosition, readReplay } from '.';
import { encoders, won } from './test/encoders';

const sonar = orThrow(startMatch(setups.sonar, 's'));
const ships = battleship.toPosition(viewOf(sonar));
const boardFile = '# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 3\nmines: 1\n[real]\n01*\n';

const samples = [
  ['position', 'a pasted position', 'Stuck, 3 mines:\n```\n. 1 x x\n. 2 * x\n. 2 x x\n```'],
  ['position', 'a table', 'Mines: 1\n| |A|B|\n|--|--|--|\n|1|1|#|\n|2|1|#|'],
  ['position', 'a position that a layout fits', '2x2x1\n1x\n11'],
  ['position', 'ones among dots', '2x2x1\n1.\n..'],
  ['position', 'JSON', '{"mines":1,"rows":["1?"]}'],
  ['position', 'a Battleship position', JSON.stringify(ships)],
  ['position', 'a typed puzzle', 'Fleet: 2, 1\n. . . 2\n. . . 0\n. . . 1\n2 1 0'],
  ['position', '.board with a view', `${boardFile}[view]\n01U\n`],
  ['layout', '.board without one', boardFile],
  ['layout', 'ones and zeros', '010\n000'],
  ['layout', 'a solved board', '.1*\n.11'],
  ['layout', 'a Tatham ID', '4x3:0,0,u201'],
  ['layout', 'a PTT string', 'b=43&m=408'],
  ['layout', 'MBF', Uint8Array.of(4, 3, 0, 2, 2, 0, 3, 2)],
  ['record', 'a record', JSON.stringify(sonar.record)],
  ...encoders.map(([format, version, encode]) => ['replay', `${format} ${version}`, encode(won)]),
];

test.each(samples)('finds a %s in %s', (kind, _, content) => {
  const { buffer } = Uint8Array.from(Buffer.from(content));
  expect([content, buffer].map((input) => orThrow(readAny(input)).kind)).toEqual([kind, kind]);
});

test('tells the games apart, and asks for a count that is missing', () => {
  expect(orThrow(readAny(JSON.stringify(ships))).game).toBe('battleship');
  expect(readAny('1?').left.field).toBe('mines');
  expect(orThrow(readAny('1?', { mines: 1 }))).toMatchObject({
    game: 'minesweeper',
    position: { mines: 1 },
  });
});

test('refuses a record with a bad byte or no end, but not one whose seed has U+FFFD', () => {
  const withSeed = (seed) => JSON.stringify({ ...sonar.record, seed });
  expect(orThrow(readAny(Buffer.from(withSeed('\uFFFD')))).record.seed).toBe('\uFFFD');
  for (const damaged of [Buffer.from(withSeed('é'), 'latin1'), withSeed('s').slice(0, -1)])
    expect(readAny(damaged).left.code).toBe('invalid-record');
});

test('does not blame a picture for its bombs', () => {
  expect(readAny(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')).left.message).toMatch(
    /^This file is not text/,
  );
});

const edit = fc.record({
  at: fc.noBias(fc.nat(9999)),
  removed: fc.constantFrom(0, 1, 1, 1, 5, 9999),
  added: fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0, ...Buffer.from('\n 19,|.*'))), {
    maxLength: 2,
  }),
});

function isUsable({ record, config, position, game }) {
  if (record) return replay(record).right;
  if (config) return minesweeper.create(config, 's').right;
  return (game === 'battleship' ? battleship : minesweeper).parsePosition(JSON.stringify(position))
    .right;
}

test.each(samples)(
  'damage to a %s in %s gives a usable value or a plain error',
  (kind, _, content) => {
    const own = { position: readPosition, layout: readLayout, replay: readReplay }[kind] ?? readAny;
    const reached = new Set();
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
        const bytes = [...Buffer.from(content)];
        for (const { at, removed, added } of edits)
          bytes.splice(at % (bytes.length + 1), removed, ...added);
        for (const { left, right } of [readAny, own].map((read) => read(Uint8Array.from(bytes)))) {
          reached.add(left ? 'refused' : 'read');
          if (left) expect(left.message).toMatch(/^(?!.*(undefined|NaN))\P{Cc}{1,300}$/u);
          else expect(isUsable(right)).toBeTruthy();
        }
      }),
      { numRuns: 150 },
    );
    expect(reached).toEqual(new Set(['refused', 'read']));
  },
);
