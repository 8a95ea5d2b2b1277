import {
  cellName,
  failed,
  hint,
  orThrow,
  parseCell,
  setups,
  startMatch,
  viewOf,
  type Cell,
} from '@gridops/engine';
import { straight } from '@gridops/engine/battleship';
import { readAny } from '@gridops/engine/formats';
import { generate } from '@gridops/engine/solitaire';
import { expect, test } from 'vitest';
import {
  editorOf,
  examine,
  examineCell,
  readStudy,
  studyOf,
  studyQuery,
  studyValues,
  withSetting,
  wrecksIn,
  sinkingBrush,
  bombCountIn,
  shipStudy,
  type ShipStudy,
  type Study,
} from '.';

const linked = (query: string): Study => orThrow(readStudy(new URLSearchParams(query)));
const at = (name: string): Cell => orThrow(parseCell(name, { width: 26, height: 26 }));
const painted = (study: Study, ...strokes: [string, string][]): Study =>
  strokes.reduce(
    (before, [name, brush]) => orThrow(editorOf(before).paint(before, at(name), brush)),
    study,
  );
const setting = (study, key, value) =>
  withSetting(
    study,
    editorOf(study).settings.find((each) => each.key === key),
    value,
  );
const given = (study, values) =>
  Object.entries(values).reduce(
    (before, [key, value]) => orThrow(setting(before, key, value)),
    study,
  );
const sunkOf = (length) => sinkingBrush({ name: '', cells: straight(length) });

test.each(Object.entries(setups))('a study of %s survives its link and its text', (_, setup) => {
  const study = studyOf(viewOf(orThrow(startMatch(setup, 'study')), 0));
  const query = studyQuery(study);
  expect(studyQuery(linked(query))).toBe(query);
  for (const key of ['neighbourhood', 'wrap', 'islands'])
    expect(linked(query).position[key]).toEqual(setup.config[key]);
  const read = orThrow(readAny(editorOf(study).toText(study)));
  expect(studyQuery({ ...study, position: read.position } as Study)).toBe(query);
});

test.each([
  'game=minesweeper&bombs=14&per-cell=3&rows=xfx-x*12**known2*-xx3',
  'game=minesweeper&bombs=1&neighbourhood=hex&wrap=yes&rows=xo1-xxf',
  'game=minesweeper&bombs=1&steps=0.2_0.-2&rows=1xx',
  'game=minesweeper&bombs=1&rows=1xx&links=2__0',
  'game=battleship&size=4x3&ship=2.Tug&islands=A1.C2',
  'game=battleship&size=5x4&ship=2.A.b%26c&ship=0x0_0x1_1x0.Ell&touching=no&row-counts=1.x.2.0&clues=D4-top&turns=A1_B2*.C2*-0',
])('a link keeps every detail: %s', (query) => {
  expect(studyQuery(linked(query))).toBe(query);
});

test.each([
  'game=constructor',
  'rows=1x',
  'bombs=1&rows=1x-1',
  'bombs=1&rows=1q',
  'bombs=1&rows=1x&neighbourhood=round',
  'bombs=1&rows=1x&wrap=maybe',
  'bombs=1&rows=1x&steps=0.1',
  'bombs=1&rows=1x&links=1_q',
  'game=battleship&size=4x4&ship=2.A&turns=A1&islands=A1',
  `bombs=1&rows=${'x'.repeat(101)}`,
  'game=battleship&size=4x4',
  'game=battleship&size=4x4&ship=2.A&turns=Z9',
  'game=battleship&size=4x4&ship=2.A&turns=A1*-7',
  'game=battleship&size=4x4&ship=2.A&clues=A1-kraken',
])('a damaged link is refused: %s', (query) => {
  expect(failed(readStudy(new URLSearchParams(query)))).toBe(true);
});

test('hits may be entered after the sinking that they led to', () => {
  const blank = linked('game=battleship&size=4x3&ship=2.Tug');
  const sunk = painted(blank, ['B1', sunkOf(2)]);
  expect(examine(sunk).advice.headline).toBe('Impossible position');
  expect(examine(painted(sunk, ['A1', 'hit'])).advice.headline).toBe('Fleet found');
  expect(studyQuery(painted(sunk, ['B1', 'clear']))).toBe(studyQuery(blank));
});

test('counts and fleets are read as people type them', () => {
  const study = linked('game=battleship&size=4x3&ship=2.Tug') as ShipStudy;
  const countsOf = (text: string): unknown => given(study, { rowCounts: text }).position.rowCounts;
  expect(['2, ?, 0', '2?0', '2', ''].map(countsOf)).toEqual([
    [2, -1, 0],
    [2, -1, 0],
    [2, -1, -1],
    undefined,
  ]);
  expect(failed(setting(study, 'rowCounts', '1 1 1 1'))).toBe(true);
  const { ships } = given(study, { ships: '3, 2' }).position;
  expect(ships.map(({ name }) => name)).toEqual(['Ship 1', 'Tug']);
});

test('a report proves a safe cell, names a wrong flag, and weighs a guess', () => {
  const study = linked('bombs=2&rows=xxxx-xxfx-11xx');
  expect(examine(study)).toMatchObject({
    advice: { headline: 'C2 is safe', clues: [at('B3'), at('A3')] },
    note: expect.stringContaining('Flagged but safe: C2.') as string,
  });
  expect(examineCell(study, at('A2'), 0.5)?.headline).toBe('A2: 50% risk');
  expect(examine(linked('bombs=1&rows=xxx')).advice.comparison?.at(-1)).toEqual([
    'Wins',
    '66.7%',
    '66.7%',
  ]);
});

test.each(['salvo', 'salvo-long'])('the analysis of a %s game names the hinted salvo', (preset) => {
  const view = viewOf(orThrow(startMatch(setups[preset], 'study')), 0);
  const { sentence } = examine(linked(studyQuery(studyOf(view)))).advice;
  expect(sentence.match(/[A-P]\d+/g)).toEqual(orThrow(hint(view)).cells.map(cellName));
});

const wrecks = ({ position }) =>
  wrecksIn(position).map(({ name, cells }) => `${name} ${cells.map(cellName).join(' ')}`);

test.each([
  ['last hit', ['hit', 'hit', sunkOf(3)]],
  ['every cell', [sunkOf(3), sunkOf(3), sunkOf(3)]],
])('two ships of 3 sink, and not a third, when their %s is marked', (_, brushes) => {
  const row = (number) => brushes.map((brush, column) => [`${'ABC'[column]}${number}`, brush]);
  const study = painted(editorOf({ game: 'battleship' }).blank, ...row(1), ...row(2));
  expect(wrecks(study)).toEqual(['Cruiser A1 B1 C1', 'Submarine A2 B2 C2']);
  expect(examine(study).advice.headline).toMatch(/^Best shot/);
  expect(editorOf(study).paint(study, at('J9'), sunkOf(3)).left.message).toMatch(/sunk already/);
});

test('going over the hits of a wreck sinks no second ship', () => {
  const sunk = linked('game=battleship&size=6x6&ship=3.A&ship=3.B&turns=A1*_B1*_C1*-0');
  expect(wrecks(painted(sunk, ['B1', sunkOf(3)], ['A1', sunkOf(3)]))).toEqual(['A A1 B1 C1']);
});

test('a puzzle needs only its size, counts and clues to be solved as ships', () => {
  const config = { width: 7, height: 7, grade: 'easy' };
  const { puzzle, solution } = orThrow(generate(config, 'study'));
  const blank = given(editorOf({ game: 'solitaire' }).blank, { width: '7', height: '7' });
  const counts = {
    rowCounts: puzzle.rowCounts.join(' '),
    columnCounts: puzzle.columnCounts.join(' '),
  };
  const clues = puzzle.clues.map((clue) => [cellName(clue), clue.piece]);
  const study = linked(studyQuery(painted(given(blank, counts), ...clues)));
  expect(shipStudy(study.position).game).toBe('solitaire');
  const ships = examine(study).solution.map(({ cells }) => cells);
  expect(ships.map(({ length }) => length).sort()).toEqual(puzzle.lengths.toSorted());
  expect(ships.flat().every(({ row, column }) => solution[row][column])).toBe(true);

  const verdict = (values) => examine(given(blank, values)).advice.sentence;
  expect(verdict({ ...counts, rowCounts: '1111111' })).toBe(
    'The row counts add up to 7, but the column counts to 14.',
  );
  expect(verdict({ ...counts, ships: '3 2' })).toMatch(/up to 14, but the ships' lengths to 5/);
});

test('a count of bombs that is no number is called that', () => {
  const refusals = [
    bombCountIn('abc'),
    setting(linked('bombs=1&rows=xx'), 'mines', 'abc'),
    readStudy(new URLSearchParams('bombs=abc&rows=xx')),
  ];
  for (const { left } of refusals) expect(left.message).toBe('Bombs must be a whole number.');
});

const chances = (study) => examine(linked(studyQuery(study))).odds.cells;

test('a minefield is answered by its own neighbours, however they were given', () => {
  const square = linked('bombs=1&rows=1xx-xxx');
  expect(chances(given(square, { neighbourhood: 'knight' }))[1]).toEqual([0, 0, 1]);
  expect(chances(given(square, { neighbourhood: 'hex' }))[1]).toEqual([0.5, 0, 0]);
  expect(chances(given(square, { wrap: true }))[1][2]).toBeCloseTo(0.2);
  expect(chances(painted(square, ['B1', 'hole'], ['B2', 'hole']))[1]).toEqual([1, null, 0]);

  for (const shape of [
    { links: [[2], [], [0]] },
    {
      neighbourhood: [
        [0, 2],
        [0, -2],
      ],
    },
  ]) {
    const study = orThrow(readAny(JSON.stringify({ mines: 1, rows: ['1??'], ...shape })));
    expect(chances(study)).toEqual([[null, 0, 1]]);
    expect(studyValues(study, editorOf(study).settings).neighbourhood).toBe('');
    expect(chances(given(study, { neighbourhood: 'square' }))).toEqual([[null, 1, 0]]);
  }
});

test('holes and islands outlast Clear, and go with their column', () => {
  const field = painted(linked('bombs=1&rows=1xx'), ['C1', 'hole']);
  const waters = painted(
    linked('game=battleship&size=3x1&ship=2.Tug'),
    ['C1', 'miss'],
    ['C1', 'island'],
  );
  expect(chances(waters)[0].slice(0, 2)).toEqual([1, 1]);
  for (const [study, gap] of [
    [field, /rows=xxo$/],
    [waters, /islands=C1$/],
  ]) {
    const cleared = editorOf(study).cleared(study);
    expect(studyQuery(cleared)).toMatch(gap);
    expect(studyQuery(linked(studyQuery(given(cleared, { width: '2' }))))).not.toMatch(gap);
  }
});
