import { shapeSettingsOf, type NeighbourStep, type ShapeSettings } from './board-shape';
import { cellName, readCell } from './cell-names';
import { cellAt, indexOf, type Cell, type Size } from './grid';
import { limits } from './limits';
import { tableOf } from './neighbour-table';
import { fail, failed, succeed, type ErrorCode, type Result } from './result';
import { describe } from './text';

type Unchecked = Partial<Record<keyof ShapeSettings, unknown>>;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

const isStep = (value: unknown): value is NeighbourStep =>
  isList(value) &&
  value.length === 2 &&
  value.some(Boolean) &&
  [...value].every(
    (part) => Number.isInteger(part) && Math.abs(part as number) <= limits.stepLength,
  );

const tooMany = `a cell may have at most ${limits.neighbours} neighbours`;

function readSteps(given: unknown, code: ErrorCode): Result<ShapeSettings['neighbourhood']> {
  if (given === 'hex' || given === 'knight') return succeed(given);
  const refuse = (fault: string, reason = code): Result<never> =>
    fail(reason, `The neighbourhood ${fault}.`, 'neighbourhood');
  if (!isList(given) || given.length === 0)
    return refuse(`must be "hex", "knight" or a list of steps, not ${describe(given)}`);
  const steps = [...given.slice(0, limits.neighbours + 1)];
  if (!steps.every(isStep)) {
    const rule = `[rows, columns] to another cell, at most ${limits.stepLength} away`;
    return refuse(
      `has a bad step, number ${steps.findIndex((step) => !isStep(step)) + 1}: each is ${rule}`,
    );
  }
  const named = (step: readonly number[]): string => `[${step.join(', ')}]`;
  const extra = steps.at(limits.neighbours);
  if (extra) return refuse(`has a step too many at ${named(extra)}: ${tooMany}`, 'too-large');
  for (const step of steps) {
    const opposite = named(step.map((part) => -part));
    if (!steps.map(named).includes(opposite))
      return refuse(`has the step ${named(step)} without its opposite, ${opposite}`);
  }
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return succeed(steps.map(([rows, columns]): NeighbourStep => [rows + 0, columns + 0]));
}

/** Checked by hand, since the solver does this for every position. */
function readLinks(given: unknown, { width, height }: Size, code: ErrorCode): Result<number[][]> {
  const area = width * height;
  if (!isList(given) || given.length !== area)
    return fail(code, `The links must be a list with an entry for each of ${area} cells.`, 'links');
  const named = (cell: number): string => `${cellName(cellAt(width, cell))} (${cell})`;
  const links: number[][] = [];
  for (const [cell, list] of given.entries()) {
    const refuse = (fault: string, reason = code): Result<never> =>
      fail(reason, `The links of ${named(cell)} ${fault}.`, 'links');
    if (!isList(list)) return refuse(`must be a list, not ${describe(list)}`);
    if (list.length > limits.neighbours) return refuse(`are too many: ${tooMany}`, 'too-large');
    for (const near of list as readonly number[]) {
      if (!Number.isInteger(near) || near < 0 || near >= area || near === cell)
        return refuse(`must be other cells, from 0 to ${area - 1}, not ${describe(near)}`);
      const back = given[near];
      if (isList(back) && !back.includes(cell))
        return refuse(`include ${named(near)}, which does not link back`);
    }
    links.push((list as readonly number[]).map((near) => near + 0));
  }
  return succeed(links);
}

/** Reads the cells that are out of play: once each and in reading order, so that equal boards have equal configs. */
export function readGaps(
  given: unknown,
  size: Size,
  code: ErrorCode,
  field: 'holes' | 'islands',
): Result<Cell[]> {
  const area = size.width * size.height;
  if (!isList(given) || given.length > area)
    return fail(code, `The ${field} must be a list of at most ${area} cells.`, field);
  const places = new Set<number>();
  for (const gap of given) {
    const cell = readCell(gap, size);
    if (failed(cell))
      return fail(code, `One of the ${field} is misplaced. ${cell.left.message}`, field);
    places.add(indexOf(size.width, cell.right));
  }
  if (places.size === area) return fail(code, `The ${field} leave no cell.`, field);
  return succeed([...places].sort((a, b) => a - b).map((place) => cellAt(size.width, place)));
}

/** Checks the settings of a shape from outside, and copies those that are in use. */
export function readShape(given: Unchecked, size: Size, code: ErrorCode): Result<ShapeSettings> {
  if ((given.neighbourhood ?? given.wrap ?? given.holes ?? given.links) === undefined)
    return succeed({});
  const ifGiven = <T>(value: unknown, read: () => Result<T>): Result<T | undefined> =>
    value === undefined || value === null ? succeed(undefined) : read();
  const wrap = given.wrap ?? false;
  if (typeof wrap !== 'boolean')
    return fail(code, `The wrap must be true or false, not ${describe(wrap)}.`, 'wrap');
  const neighbourhood = ifGiven(given.neighbourhood, () => readSteps(given.neighbourhood, code));
  if (failed(neighbourhood)) return neighbourhood;
  const links = ifGiven(given.links, () => readLinks(given.links, size, code));
  if (failed(links)) return links;
  const holes = ifGiven(given.holes, () => readGaps(given.holes, size, code, 'holes'));
  if (failed(holes)) return holes;

  if (links.right && (wrap || neighbourhood.right))
    return fail(code, 'Links take the place of a neighbourhood and of wrapping.', 'links');
  if (wrap && neighbourhood.right === 'hex' && size.height % 2 === 1)
    return fail(code, `Wrapped hexagons need an even height, not ${size.height}.`, 'height');
  return succeed(
    shapeSettingsOf({
      neighbourhood: neighbourhood.right,
      wrap,
      holes: holes.right,
      links: links.right,
    }),
  );
}

/** Checks that input from outside is a cell of this board, and not one of its holes. */
export function readBoardCell(
  input: unknown,
  size: Size & ShapeSettings,
  shape: ShapeSettings = size,
): Result<Cell> {
  const cell = readCell(input, size);
  if (failed(cell) || !shape.holes) return cell;
  return tableOf(size, shape).isHole[indexOf(size.width, cell.right)] === 1
    ? fail('off-board', `${cellName(cell.right)} is a hole, and not part of the board.`)
    : cell;
}
