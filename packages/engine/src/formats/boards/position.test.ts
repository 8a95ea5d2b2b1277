import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { minesweeper, orThrow, toText } from '../..';
import { readAny, readPosition } from '..';
import { formatLimits } from '../input';

const rowsOf = ({ position }) =>
  position.rows.map((row) => row.map((clue) => clue ?? '?').join(''));
const read = (text, mines?) => orThrow(readPosition(text, { mines }));
const refusal = (text, mines?) => readPosition(text, { mines }).left?.message;

const plain = ['01??', '02??', '02??'];
const rows = '01HH\n02FH\n02HH';
const parted = (by, before = '', after = '') =>
  rows.replace(/.+/g, (row) => before + Array.from(row).join(by) + after);
const boardFile = (render, body) =>
  `# MINESWEEPER-BOARD v0.1\n# Render: ${render}\n\ncomment: 9 mines: too many\nrows: 3\ncolumns: 4\nmines: 3\n\n${body}\n`;

describe('a position with its count', () => {
  test.each([
    ['.mine', `4x3x3\n${rows}`],
    ['a spaced heading and a gap', `4 × 3 × 3\n\n${rows}`],
    ['a heading with a slash', `4x3/3\n${rows}`],
    ['a heading in words', `4x3, 3 mines\n${rows}`],
    ['rows first in the heading', `3x4x3\n${rows}`],
    ['three figures above', `4 3 3\n${parted(' ')}`],
    ['a count above', `3\n${rows}`],
    ['a count above, apart', `3\n\n${parted(' ')}`],
    ['a count above a spreadsheet', `3,,,\n${parted(',')}`],
    ['a named count below', `${rows}\nMines: 3`],
    ['a count in bold', `**Mines:** 3\n${rows}`],
    ['a total and a counter', `3 mines total, 2 mines left\n${rows}`],
    ['a count after its emoji', `3 💣\n${rows}`],
    ['a count in a spreadsheet', `Mines,3,,\n${parted(',')}`],
    ['a short named count', `💣 3\n${rows}`],
    ['a count in a sentence', `Stuck on this, with 3 bombs in all:\n${rows}\nHelp?`],
    ['a counter, less a flag', `2 mines left\n${rows}`],
    ['a heading and a stray count', `4x3x3\n${rows}\n\nAre there 2 mines in column C?`],
    ['a fence among prose', `Hi!\n\n\`\`\`text\n4x3x3\n${rows}\n\`\`\`\n\n???`],
    ['a fence of tildes', `~~~\n4x3x3\n${rows}\n~~~`],
    ['a fence that hugs it', `\`\`\`4x3x3\n${rows}\`\`\``],
    ['a quotation', `4x3x3\n${rows}`.replace(/^/gm, '> ')],
    ['gaps between rows', `4x3x3\n01HH\n\n02FH\n02HH`],
    ['JSON in a fence', `\`\`\`json\n${JSON.stringify({ mines: 3, rows: plain })}\n\`\`\``],
    ['.board', boardFile('ascii', '[real]\n01*1\n02*2\n02*2\n\n[view]\n01U?\n02FU\n02UU')],
    ['.board, lost', boardFile('ascii', '[view]\n01X#\n02@U\n02UU')],
    ['.board in emoji', boardFile('emoji', '[view]\n0️⃣1️⃣⬜❓\n0️⃣2️⃣🚩❌\n0️⃣2️⃣💥⬜')],
  ])('%s', (_, text) => {
    for (const input of [text, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')]) {
      const found = read(input);
      expect(orThrow(readAny(input))).toMatchObject(found);
      expect([found.position.mines, rowsOf(found)]).toEqual([3, plain]);
    }
  });
});

describe('a position without its count', () => {
  test.each([
    ['tabs', parted('\t')],
    ['commas, and one at the end', parted(', ', '', ',')],
    ['semicolons and quotes', parted('";"', '"', '"')],
    ['indentation', parted('', '  ')],
    ['indentation by a tab', parted(' ', '\t')],
    ['a code block with dots', '    .1##\n    .2F#\n    .2##'],
    ['blank lines between all rows', rows.replaceAll('\n', '\n\n')],
    ['a word and a rule that touch it', `Hmm\n-------\n${rows}\nOh`],
    ['a letter around it', `Hello,\nI am stuck.\n${rows}\nThanks!\n- Bob\n:)`],
    ['a remark beside a row', `${rows}  <- this row`],
    ['spaces for line breaks', rows.replaceAll('\n', ' ')],
    ['decimals', parted(',').replace(/\d/g, '$&.0')],
    ['groups of cells', '01 HH\n02 FH\n02 HH'],
    ['boxes', parted('][', '[', ']')],
    ['a list of lists', '[[0, 1, -1, -1], [0, 2, -1, -1], [0, 2, -1, -1]]'],
    ['a list of strings', '[\n  "01??",\n  "02??",\n  "02??"\n]'],
    ['a frame', `+----+\n${parted('', '|', '|')}\n+----+`],
    [
      'a drawn table',
      `┌─┬─┬─┬─┐\n${parted('│', '│', '│').replaceAll('\n', '\n├─┼─┼─┼─┤\n')}\n└─┴─┴─┴─┘`,
    ],
    ['Markdown', '| |A|B|C|D|\n|--|--|--|--|--|\n|1| |1|?|?|\n|2| |2|F|?|\n|3| |2|?|?|'],
    ['numbered lines', '  0 1 2 3\n0 0 1 # #\n1 0 2 # #\n2 0 2 # #'],
    ['numbered rows, set off', '1| 0 1 # #\n2| 0 2 # #\n3| 0 2 # #'],
    ['lettered columns', `ABCD\n${rows}`],
    ['dots for covered cells', '01..\n02F.\n02..'],
    ['dots and dashes', '.1--\n.2--\n.2--'],
    ['underscores for zeros', '_1??\n_2??\n_2??'],
    ['spaces for zeros', ' 1##\n 2##\n 2##'],
    ['spaces for zeros, spaced', '  1 # #\n  2 # #\n  2 # #'],
    ['empty fields for zeros', '\t1\t?\t?\n\t2\t?\t?\n\t2\t?\t?'],
    ['empty fields for covered cells', '0,1,,\n0,2,F,\n0,2,,'],
    ['blocks', '·1■■\n·2⚑■\n·2■■'],
    ['two kinds of square', '⬜1️⃣🟦🟦\n⬜2️⃣🚩🟦\n⬜2️⃣🟦🟦'],
    ['wide characters', '０１？？\n０２？？\n０２？？'],
    [
      'names of emoji',
      plain
        .join('\n')
        .replace(/./g, (mark) => `:${['zero', 'one', 'two'][mark] ?? 'white_large_square'}:`),
    ],
    ['colours', rows.replace(/\d/g, '\x1b[32m$&\x1b[0m')],
  ])('%s', (_, text) => {
    expect(rowsOf(read(text, 3))).toEqual(plain);
    expect(orThrow(readAny(text, { mines: 3 }))).toMatchObject(read(text, 3));
    expect(readPosition(text).left.message).toMatch(/how many bombs|could be an open zero/);
  });
});

test.each([
  [['1?1', '111', '000'], '1?1\n111\n000'],
  [['1?1', '111'], '1x1\n111'],
  [['11', '?1'], '11\n?1'],
  [['0123', '01??', '0???'], '0 1 2 3\n0 1 ? ?\n0 ? ? ?'],
  [['1??', '2??', '3??'], '1 ? ?\n2 ? ?\n3 ? ?'],
  [['?100', '1100', '0011', '001?'], '#1\n11\n  11\n  1#'],
  [['?10', '110', '000', '011', '01?'], '#1 \n11 \n   \n 11\n 1#'],
  [['000', '011', '01?'], '+---+\n|   |\n| 11|\n| 1#|\n+---+'],
  [['???', '?1?', '???'], '---\n-1-\n---'],
  [['1?1', '111'], '1💣1\n111'],
])('%j is not mistaken for a heading, labels or a rule', (expected, text) => {
  expect(rowsOf(read(text, 1))).toEqual(expected);
});

test('says what it decided, and where the flags were', () => {
  expect(read('I have 2 mines left:\n.1xx\n.2*x\n.2xx')).toMatchObject({
    flags: [{ row: 1, column: 2 }],
    notes: [
      'From the rest of the board, "." is read as an open zero.',
      'The number of bombs is taken from "2 mines left".',
      'With 2 left and 1 flagged, there are 3 in all.',
    ],
  });
});

test.each([
  ['.1F\n.11\n...', 1, '"." could be an open zero or a covered cell'],
  ['.1#\n.##', 1, '"." could be'],
  ['01??\n02??\n02?Z', 3, 'D3 must be a clue'],
  ['Board: 01??\n02??\n02??', 3, '"Board: 01??" touches the board'],
  ['01??\n02?? this one\n02??', 3, 'touches the board'],
  ['n/a,1,?,?\n0,2,?,?\n0,2,?,?', 3, 'A1 must be a clue'],
  ['01??\n02??\n++++', 3, 'not "+"'],
  ['01??\n09??', 3, '"9" could be a covered cell or a hole'],
  ['1 12 ?\n1 12 ?', 3, 'not "12"'],
  ['01??\n02??\n02', 3, 'Row 3 should have 4 cells, but has 2'],
  ['1???\n2???\n2?', 3, 'Row 3 should have 4 cells, but has 2'],
  ['4x3x3\n01??\n02??', undefined, '2 of its 3 rows, and may have been cut off'],
  [`${rows}\n    \n${rows}`, 3, 'holds 2 boards'],
  [`${rows}\n\n${rows}`, 3, 'holds 2 boards'],
  [`4x3x3\n${rows}`, 4, 'gives 3 bombs, not 4'],
  [`Either 3 mines or 4 mines\n${rows}`, undefined, 'both 3 and 4'],
  ['Which cell is safe?', 3, 'No board was found'],
  [boardFile('ascii', '[real]\n01*1'), 3, 'no [view] section'],
  [boardFile('ascii', '').replace('v0.1', 'v2.0'), 3, 'version "2.0"'],
])('refuses %j', (text, mines, words) => {
  expect(refusal(text, mines)).toContain(words);
});

test('refuses text past each limit', () => {
  const { boardText, boardLines } = formatLimits;
  const texts = [
    '?'.repeat(boardText + 1),
    '?\n'.repeat(boardLines),
    '?\n'.repeat(1001),
    '?'.repeat(1001),
  ];
  expect(texts.map((text) => readPosition(text, { mines: 1 }).left.code)).toEqual(
    texts.map(() => 'too-large'),
  );
});

const opened = fc
  .record({
    width: fc.integer({ min: 6, max: 30 }),
    height: fc.integer({ min: 6, max: 12 }),
    seed: fc.nat(),
  })
  .map(({ width, height, seed }) => {
    const config = { width, height, mines: Math.round((width * height) / 5) };
    const start = { type: 'reveal', cell: { row: 3, column: 3 }, at: 0 };
    const ready = orThrow(minesweeper.create(config, String(seed)));
    return minesweeper.view(orThrow(minesweeper.step(ready, start)).state);
  })
  .filter(({ over }) => !over);

test('reads back the boards that the engine writes, plain and in emoji', () => {
  fc.assert(
    fc.property(opened, fc.constantFrom('plain', 'emoji'), (view, style) => {
      const { position } = read(orThrow(toText(view, { style })), view.config.mines);
      expect(position.rows).toEqual(minesweeper.toPosition(view).rows);
    }),
  );
});

test('reads a real position in any mix of marks, or names the mark in doubt', () => {
  const outcomes = { read: 0, refused: 0 };
  const style = fc
    .tuple(
      fc.constantFrom(...'0.-_ ⬜'),
      fc.constantFrom(...'?#xH.-■⬜'),
      fc.constantFrom('', ' ', ',', '\t', ' | '),
    )
    .filter(([zero, hidden]) => zero !== hidden);
  fc.assert(
    fc.property(opened, style, (view, [zero, hidden, by]) => {
      const { rows, mines } = minesweeper.toPosition(view);
      const lines = rows.map((row) =>
        row.map((clue) => (clue === 0 ? zero : (clue ?? hidden))).join(by),
      );
      const found = readPosition(`${rows[0].length}x${rows.length}x${mines}\n${lines.join('\n')}`);
      outcomes[found.right ? 'read' : 'refused']++;
      if (found.right) expect(found.right.position.rows).toEqual(rows);
      else expect(found.left.message).toContain('could be an open zero');
    }),
    { numRuns: 300 },
  );
  expect(outcomes.read).toBeGreaterThan(20 * outcomes.refused);
});
