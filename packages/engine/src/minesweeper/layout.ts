import type { BoardShape, ShapeSettings } from '../core/board-shape';
import { sizeOf, type Grid } from '../core/grid';
import { limits } from '../core/limits';
import { tableOf } from '../core/neighbour-table';
import { readShape } from '../core/read-shape';
import { fail, failed, succeed, type Result } from '../core/result';
import { check, limitedNumber, listOf } from '../core/schema';
import { minedHole, type Layout } from './config';
import { countThreeBV } from './figures';
import { coveredBoard } from './square';

/** Checks that input from outside is a rectangle of bomb counts that suits a shape, and gives that. */
export function readLayout(input: unknown, settings?: ShapeSettings | null): Result<BoardShape> {
  const { minesweeperSide: side, minesPerCell } = limits;
  const schema = listOf(listOf(limitedNumber(0, minesPerCell), side), side);
  const layout = check(schema, input, 'invalid-layout', 'layout');
  if (failed(layout)) return layout;
  const size = sizeOf(layout.right);
  if (size.width === 0 || layout.right.some((row) => row.length !== size.width))
    return fail('invalid-layout', 'The layout needs rows of one length, and at least one cell.');
  const shape = readShape(settings ?? {}, size, 'invalid-config');
  if (failed(shape)) return shape;
  const hole = minedHole(layout.right, shape.right);
  return hole
    ? fail('invalid-layout', `The layout has a bomb in the hole at ${hole}.`)
    : succeed({ ...size, ...shape.right });
}

/**
 * The number that each cell of a layout shows when it is revealed, or `null` at a bomb or a hole.
 *
 * @param shape - A config or other settings, where the board is not a rectangle of squares.
 * @example
 * ```ts
 * orThrow(clueGrid([[0, 0, 1]])); // [[0, 1, null]]
 * ```
 */
export function clueGrid(layout: Layout, shape?: ShapeSettings): Result<Grid<number | null>> {
  const board = readLayout(layout, shape);
  if (failed(board)) return board;
  const table = tableOf(board.right);
  return succeed(
    layout.map((cells, row) =>
      cells.map((mines, column) =>
        mines > 0 || table.isHole[row * table.width + column] === 1
          ? null
          : table.sumAround(layout, row, column),
      ),
    ),
  );
}

/**
 * A layout's 3BV, the fewest reveals that clear it: one for each opening, and one for each numbered
 * cell that borders none.
 *
 * @param shape - A config or other settings, where the board is not a rectangle of squares.
 */
export function threeBV(layout: Layout, shape?: ShapeSettings): Result<number> {
  const board = readLayout(layout, shape);
  if (failed(board)) return board;
  return succeed(countThreeBV(board.right, layout, coveredBoard(board.right)).threeBV);
}
