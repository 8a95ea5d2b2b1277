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

const answers = (text) =>
  [...positionsIn(text)].map(({ place, read }) => [place, failed(read) ? 'bad' : 'good']);

const [good] = oneALine;
const deep = '['.repeat(100_000) + ']'.repeat(100_000);

it.each([
  ['lacks its {', good.slice(1)],
  ['lacks its }', good.slice(0, -1)],
  ['is cut off in a string', good.slice(0, 30)],
  ['closes too early', good.replace('],', ']},')],
  ['is a remark', '# from Tuesday'],
  ['is a deep list', deep],
  ['has deep rows', `{"mines":1,"rows":${deep}}`],
])('a line that %s costs no other its answer, wherever it stands', (_, bad) => {
  for (const badLines of [[1], [2], [4], [1, 4]]) {
    const verdicts = [1, 2, 3, 4].map((line) => (badLines.includes(line) ? 'bad' : 'good'));
    const text = verdicts.map((verdict) => (verdict === 'bad' ? bad : good)).join('\r\n');
    expect(answers(text)).toEqual(verdicts.map((verdict, at) => [`line ${at + 1}`, verdict]));
  }
});

const pretty = JSON.stringify({ mines: 1, rows: ['1?'] }, null, 2);

it.each([
  ['a pretty-printed object', [pretty, pretty.slice(1).trim(), pretty].join('\n'), 'line 7'],
  ['.mine text', '2x1x1\n1H\n2x\n1H\n2x1x1\n1H', 'line 3'],
  ['a list, with deep nesting', `[${good}, ${deep}, ${good}]`, 'position 2'],
  ['a list, with bad JSON', `[${good}, { mines: 1 }, ${good}]`, 'position 2'],
])('a damaged entry in %s costs no other its answer', (_, text, place) => {
  const fine = [expect.any(String), 'good'];
  expect(answers(text)).toEqual([fine, [place, 'bad'], fine]);
});

it('does not answer a .mine position that has a row too many', () => {
  expect(answers('2x1x1\n1H\nHH')).toEqual([[undefined, 'bad']]);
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
