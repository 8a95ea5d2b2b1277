import { sizeOf, type Grid, type Size } from '../../core/grid';
import { counted, quote } from '../../core/text';
import { checkSize } from '../mines';
import { refuse } from '../refusal';
import { cellsOf, hasBlank, marksIn } from './cells';
import { countsIn, headingIn, type Count, type Facts } from './facts';
import { bareLines } from './lines';
import { isMark } from './marks';

/** A board found in text, before anything is made of its marks. */
export interface Pasted {
  readonly marks: Grid<string>;
  readonly counts: readonly Count[];
}

const unknownIn = (marks: readonly string[]): string[] => marks.filter((mark) => !isMark(mark));

/** Lenient, so that a row with a slip in it is reported, and not passed over as prose. */
function isRowLike(marks: readonly string[]): boolean {
  const unknown = unknownIn(marks);
  const kinds = new Set(unknown).size;
  return marks.length > 0 && (kinds <= 1 || (kinds === 2 && unknown.length * 2 <= marks.length));
}

interface Line {
  readonly index: number;
  readonly text: string;
  readonly marks: readonly string[];
}

/** A short word or an underlining, which would pass for a row. */
const isDoubtful = ({ text, marks }: Line): boolean =>
  unknownIn(marks).length > 0 || /^(-{3,}|_{3,}|~{3,}|(- )?[A-Z][a-z]+[?!.]*)$/.test(text.trim());

/** Drops the doubtful lines that touch a board, unless they are as wide as it. */
function trimmed(block: readonly Line[]): readonly Line[] {
  const widths = new Set(
    block.filter((line) => !isDoubtful(line)).map(({ marks }) => marks.length),
  );
  const isRow = (line: Line): boolean =>
    widths.has(line.marks.length) || !isDoubtful(line) || /\d/.test(line.text);
  if (widths.size === 0) return block;
  return block.slice(block.findIndex(isRow), block.findLastIndex(isRow) + 1);
}

const refuseSeveral = (boards: number): never =>
  refuse(`The text holds ${boards} boards, or one with a gap in it. Give one at a time.`);

/** The one board among the runs of lines that look like rows. */
function chooseBoard(blocks: readonly (readonly Line[])[], stated?: Size): readonly Line[] {
  const clean = blocks.filter((block) => block.some((line) => !isDoubtful(line)));
  const candidates = clean.length > 0 ? clean : blocks.filter(({ length }) => length > 1);
  const all = candidates.flat();
  const tall = candidates.filter(({ length }) => length > 1);
  // Blank lines between the rows, as some forums need, or among those that a heading counts.
  if (all.length === stated?.height || tall.length === 0) return all;
  const { length: width } = tall[0][0].marks;
  const boards = candidates.filter((block) => block.length > 1 || block[0].marks.length === width);
  if (boards.length > 1) refuseSeveral(boards.length);
  return boards[0];
}

/** A line of figures above a board: its bombs, or its size and perhaps its bombs. */
function figuresIn([first, ...rows]: readonly Line[]): Facts | undefined {
  if (rows.length === 0 || !/^\s*[1-9]\d*([\s,;]+\d+){0,2}[\s,;]*$/.test(first.text))
    return undefined;
  const [a, b, mines] = Array.from(first.text.matchAll(/\d+/g), Number) as (number | undefined)[];
  const { width, height } = sizeOf(cellsOf(rows.map(({ text }) => text)));
  const countOf = (count?: number): Count[] => (count ? [{ mines: count, left: false }] : []);
  if (b === undefined) {
    // A row of clues can be a number too, the more so if its zeros are spaces.
    const isRow =
      first.marks.length === width || first.marks.length > String(width * height).length;
    const isIndented =
      first.text.search(/\S/) > Math.max(...rows.map(({ text }) => text.search(/\S/)));
    return isRow || isIndented ? undefined : { counts: countOf(a) };
  }
  const isSize = (a === width && b === height) || (a === height && b === width);
  const isRow = first.marks.length === width && width < 3;
  return isSize && !isRow ? { counts: countOf(mines) } : undefined;
}

function checkShape(marks: Grid<string>, stated?: Size): void {
  const { width, height } = sizeOf(marks);
  // Some give the rows first. The board itself leaves no doubt which is which.
  const isTurned = stated?.width === height && stated.height === width;
  const wanted = stated && !isTurned ? stated : { width, height };
  const odd = marks.findIndex((row) => row.length !== wanted.width);
  if (odd >= 0)
    refuse(
      `Row ${odd + 1} should have ${counted(wanted.width, 'cell')}, but has ${marks[odd].length}.`,
    );
  const rows = counted(wanted.height, 'row');
  if (height > wanted.height) refuse(`The board has more than its ${rows}.`);
  if (height < wanted.height)
    refuse(`The board has ${height} of its ${rows}, and may have been cut off.`);
}

/** What a line says of the board. `1x1`, `2*2` and `1💣` say nothing among rows that are as long. */
function factsIn({ text, marks }: Line, above: readonly Line[], below: string): Facts | undefined {
  const heading = headingIn(text);
  if (!isRowLike(marks)) return heading ?? { counts: countsIn(text) };
  const rows = above.at(-1) && isDoubtful(above[above.length - 1]) ? [] : above;
  const fitsIn = marks.length === (rows.at(-1)?.marks ?? marksIn(below)).length;
  if (!heading) {
    const counts = fitsIn || rows.length > 0 ? [] : countsIn(text);
    return counts.some(({ phrase }) => phrase === undefined) ? { counts } : undefined;
  }
  const { width, height } = heading.size;
  // A corner's clue is at most 3, so no first row begins with more.
  const isAbove = rows.length === 0 && (!fitsIn || width > 3 || width === marks.length);
  return isAbove || (!fitsIn && height === rows.length && heading.counts.length > 0)
    ? heading
    : undefined;
}

/** Spaces or separators alone, which may be a row of blank cells. */
const isHollow = (text = ''): boolean => text.length > 2 && marksIn(text).length === 0;

/** Parts lines into the runs that look like rows, and the facts in the rest. */
function survey(lines: readonly string[]): Facts & { runs: (readonly Line[])[] } {
  const blocks: Line[][] = [[]];
  const counts: Count[] = [];
  let size: Size | undefined;
  for (const [index, text] of lines.entries()) {
    if (isHollow(text)) continue;
    const line = { index, text, marks: marksIn(text) };
    const block = blocks[blocks.length - 1];
    // Once a heading has been read, all that looks like a row is one.
    const facts =
      size && isRowLike(line.marks) ? undefined : factsIn(line, block, lines[index + 1] ?? '');
    if (!facts) block.push(line);
    else if (block.length > 0) blocks.push([]);
    size ??= facts?.size;
    counts.push(...(facts?.counts ?? []));
  }
  if (size) checkSize(size);

  const runs = blocks.filter(({ length }) => length > 0).map(trimmed);
  // A count may stand apart from its board, as a run of its own.
  const [first, second] = [runs.at(0) ?? [], runs.at(1) ?? []];
  if (first.length === 1 && second.length > 1 && figuresIn([...first, ...second]))
    runs.splice(0, 2, [...first, ...second]);
  return { size, counts, runs };
}

/** The cells of the rows, with the hollow lines in and around them if blanks are cells on this board. */
function cellsAmong(lines: readonly string[], rows: readonly Line[], size?: Size): Grid<string> {
  const cells = cellsOf(
    rows.map(({ text }) => text),
    size,
  );
  if (rows.length === size?.height) return cells;
  let [from, to] = [rows[0].index, rows[rows.length - 1].index + 1];
  if (!hasBlank(cells)) {
    const gaps = lines.slice(from, to).filter(isHollow).length;
    if (gaps > 0 && gaps < rows.length - 1) refuseSeveral(gaps + 1);
    return cells;
  }
  while (isHollow(lines[from - 1])) from--;
  while (isHollow(lines[to])) to++;
  const whole = cellsOf(lines.slice(from, to), size);
  return whole.every(({ length }) => length === whole[0].length) ? whole : cells;
}

/** Whether a line that was taken for prose begins or ends with a row, or has a field for each cell. */
function hidesRow(line: string, width: number): boolean {
  if (headingIn(line) || countsIn(line).length > 0) return false;
  const fields = line.split(/[\t,;|]/).map((field) => field.trim());
  if (width > 1 && fields.length === width && 2 * fields.filter(isMark).length >= width)
    return true;
  const words = line.trim().split(/\s+/);
  return [words, words.toReversed()].some((inOrder) => {
    const end = inOrder.findIndex((word) => !Array.from(word).every(isMark));
    return end > 0 && Array.from(inOrder.slice(0, end).join('')).length === width;
  });
}

/** With no heading to count the rows, one that has words in it would be lost unnoticed. */
function checkNeighbours(lines: readonly string[], rows: readonly Line[], width: number): void {
  const taken = new Set(rows.map(({ index }) => index));
  for (const index of [...taken].flatMap((row) => [row - 1, row + 1])) {
    if (!taken.has(index) && hidesRow(lines[index] ?? '', width))
      refuse(
        `${quote(lines[index].trim())} touches the board, and may be a row of it. Leave only its cells, or put a blank line between.`,
      );
  }
}

/** Some chat programs put a space in place of each line break. */
function unfolded(board: readonly Line[]): readonly Line[] {
  const words = board.length === 1 ? board[0].text.trim().split(' ') : [];
  const areRows =
    words.length > 1 && words.every(({ length }) => length > 2 && length === words[0].length);
  return areRows ? words.map((text) => ({ ...board[0], text, marks: marksIn(text) })) : board;
}

/** Finds the board in a text, whatever is around it, and cuts it into a rectangle of marks. */
export function findBoard(text: string): Pasted {
  // Its rows could be picked out, but its other keys would be lost.
  if (/"rows" ?:/.test(text)) refuse('This is JSON that is damaged, or has other text around it.');
  const lines = bareLines(text);
  const { size, counts, runs } = survey(lines);
  const chosen = chooseBoard(runs, size);
  const board = chosen.length === size?.height ? chosen : unfolded(chosen);
  if (board.length === 0) refuse('No board was found. Write a line for each row, like 01??.');
  const figures = board.length === size?.height ? undefined : figuresIn(board);
  const marks = cellsAmong(lines, board.slice(figures ? 1 : 0), size);
  if (!size) checkNeighbours(lines, board, Math.max(...marks.map(({ length }) => length)));
  checkShape(marks, size);
  return { marks, counts: [...counts, ...(figures?.counts ?? [])] };
}
