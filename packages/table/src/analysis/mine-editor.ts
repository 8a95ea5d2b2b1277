import {
  fail,
  failed,
  succeed,
  type Cell,
  type Grid,
  type Result,
  type Size,
} from '@gridops/engine';
import { formatPosition, parsePosition, type Square } from '@gridops/engine/minesweeper';
import { minefield } from '../settings/minesweeper';
import type { Setting } from '../settings/setting';
import { largestScreenSide } from '../table';
import { listed, ofPosition, sizeSettings, withSetting } from './settings';
import type { Editor, MineStudy } from './study';

// A brush is `clear`, `flag`, `hole`, a clue's number, or `known` and a number of bombs.

/** Kept, since a study never changes and each of its cells is asked for. */
const grids = new WeakMap<MineStudy, string[][]>();

function brushesOf(study: MineStudy): Grid<string> {
  const kept = grids.get(study);
  if (kept) return kept;
  const { rows, known = [], holes = [] } = study.position;
  const brushes = rows.map((line) => line.map((clue) => String(clue ?? 'clear')));
  for (const { row, column } of study.flags) brushes[row][column] = 'flag';
  for (const { row, column, mines } of known) brushes[row][column] = `known${mines}`;
  for (const { row, column } of holes) brushes[row][column] = 'hole';
  grids.set(study, brushes);
  return brushes;
}

function painted(position: MineStudy['position'], brushes: Grid<string>): MineStudy {
  const cells = brushes.flatMap((line, row) =>
    line.map((brush, column) => ({ brush, cell: { row, column } })),
  );
  const known = cells.flatMap(({ brush, cell }) =>
    brush.startsWith('known') ? { ...cell, mines: Number(brush.slice('known'.length)) } : [],
  );
  const rows = brushes.map((line) => line.map((brush) => (/^\d+$/.test(brush) ? +brush : null)));
  const [flags, holes] = ['flag', 'hole'].map((wanted) =>
    cells.flatMap(({ brush, cell }) => (brush === wanted ? cell : [])),
  );
  return { game: 'minesweeper', position: { ...position, rows, known, holes }, flags };
}

const sizeOf = ({ position: { rows } }: MineStudy): Size => ({
  width: rows[0].length,
  height: rows.length,
});

const fill = ({ width, height }: Size, at: (cell: Cell) => string): string[][] =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => at({ row, column })),
  );

/** In a link a cell is one character, but for the rare ones that are spelt out between stars. */
const letters: Partial<Record<string, string>> = { clear: 'x', flag: 'f', hole: 'o' };
const spelt = (brush: string): string =>
  letters[brush] ?? (brush.length > 1 ? `*${brush}*` : brush);
const unspelt = (mark: string): string =>
  Object.keys(letters).find((brush) => letters[brush] === mark) ?? mark.replaceAll('*', '');

/** Keeps whatever still fits. */
function resized(study: MineStudy, size: Size): MineStudy {
  const brushes = brushesOf(study);
  return painted(
    study.position,
    fill(size, ({ row, column }) => brushes.at(row)?.at(column) ?? 'clear'),
  );
}

const bombs = ofPosition<MineStudy>(listed(minefield, 'mines'));

const chosenNeighbours = ofPosition<MineStudy>(listed(minefield, 'neighbourhood'));

/** A board with links is none of the choices, and a choice takes their place. */
const neighbours = {
  ...chosenNeighbours,
  read: (study: MineStudy) => (study.position.links ? undefined : chosenNeighbours.read?.(study)),
  write: (name: never, study: MineStudy) =>
    chosenNeighbours.write?.(name, { ...study, position: { ...study.position, links: undefined } }),
} as Setting<MineStudy>;

/** Steps or links, in characters that a link need not escape: `0.1_0.-1`. */
const listsText = (lists: Grid<number>): string => lists.map((list) => list.join('.')).join('_');
const listsIn = (text: string): number[][] =>
  text.split('_').map((list) => (list.match(/[^.]+/g) ?? []).map(Number));

function shapeIn(query: URLSearchParams): Record<string, unknown> {
  const [steps, links] = [query.get('steps'), query.get('links')];
  return {
    neighbourhood: steps === null ? query.get('neighbourhood') : listsIn(steps),
    wrap: query.get('wrap') === 'yes' || query.get('wrap'),
    links: links === null ? null : listsIn(links),
  };
}

/** Reads a count of bombs, wherever it was typed. */
export function bombCountIn(text: string): Result<number> {
  const study = withSetting(mineEditor.blank, bombs, text);
  return failed(study) ? study : succeed(study.right.position.mines);
}

export const mineEditor: Editor<MineStudy> = {
  blank: painted(
    { mines: 10, rows: [] },
    fill({ width: 9, height: 9 }, () => 'clear'),
  ),
  settings: [
    ...sizeSettings(largestScreenSide, sizeOf, resized),
    bombs,
    neighbours,
    ofPosition(listed(minefield, 'wrap')),
  ],
  sizeOf,
  brushAt: (study, { row, column }) => brushesOf(study)[row][column],
  paint(study, { row, column }, brush) {
    const brushes = brushesOf(study);
    return succeed(painted(study.position, brushes.with(row, brushes[row].with(column, brush))));
  },
  cleared: (study) =>
    painted(
      study.position,
      brushesOf(study).map((line) => line.map((brush) => (brush === 'hole' ? brush : 'clear'))),
    ),

  toText(study) {
    const text = formatPosition(study.position);
    if (failed(text)) return `${JSON.stringify(study.position)}\n`;
    const lines = text.right.split('\n').map((line) => Array.from(line));
    for (const { row, column } of study.flags) lines[row + 1][column] = 'F';
    return lines.map((line) => line.join('')).join('\n');
  },

  toParameters(study) {
    const { mines, maxPerCell = 1, neighbourhood, wrap, links } = study.position;
    const rows = brushesOf(study).map((line) => line.map(spelt).join(''));
    const parameters = {
      bombs: String(mines),
      ...(maxPerCell > 1 && { 'per-cell': String(maxPerCell) }),
      ...(typeof neighbourhood === 'string' && { neighbourhood }),
      ...(typeof neighbourhood === 'object' && { steps: listsText(neighbourhood) }),
      ...(wrap && { wrap: 'yes' }),
      rows: rows.join('-'),
      ...(links && { links: listsText(links) }),
    };
    return Object.entries(parameters);
  },

  fromParameters(query) {
    const rows = (query.get('rows') ?? '').split('-');
    const marks = /\*(?:known)?\d+\*|[\dxfo]/g;
    if (rows.some((row) => row.replace(marks, '') !== ''))
      return fail('invalid-position', 'Its rows may hold only digits, x, f and o.');
    const mines = bombCountIn(query.get('bombs') ?? '');
    if (failed(mines)) return mines;
    const study = painted(
      {
        mines: mines.right,
        maxPerCell: Number(query.get('per-cell') ?? 1),
        rows: [],
      },
      rows.map((row) => row.match(marks)?.map(unspelt) ?? []),
    );
    const position = parsePosition(JSON.stringify({ ...study.position, ...shapeIn(query) }));
    return failed(position) ? position : succeed({ ...study, position: position.right });
  },
};

function squareOf(brush: string): Square {
  if (brush === 'hole') return { kind: 'clue', clue: 0, hole: true };
  if (brush === 'flag') return { kind: 'flag', flags: 1 };
  if (/^\d+$/.test(brush)) return { kind: 'clue', clue: Number(brush) };
  const mines = Number(/\d+/.exec(brush)?.[0] ?? 0);
  return mines > 0 ? { kind: 'defused', mines } : { kind: 'covered' };
}

/** A study as the squares of a view, for drawing. */
export const squaresOf = (study: MineStudy): Square[][] =>
  brushesOf(study).map((line) => line.map(squareOf));
