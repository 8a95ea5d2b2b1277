import { failed } from '@gridops/engine';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { positionsIn } from './positions';

const positions = [
  { id: 1, mines: 1, rows: ['1?'], known: [{ row: 0, column: 1, mines: 1 }] },
  { id: 2, mines: 2, rows: ['2?', '??'] },
];
const oneALine = positions.map((position) => JSON.stringify(position));

it.each([
  ['one a line', oneALine.join('\n')],
  ['indented, with blank lines and CRLF', `\r\n  ${oneALine.join('\r\n\r\n  ')}\r\n`],
  ['a list', JSON.stringify(positions, null, 2)],
  ['pretty-printed in turn', positions.map((each) => JSON.stringify(each, null, '\t')).join('\n')],
])('reads positions that are %s', (_, text) => {
  const found = [...positionsIn(text)].map(({ id, read }) => [id, read.right.position.mines]);
  expect(found).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

it('has something to say of any text, and never throws', () => {
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string({ unit: 'binary' })), (text) => {
      const entries = [...positionsIn(text)];
      expect(entries.length).toBeGreaterThan(0);
      expect(entries.every(({ read }) => failed(read))).toBe(true);
    }),
  );
});
