import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minesweeper, orThrow } from '../..';
import { readAny, readPosition } from '..';

const lines = (rows, write) => rows.map(write).join('\n');
const wide = (cells) => cells.map((cell) => String(cell).padStart(3)).join('');
const letters = ([row]) => row.map((_, at) => String.fromCharCode(65 + at));
const ruling = ([row], ends) => ends[0] + row.map(() => '───').join(ends[1]) + ends[2];

// Each style has pairs of marks, for a covered cell and a zero. A closed one shows where it ends.
const written = ['?0', '#.', 'X.', 'EB', '-0'];
const withBlanks = [...written, '# ', ' 0'];
const coded = ['-1', '-2', '10', 'None'].map((code) => [code, '0']);
const styles = [
  { marks: written, write: (rows) => lines(rows, (row) => row.join('')) },
  { marks: [...written, ...coded], write: (rows) => lines(rows, (row) => row.join(' ')) },
  { marks: withBlanks, write: (rows) => lines(rows, (row) => row.join('\t').replace(/ /g, '')) },
  { marks: withBlanks, write: (rows) => lines(rows, (row) => `[${row.join('][')}]`) },
  {
    marks: withBlanks,
    write: (rows) =>
      `   ${wide(letters(rows))}\n${lines(rows, (row, at) => wide([at + 1, ...row]))}`,
  },
  {
    marks: withBlanks,
    write: (rows) =>
      `|${letters(rows).join('|')}|\n|${'-|'.repeat(rows[0].length)}\n${lines(rows, (row) => `|${row.join('|')}|`)}`,
  },
  {
    marks: withBlanks,
    write: (rows) =>
      `${ruling(rows, '┌┬┐')}\n${lines(rows, (row) => `│ ${row.join(' │ ')} │`)}\n${ruling(rows, '└┴┘')}`,
  },
  {
    marks: coded,
    isClosed: true,
    write: (rows) => `array([${rows.map((row) => `[${row.join(', ')}]`).join(',\n       ')}])`,
  },
  {
    marks: coded,
    isClosed: true,
    write: (rows) => `A = [${rows.map((row) => row.join(' ')).join('; ')}];`,
  },
  { marks: withBlanks, isClosed: true, write: (rows) => JSON.stringify(rows) },
];

const printed = fc
  .tuple(
    fc.integer({ min: 6, max: 12 }),
    fc.integer({ min: 6, max: 11 }),
    fc.nat(),
    fc.nat(),
    fc.constantFrom(...styles),
  )
  .map(([width, height, seed, pick, style]) => {
    const ready = orThrow(minesweeper.create({ width, height, mines: width + height }, `${seed}`));
    const start = { type: 'reveal', cell: { row: seed % height, column: pick % width }, at: 0 };
    const position = minesweeper.toPosition(
      minesweeper.view(orThrow(minesweeper.step(ready, start)).state),
    );
    const [covered, zero] = style.marks[pick % style.marks.length];
    const cells = position.rows.map((row) =>
      row.map((clue) => (clue === 0 ? zero : String(clue ?? covered))),
    );
    return { ...position, ...style, cells, text: style.write(cells) };
  });

const around = fc.constantFrom(
  '',
  'Any ideas?',
  'Hmm',
  '```',
  '---',
  '=====',
  '???',
  'Move 12',
  '? ? ?',
  '0 1',
  '[',
  'Row: 1 # #',
  ',,,',
);

test('whatever is put around a board, it is read whole or refused', () => {
  const outcomes = { read: 0, refused: 0 };
  const gap = fc.constantFrom('\n', '\n\n');
  fc.assert(
    fc.property(
      printed,
      around,
      gap,
      around,
      fc.constantFrom('', '> '),
      ({ text, rows, mines }, above, gap, below, quote) => {
        expect(readPosition(text, { mines }).right?.position.rows ?? rows).toEqual(rows);
        const { right } = readPosition([above, text, below].join(gap).replace(/^/gm, quote), {
          mines,
        });
        outcomes[right ? 'read' : 'refused']++;
        if (right) expect(right.position.rows).toEqual(rows);
      },
    ),
    { numRuns: 400 },
  );
  expect(outcomes.read).toBeGreaterThan(120);
  expect(outcomes.refused).toBeGreaterThan(40);
});

test('a text that is cut off is refused, unless what is left is a whole board', () => {
  const outcomes = { read: 0, refused: 0 };
  fc.assert(
    fc.property(
      printed,
      fc.noBias(fc.nat()),
      fc.boolean(),
      ({ text, rows, mines, isClosed }, at, keepsTop) => {
        const length = Math.ceil(text.length / 2) + (at % (text.length >> 1));
        const rest = keepsTop ? text.slice(0, length) : text.slice(-length);
        const found = readPosition(rest, { mines: isClosed ? mines : 1 }).right?.position.rows;
        outcomes[found ? 'read' : 'refused']++;
        // What is left of -1 or 10 is a clue.
        const splitsMark = /-1|-2|10/.test(
          text.slice(keepsTop ? length - 1 : -length - 1).slice(0, 2),
        );
        if (!found || (splitsMark && !isClosed)) return;
        // A line that still has something of a cell in it is never dropped.
        const left = rest.split('\n').filter((line) => /[\d?#.]/.test(line)).length;
        const height = isClosed ? rows.length : Math.max(left, found.length);
        expect(found).toEqual(keepsTop ? rows.slice(0, height) : rows.slice(-height));
      },
    ),
    { numRuns: 400 },
  );
  expect(outcomes.read).toBeGreaterThan(5);
  expect(outcomes.refused).toBeGreaterThan(200);
});

test.each([
  ['pandas', '   0  1  2  3  4\n0  0  0  1 -1 -1\n1  0  0  1 -1 -1\n\n[2 rows x 5 columns]'],
  [
    'R',
    '     [,1] [,2] [,3] [,4] [,5]\n[1,]    0    0    1   NA   NA\n[2,]    0    0    1   NA   NA',
  ],
  ['Julia', '2×5 Matrix{Int64}:\n 0  0  1  -1  -1\n 0  0  1  -1  -1'],
  ['Java', 'int[][] b = {\n  {0, 0, 1, 9, 9},\n  {0, 0, 1, 9, 9}\n};'],
  ['Rust', 'vec![vec![0, 0, 1, -2, -2], vec![0, 0, 1, -2, -2]]'],
  ['labels below and to the right', '/ / 1 # #  B\n/ / 1 # #  A\n1 2 3 4 5'],
  ["a spreadsheet's empty rows", ',,,,\n0,0,1,?,?\n,,,,\n0,0,1,?,?'],
  ['a heading of figures', '5 2 1\n0 0 1 ? ?\n0 0 1 ? ?'],
])('reads %s', (_, text) => {
  const row = [0, 0, 1, null, null];
  expect(orThrow(readPosition(text, { mines: 1 })).position.rows).toEqual([row, row]);
});

test.each([
  ['# - -\n- 2 -\n1 - #', /"-".*beside "#"/],
  ['3 # # 1\n4 # # 1\n5 # # 1', /Line 1: This seems to be a label/],
  ['b = [\n[0, 1, -1],\n[0, 1, -1],', /Line 1: This list is not whole/],
  ['+---+\n|01?|\n|01?|', /Line 1: This frame is not closed/],
  ['Infinity,1,?,?\n0,2,?,?\n0,2,?,?', /Line 1: .* may be a row/],
  ['0,#DIV/0!,?,?\n0,2,?,?\n0,2,?,?', /Line 1: .* may be a row/],
  ['Here: . . . 1 -\n1 1 1 1 -\n- - - - -', /Line 1: .* may be a row/],
  ['. X O .\n. X . O', /Battleship grid/],
  ['2 1 0 1\n< . . .\n. . . .\n. ~ . .', /solitaire puzzle/],
  ['Try: . . . . 0\n< . . . 2\n. . . . 0\n. ~ . . 2\n2 1 0 1', /solitaire puzzle/],
])('refuses %j as what it is', (text, cause) => {
  for (const read of [readAny, readPosition])
    expect(read(text, { mines: 1 }).left?.message).toMatch(cause);
});
