import type { Cell, Size } from './grid';

/** The way from a cell to a neighbour: so many rows down, and so many columns right. */
export type NeighbourStep = readonly [rows: number, columns: number];

/** How a board differs from a rectangle of squares, each with the eight neighbours that touch it. */
export interface ShapeSettings {
  /**
   * `hex`, where rows 1, 3, 5… (from 0) lie half a cell to the right; `knight`, for a knight's moves;
   * or a list of steps, each with its opposite.
   */
  readonly neighbourhood?: 'hex' | 'knight' | readonly NeighbourStep[];
  /** Whether opposite edges meet. Wrapped hexagons need an even height. */
  readonly wrap?: boolean;
  /** Cells that are not part of the board. */
  readonly holes?: readonly Cell[];
  /** In place of `neighbourhood` and `wrap`: for each cell in reading order, its neighbours' indices. */
  readonly links?: readonly (readonly number[])[];
}

/** Which cells a board has, and which are neighbours. Every Minesweeper config is one. */
export interface BoardShape extends Size, ShapeSettings {}

/** Just the settings of a shape, and only those that are in use. */
export function shapeSettingsOf({
  neighbourhood,
  wrap,
  holes,
  links,
}: ShapeSettings): ShapeSettings {
  const settings: { -readonly [Key in keyof ShapeSettings]: ShapeSettings[Key] } = {};
  if (neighbourhood) settings.neighbourhood = neighbourhood;
  if (wrap) settings.wrap = wrap;
  if (holes?.length) settings.holes = holes;
  if (links) settings.links = links;
  return settings;
}

/** What a format for plain rectangles could not hold of a board, in words, if there is anything. */
export function unusualShape({
  neighbourhood,
  wrap,
  holes,
  links,
}: ShapeSettings): string | undefined {
  if (neighbourhood === 'hex') return 'hexagons';
  if (neighbourhood === 'knight') return "a knight's neighbourhood";
  if (neighbourhood) return 'a neighbourhood of its own';
  if (links) return 'links';
  if (wrap) return 'wrapped edges';
  return holes?.length ? 'holes' : undefined;
}

const withOpposites = (...steps: NeighbourStep[]): NeighbourStep[] =>
  steps.flatMap(([rows, columns]): NeighbourStep[] => [
    [rows, columns],
    [-rows, -columns],
  ]);

/** The steps from a cell in this row to its neighbours. */
export function stepsIn({ neighbourhood }: ShapeSettings, row: number): readonly NeighbourStep[] {
  if (neighbourhood === 'knight') return withOpposites([1, 2], [1, -2], [2, 1], [2, -1]);
  if (neighbourhood !== 'hex')
    return neighbourhood ?? withOpposites([0, 1], [1, -1], [1, 0], [1, 1]);
  const lean = row % 2 === 0 ? -1 : 1;
  return [...withOpposites([0, 1], [1, 0]), [-1, lean], [1, lean]];
}
