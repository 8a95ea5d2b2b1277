import type { Line } from '../../core/advice';
import type { Cell } from '../../core/grid';
import { hiddenCount } from '../solver/clues';
import type { Placement } from '../solver/placements';
import { openHit, unfired, type Problem } from '../solver/problem';
import { sum } from '../solver/sum';

/** An argument that looks at one ship at a time, as a person does, and so needs no search. */
export type SimpleArgument =
  /** No ship fits on the cell. */
  | { readonly kind: 'nothing-fits' }
  /** A line needs every cell of it that a ship fits on. */
  | { readonly kind: 'line-needs-all'; readonly line: Line }
  /** Every ship that fits on a known ship cell covers this one too. */
  | { readonly kind: 'must-extend'; readonly from: Cell }
  /** Every place left for a ship covers the cell. */
  | { readonly kind: 'only-place'; readonly ship: string };

interface CountedLine {
  readonly line: Line;
  readonly spots: readonly number[];
  readonly count: number;
}

function countedLines({ board, rowCounts = [], columnCounts = [] }: Problem): CountedLine[] {
  const rows = board.rows((spot) => spot);
  const lines: CountedLine[] = [
    ...rowCounts.map((count, index) => ({
      line: { axis: 'row', index } as const,
      count,
      spots: rows[index],
    })),
    ...columnCounts.map((count, index) => ({
      line: { axis: 'column', index } as const,
      count,
      spots: rows.map((row) => row[index]),
    })),
  ];
  return lines.filter(({ count }) => count !== hiddenCount);
}

/** For each group, the spots of each place where a ship would overfill no line, given the hits in it. */
function placesIn({ board, marks, groups }: Problem, lines: readonly CountedLine[]): number[][][] {
  const spare = { row: new Map<number, number>(), column: new Map<number, number>() };
  for (const { line, spots, count } of lines) {
    spare[line.axis].set(
      line.index,
      count - spots.filter((spot) => marks[spot] === openHit).length,
    );
  }
  const fits = (spots: readonly number[]): boolean => {
    const added = spots.filter((spot) => marks[spot] === unfired).map((spot) => board.cell(spot));
    return (['row', 'column'] as const).every((axis) =>
      added.every(
        (cell) =>
          added.filter((other) => other[axis] === cell[axis]).length <=
          (spare[axis].get(cell[axis]) ?? Infinity),
      ),
    );
  };
  const spotsOf = ({ corner, orientation }: Placement): number[] =>
    orientation.body.map((offset) => corner + offset);
  return groups.map(({ placements }) => placements.map(spotsOf).filter(fits));
}

/** For each of some cells, a step that proves it to hold a ship or to be water, if there is one. */
export function stepsFor(
  problem: Problem,
  cells: readonly Cell[],
  isShip: boolean,
): (SimpleArgument | undefined)[] {
  const { board, groups, openHits, deployed } = problem;
  const lines = countedLines(problem);
  const byGroup = placesIn(problem, lines);
  const places = byGroup.flat();
  const reached = new Set(places.flat());
  const allDeployed = sum(groups.map(({ names }) => names.length)) === deployed;

  return cells.map((cell): SimpleArgument | undefined => {
    const spot = board.spot(cell.row, cell.column);
    if (!isShip) return reached.has(spot) ? undefined : { kind: 'nothing-fits' };
    const allCover = (some: readonly number[][]): boolean =>
      some.every((spots) => spots.includes(spot));

    const tight = lines.find(
      ({ spots, count }) =>
        spots.includes(spot) && spots.filter((each) => reached.has(each)).length === count,
    );
    if (tight) return { kind: 'line-needs-all', line: tight.line };
    const hit = openHits.find((each) => allCover(places.filter((spots) => spots.includes(each))));
    if (hit !== undefined) return { kind: 'must-extend', from: board.cell(hit) };
    const cornered = allDeployed ? groups.find((_, group) => allCover(byGroup[group])) : undefined;
    return cornered && { kind: 'only-place', ship: cornered.names[0] };
  });
}
