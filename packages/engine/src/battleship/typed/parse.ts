import { hidesRow } from '../../core/pasted/lines';
import { fail, failed, succeed, type Result } from '../../core/result';
import { counted, quote, readText } from '../../core/text';
import { straight } from '../shapes';
import { hiddenCount, type Clue } from '../solver/clues';
import { readPosition, type Position } from '../solver/position';
import { totalOf } from '../solver/problem';
import { customaryFleet, statedFleet } from './fleet';
import { isBlank, isNumber, sortedLines, type TypedLine } from './lines';
import { pieceMarked } from './marks';

/** Several times the text of the largest grid. */
const mostCharacters = 1 << 16;

const invalid = (message: string): Result<never> => fail('invalid-position', message);
const countOf = (item: string): number => (isNumber(item) ? Number(item) : hiddenCount);

/** Whether these number the lines, from 0 or 1, rather than count their ships. */
const isNumbering = (items: readonly string[]): boolean =>
  [0, 1].some((first) => items.every((item, at) => item === String(first + at)));

/** The column counts, if that is what a line holds. A row has a number only at its ends. */
function countsIn({ items, isSpaced }: TypedLine): readonly string[] | undefined {
  if (!items.every((item) => isNumber(item) || isBlank(item))) return undefined;
  const counts = isSpaced ? items : Array.from(items.join(''));
  const filled = counts.filter(Boolean);
  const numbers = filled.filter(isNumber).length;
  return numbers > 3 || (filled.slice(1, -1).some(isNumber) && 2 * numbers >= filled.length)
    ? counts
    : undefined;
}

/** Of the numbers on two opposite edges, those that are counts. */
function eitherEdge(
  edges: readonly (readonly string[])[],
  lines: string,
): Result<readonly string[]> {
  const counts =
    edges.length > 1 ? edges.filter((edge) => !isNumbering(edge.filter(Boolean))) : edges;
  if (counts.length === 0) return invalid(`The puzzle has no counts for its ${lines}.`);
  return counts.every((edge) => edge.join() === counts[0].join())
    ? succeed(counts[0])
    : invalid(`The puzzle has two different sets of counts for its ${lines}.`);
}

interface Rows {
  readonly rowCounts: number[];
  readonly columnCounts: number[];
  readonly clues: Clue[];
}

function readRows(rows: readonly TypedLine[], heading: readonly string[]): Result<Rows> {
  const [onLeft, onRight] = [0, -1].map((end) => rows.some(({ items }) => isNumber(items.at(end))));
  // In a table, the column counts have an empty corner above or below the row counts.
  const isTable =
    heading.includes('') && rows.every(({ items }) => items.length === heading.length);
  const columns = isTable
    ? heading.slice(Number(onLeft), heading.length - Number(onRight))
    : heading;
  const [left, right]: string[][] = [[], []];
  const clues: Clue[] = [];
  for (const [row, { number, items }] of rows.entries()) {
    const cells = [...items];
    // A blank at an end is a hidden count only if the row has cells enough without it.
    const isCount = (item: string | undefined, longerThan: number): boolean =>
      item !== undefined && (isNumber(item) || (isBlank(item) && cells.length > longerThan));
    left.push(
      onLeft && isCount(cells[0], columns.length + Number(onRight)) ? cells.splice(0, 1)[0] : '',
    );
    right.push(onRight && isCount(cells.at(-1), columns.length) ? cells.splice(-1)[0] : '');
    if (cells.length !== columns.length) {
      const has = counted(cells.length, 'cell');
      return invalid(
        `Line ${number} has ${has}, but there are ${columns.length} column counts. Type . for an empty cell, and ? for a hidden count.`,
      );
    }
    for (const [column, mark] of cells.entries()) {
      if (isBlank(mark)) continue;
      const piece = pieceMarked(mark);
      if (!piece) {
        return invalid(
          `Line ${number} has ${quote(mark)}, which is no piece. Use . for an empty cell, ~ water, O a ship of one cell, < > ^ v an end, # a middle and X any part of a ship.`,
        );
      }
      clues.push({ row, column, piece });
    }
  }
  const counts = eitherEdge([...(onLeft ? [left] : []), ...(onRight ? [right] : [])], 'rows');
  if (failed(counts)) return counts;
  return succeed({
    rowCounts: counts.right.map(countOf),
    columnCounts: columns.map(countOf),
    clues,
  });
}

function readGrid(lines: readonly TypedLine[]): Result<Rows> {
  const counts = lines.map(countsIn);
  const [first, last] = [counts.indexOf(undefined), counts.lastIndexOf(undefined)];
  if (first < 0) return invalid('The puzzle has no rows. Type . for each empty cell.');
  const stray = counts.findIndex((line, at) => line && at > first && at < last);
  if (stray >= 0) {
    return invalid(
      `Line ${lines[stray].number} has numbers amid the rows. Give one puzzle, with its counts at the edges.`,
    );
  }
  const heading = eitherEdge(
    counts.filter((line) => line !== undefined),
    'columns',
  );
  return failed(heading) ? heading : readRows(lines.slice(first, last + 1), heading.right);
}

/**
 * Whether text is meant for {@link parsePuzzle}, even if it has mistakes: it states a fleet, or has a
 * line of counts above or below rows that have pieces or a count of their own.
 */
export function isTypedPuzzle(text: string): boolean {
  if (text.length > mostCharacters || /[{}]/.test(text)) return false;
  const { grid, fleet } = sortedLines(text);
  if (fleet !== undefined || /^\W*(col|column)s?:( +\d+){3}/im.test(text)) return true;
  const rows = grid.filter((line) => !countsIn(line));
  const headings = [...grid.slice(0, 2), ...grid.slice(-2)].map(
    (line) => countsIn(line)?.filter(Boolean) ?? [],
  );
  const heading = headings.find((counts) => !isNumbering(counts));
  if (!heading || grid.length - rows.length > 2) return false;
  if (
    rows.some(({ items }) => items.some((item) => /[~<>^]/.test(item))) &&
    !rows.some(({ items }) => items.some(isNumber))
  )
    return true;
  const withCounts = rows.filter(
    ({ items }) => items.length > heading.length && (isNumber(items[0]) || isNumber(items.at(-1))),
  );
  return (
    2 * heading.filter(isNumber).length > heading.length && 2 * withCounts.length > rows.length
  );
}

/**
 * Reads a solitaire puzzle typed as a grid, with its counts on either side and above or below. A
 * line such as `fleet: 3 2 1` gives the ships. Without one, the customary fleet must fit the counts.
 *
 * @example
 * ```ts
 * const position = parsePuzzle(`
 *   < . . . 2
 *   . . . . 0
 *   . ~ . . 2
 *   2 1 0 1`);
 * ```
 */
export function parsePuzzle(text: string): Result<Position> {
  const body = readText(text, 'invalid-position', 'puzzle');
  if (failed(body)) return body;
  if (text.length > mostCharacters) {
    return fail('too-large', `A typed puzzle may have at most ${mostCharacters} characters.`);
  }
  const { grid, fleet, beside } = sortedLines(text);
  const read = readGrid(grid);
  if (failed(read)) return read;

  const { rowCounts, columnCounts } = read.right;
  const size = { width: columnCounts.length, height: rowCounts.length };
  const marks = new Set(grid.flatMap(({ items }) => items).filter((item) => !isNumber(item)));
  const hiding = beside.find((line) => hidesRow(line.text, marks, size.width));
  if (hiding)
    return invalid(
      `Line ${hiding.number} may be a row of the puzzle. Leave only its cells and its count.`,
    );
  const [inRows, inColumns] = [rowCounts, columnCounts].map(totalOf);
  if (inRows !== undefined && inColumns !== undefined && inRows !== inColumns) {
    return invalid(`The row counts add up to ${inRows}, but the column counts to ${inColumns}.`);
  }
  const lengths =
    fleet === undefined ? customaryFleet(size, inRows ?? inColumns) : statedFleet(fleet);
  if (failed(lengths)) return lengths;
  const ships = lengths.right.map((length, at, all) => ({
    name: `ship ${at - all.indexOf(length) + 1} of length ${length}`,
    cells: straight(length),
  }));
  return readPosition({ ...size, touching: false, announceSunk: false, ships, ...read.right });
}
