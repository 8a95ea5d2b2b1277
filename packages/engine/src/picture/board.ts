import { columnName } from '../core/cell-names';
import type { Diagram, Face, LineFace } from '../core/diagram';
import { cellAt, sizeOf, type Cell, type Grid, type Size } from '../core/grid';
import { formatChance } from '../core/odds';
import type { Colours } from './colours';
import { lettering, rounded } from './lettering';
import { filled, stroked, symbolOf } from './symbols';

/** Part of a picture, with its top left corner at 0, 0. */
export interface Block extends Size {
  readonly markup: string;
}

export interface Overlays {
  readonly chances?: Grid<number | null>;
  readonly highlights?: readonly Cell[];
  readonly labels?: boolean;
}

/** How far apart cells lie, a cell's height, and its outline from its centre. */
const square = { across: 32, down: 32, height: 32, outline: 'm-16-16h32v32h-32z' };
const hexagon = {
  across: 36,
  down: 31.5,
  height: 42,
  outline: 'm0-21 18 10.5v21l-18 10.5-18-10.5v-21z',
};

/** The room for labels or counts beside the board. */
const gutter = 28;
const shades = 12;
/** A tint lets the paper through, so that the ink shows on it whatever the colours. */
const strongest = 0.6;

const tinted = (outline: string, colour: string, opacity: number): string =>
  `<path d="${outline}" fill="${colour}" opacity="${rounded(opacity)}"/>`;

const landKinds = [
  'covered',
  'flag',
  'wrong-flag',
  'start',
  'struck',
  'mine',
  'exploded',
  'island',
];
const doubtfulKinds = ['covered', 'unknown', 'unmarked'];

export const placed = (x: number, y: number, markup: string): string =>
  markup && `<g transform="translate(${rounded(x)} ${rounded(y)})">${markup}</g>`;

/** A diagram's cells, with their labels and counts. */
export function drawBoard(
  { kind, faces, counts, shape }: Diagram,
  { chances, highlights = [], labels }: Overlays,
  colours: Colours,
): Block {
  const { paper, ink, land, water, accent, hull, safe } = colours;
  const { width, height } = sizeOf(faces);
  const tile = shape?.hexagons ? hexagon : square;
  const lean = tile === hexagon && height > 1 ? tile.across / 2 : 0;
  // Counts are balanced by room on the left, so that the board stays under its title.
  const [left, top] = [labels || counts ? gutter : 0, labels ? gutter : 0];
  const right = left + tile.across * width + lean;
  const bottom = top + tile.down * (height - 1) + tile.height;
  const xOf = (column: number, row = 0): number =>
    left + tile.across * (column + 0.5) + lean * (row % 2);
  const yOf = (row: number): number => top + tile.height / 2 + tile.down * row;
  const centreOf = ({ row, column }: Cell): string => `${xOf(column, row)} ${yOf(row)}`;
  const outlines = (some: readonly Cell[]): string =>
    some.map((cell) => `M${centreOf(cell)}${tile.outline}`).join('');

  const faceAt = ({ row, column }: Cell): Face => faces[row][column];
  const cells = Array.from({ length: width * height }, (_, index) => cellAt(width, index)).filter(
    (cell) => faceAt(cell).kind !== 'hole',
  );
  const chanceAt = (cell: Cell): number | null =>
    doubtfulKinds.includes(faceAt(cell).kind) && faceAt(cell).ship === undefined
      ? (chances?.[cell.row][cell.column] ?? null)
      : null;
  const rated = cells.filter((cell) => chanceAt(cell) !== null);
  const ashore = cells.filter((cell) => landKinds.includes(faceAt(cell).kind));

  // A ship's chances are mostly small, so they are shaded against the best.
  const isMinefield = kind === 'minefield';
  const best = rated.reduce((most, cell) => Math.max(most, chanceAt(cell) ?? 0), 0);
  const shadeAt = (cell: Cell): number => {
    const chance = chanceAt(cell) ?? 0;
    if (chance === (isMinefield ? 0 : 1)) return -1;
    return Math.round(shades * (isMinefield ? chance : (chance / best) * (chance / best) || 0));
  };
  const shading = [...new Set(rated.map(shadeAt))].map((shade) => {
    const outline = outlines(rated.filter((cell) => shadeAt(cell) === shade));
    if (shade < 0) return tinted(outline, safe, strongest);
    return tinted(outline, accent, (strongest * shade) / shades);
  });

  // A hull is a broad stroke from each of its cells to those beside it.
  const hulls = cells.flatMap((cell) => {
    const { ship } = faceAt(cell);
    if (ship === undefined) return [];
    const joins = (down: number, across: number): boolean =>
      faces.at(cell.row + down)?.at(cell.column + across)?.ship === ship;
    const from = `M${centreOf(cell)}`;
    const block = joins(0, 1) && joins(1, 0) && joins(1, 1) ? `${from}l32 32` : '';
    return `${from}h${joins(0, 1) ? 32 : 0.01}${joins(1, 0) ? `${from}v32` : ''}${block}`;
  });

  const symbols = cells.map((cell) => {
    const chance = chanceAt(cell);
    const symbol =
      chance === null ? symbolOf(faceAt(cell), colours) : lettering(formatChance(chance), 8, ink);
    return placed(xOf(cell.column, cell.row), yOf(cell.row), symbol);
  });

  const label = (text: string): string => lettering(text, 8.5, ink);
  const tally = ({ total, state }: LineFace): string =>
    total < 0 ? '' : lettering(String(total), 13, { open: ink, met: hull, broken: accent }[state]);
  const margins = [
    ...(labels ? faces[0].map((_, at) => placed(xOf(at), top - 14, label(columnName(at)))) : []),
    ...(labels ? faces.map((_, at) => placed(left - 16, yOf(at), label(String(at + 1)))) : []),
    ...(counts?.rows.map((line, at) => placed(right + 18, yOf(at), tally(line))) ?? []),
    ...(counts?.columns.map((line, at) => placed(xOf(at), bottom + 19, tally(line))) ?? []),
  ];

  // A stroke under a fill shows only around the outside, which makes the border and the coast.
  const [all, coast] = [outlines(cells), outlines(ashore)];
  const dashes = shape?.wrap ? ' stroke-dasharray="3 5" stroke-linecap="butt"' : '';
  const layers = [
    `<path d="${all}" stroke="${ink}" stroke-width="5"${dashes}/>`,
    filled(all, kind === 'puzzle' ? paper : water),
    stroked(coast, ink, 2),
    filled(coast, land),
    filled(outlines(rated), paper),
    ...shading,
    `<path d="${all}" stroke="${ink}" stroke-opacity="${kind === 'puzzle' ? 0.6 : 0.25}"/>`,
    stroked(hulls.join(''), hull, 24),
    ...symbols,
    ...margins,
    stroked(outlines(highlights), paper, 6),
    stroked(outlines(highlights), ink, 3.5),
  ];
  return {
    width: right + (counts ? gutter : 0),
    height: bottom + (counts ? gutter : 0),
    markup: layers.filter((layer) => layer && !layer.startsWith('<path d=""')).join('\n'),
  };
}
