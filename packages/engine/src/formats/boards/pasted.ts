import type { Grid, Size } from '../../core/grid';
import { columnLabelsIn } from '../../core/pasted/labels';
import { fence, hidesRow, isRule, linesOf, plainText, type Line } from '../../core/pasted/lines';
import { counted, quote } from '../../core/text';
import { checkLength, formatLimits } from '../input';
import { checkSize } from '../mines';
import { refuse } from '../refusal';
import { marksIn, wordsIn } from './cells';
import { countsIn, headingIn, withoutFacts, type Count, type Facts } from './facts';
import { unwrapped, withoutLists } from './lists';
import { blank, hasBothMarks, isMark } from './marks';
import { isFilled, refuseAt, tableOf, type Table } from './table';

// Finds the lines that make the board, and makes sure that no other line could be part of it.

/** A board found in text, before anything is made of its marks. */
export interface Pasted {
  readonly marks: Grid<string>;
  readonly counts: readonly Count[];
}

export function plainLines(text: string, reshape = (plain: string) => plain): Line[] {
  const { boardText, boardLines, lineLength } = formatLimits;
  checkLength(text, boardText, 'pasted board');
  const plain = reshape(plainText(text));
  if (plain.split(/\v*\n\v*|\v+/, boardLines + 1).length > boardLines)
    refuse(`A pasted board may have at most ${boardLines} lines.`, 'too-large');
  const lines = linesOf(plain);
  if (lines.some((line) => line.text.length > lineLength))
    refuse(`A pasted line may have at most ${lineLength} characters.`, 'too-large');
  return lines;
}

/** How many kinds of character there are in the words that are no mark. */
function strangersIn(words: readonly string[]): number {
  const characters = new Set(words.filter((word) => !isMark(word)).join(''));
  return [...characters].filter((mark) => !isMark(mark)).length;
}

/** Lenient, so that a row with a slip in it is reported, and not passed over as prose. */
function isProse(text: string): boolean {
  if (text === fence || /[[{] *$/.test(text)) return true;
  const words = wordsIn(text.replace(/^\W*(row ?|r)?\d+\W/i, ''));
  const hasWord = words.some((word) => /\p{L}{3}/u.test(word) && strangersIn([word]) > 0);
  return (hasWord || strangersIn(words) > 2) && !isRule(text) && !columnLabelsIn(text);
}

const lengthOf = (line?: Line): number =>
  line && line.text !== '~~~' && !isProse(line.text) ? marksIn([line.text])[0].length : 0;

/** What a line says of the board. `1x1`, `2*2` and `1💣` say nothing among rows that are as long. */
function factsIn(line: Line, at: number, lines: readonly Line[]): Facts | undefined {
  const heading = headingIn(line.text);
  if (isProse(line.text)) return heading ?? { counts: countsIn(line.text) };
  if (!heading && !/^ *(\d+ ?💣|💣:? ?\d+) *$/u.test(line.text)) return undefined;
  const [above, below] = [lengthOf(lines[at - 1]), lengthOf(lines[at + 1])];
  // A corner's clue is at most 3, so no first row begins with more.
  const width = heading?.size.width ?? 0;
  const isAbove = above === 0 && (below !== lengthOf(line) || width > 3 || width === below);
  const isBelow = above !== lengthOf(line) && below === 0 && width > 2 && heading?.counts.length;
  return isAbove || isBelow ? (heading ?? { counts: countsIn(line.text) }) : undefined;
}

/** A short word or a sign, which would pass for a row. */
function isRemark({ text }: Line, at: number, run: readonly Line[]): boolean {
  if (/\d/.test(text) || isRule(text) || columnLabelsIn(text)) return false;
  const isSign = /^[?!.*]{1,3}$/.test(text) && !run[at - 1]?.text && !run[at + 1]?.text;
  return isSign || strangersIn(wordsIn(text)) > 0 || /^(- )?[A-MO-Z][a-z]+[?!.,]*$/.test(text);
}

/** A run of lines without the gaps and remarks at its ends, unless a remark is as long as a row. */
function trimmed(run: readonly Line[]): readonly Line[] {
  const sure = run.filter((line, at) => isFilled(line) && !isRemark(line, at, run));
  const lengths = new Set(sure.map(lengthOf));
  const isKept = (line: Line, at: number): boolean =>
    line.text !== '' && (!isRemark(line, at, run) || lengths.has(lengthOf(line)));
  return lengths.size > 0 ? run.slice(run.findIndex(isKept), run.findLastIndex(isKept) + 1) : [];
}

/** Some programs put a space, a slash or a semicolon in place of each line break. */
function unfolded(run: readonly Line[]): readonly Line[] {
  const folds = run.length === 1 ? [';', '/', ' '].map((by) => run[0].text.trim().split(by)) : [];
  const areRows = (rows: Grid<string>): boolean =>
    rows.length > 1 && rows.every(({ length }) => length > 2 && length === rows[0].length);
  return folds.find((rows) => areRows(marksIn(rows)))?.map((text) => ({ ...run[0], text })) ?? run;
}

/** The bombs in a line of figures above a board, such as `10` or `9 9 10`, if it is no row. */
function figuresIn(line: Line, below: readonly Line[]): Count[] | undefined {
  const { text } = line;
  if (!/^ *[1-9]\d*([\s,;]+\d+){0,2}[\s,;]*$/.test(text) || !below.some(isFilled)) return undefined;
  const [a, b = 0, mines = 0] = wordsIn(text).map(Number);
  const { rows, width } = tableOf(below);
  const marks = rows.flatMap(({ cells }) => cells);
  if (wordsIn(text).length > 1) {
    const isSize = [a, b].includes(width) && a * b === width * rows.length;
    if (!isSize || (lengthOf(line) === width && a < 3)) return undefined;
    return mines > 0 ? [{ mines, left: false }] : [];
  }
  const hasBlanks = marks.includes(blank) || (/[,;\t]/.test(text) && !hasBothMarks(marks));
  const isRow = lengthOf(line) === width || (hasBlanks && !/[04-9]/.test(text));
  return isRow || a > marks.length ? undefined : [{ mines: a, left: false }];
}

function checkShape({ rows, width }: Table, stated?: Size): void {
  // Some give the rows first. The board itself leaves no doubt which is which.
  const isTurned = stated?.width === rows.length && stated.height === width;
  const wanted = stated && !isTurned ? stated : { width, height: rows.length };
  const [across, down] = [counted(wanted.width, 'cell'), counted(wanted.height, 'row')];
  for (const [at, { cells, line }] of rows.entries())
    if (cells.length !== wanted.width)
      refuseAt(line, `Row ${at + 1} should have ${across}, but has ${cells.length}.`);
  if (rows.length > wanted.height) refuse(`The board has more than its ${down}.`);
  if (rows.length < wanted.height)
    refuse(`The board has ${rows.length} of its ${down}, and may have been cut off.`);
  const words = rows.length === 1 ? wordsIn(rows[0].line.text) : width === 1 ? rows : [];
  if (!stated && words.length > 15) refuse('The cells are in one list. Write a line for each row.');
  const edge = rows.map(({ cells }) => Number(cells[0]));
  const isRun = edge.every((label, at) => [(edge[0] + at) % 10, edge[0] - at].includes(label));
  if (isRun && edge.length > 1 && Math.max(...edge) > 3)
    refuseAt(rows[0].line, 'This seems to be a label. Give every row, and a space after a label.');
}

const several = 'The text holds 2 boards or more, or one with a gap. Give one at a time.';
const hidden = 'touches the board, and may be a row of it. Leave only its cells, or a gap between.';

/** Refuses a gap in the board, and a line beside it that may be a row or the end of a cut-off list. */
function checkWhole(lines: readonly Line[], run: readonly Line[], { rows, width }: Table): void {
  const used = new Set(rows.flatMap(({ cells }) => cells)).add('0').add('1').add('2');
  const [from, to] = [lines.indexOf(run[0]), lines.indexOf(run[run.length - 1])];
  for (const line of lines.filter((_, at) => at === from - 1 || at === to + 1)) {
    if ((line === lines[from - 1] ? /[[{]\s*$/ : /^\s*[\]}]/).test(line.text))
      refuseAt(line, 'This list is not whole, and may have been cut off.');
    if (hidesRow(withoutFacts(line.text), used, width))
      refuseAt(line, `${quote(line.text.trim())} ${hidden}`);
  }
  // Gaps or rules may part every row from the next, but one between two blocks may part two boards.
  const taken = new Set(rows.map(({ line }) => line));
  const kindOf = (line: Line): string =>
    taken.has(line) ? 'r' : /^ *$/.test(line.text) ? 'g' : /[-=]/.test(line.text) ? '-' : '.';
  const shape = run.map(kindOf).join('');
  const gap = shape.search(/(?<=rr-?)g[g-]*r|(?<=r-?)g[g-]*rr|-(?<=^[^r]*rr+-)-*rr+[^r]*$/);
  const areAbreast = !used.has(blank) && run.every(({ text }) => /\S \S {4,}\S \S/.test(text));
  if (gap >= 0 || areAbreast) refuseAt(run[Math.max(gap, 0)], several);
}

/** Finds the board in a text, whatever is around it, and cuts it into a rectangle of marks. */
export function findBoard(text: string): Pasted {
  // Its rows could be picked out, but its other keys would be lost.
  if (/"rows" ?:/.test(text)) refuse('This is JSON that is damaged, or has other text around it.');
  const lines = plainLines(text, withoutLists).map(unwrapped);
  const facts = lines.map(factsIn);
  const size = facts.find((each) => each?.size)?.size;
  if (size) checkSize(size);
  const starts = [-1, ...facts.flatMap((each, at) => (each ? at : []))];
  const runs = starts.map((start, at) => trimmed(lines.slice(start + 1, starts[at + 1])));
  const weights = runs.map((run) => run.reduce((sum, line) => sum + lengthOf(line), 0));
  const run = runs[weights.indexOf(Math.max(...weights))];
  const none = 'No board was found. Write a line for each row, like 01??.';
  const first = runs.flat().find(isFilled) ?? refuse(none);

  const below = run.slice(run.indexOf(first) + 1);
  const isAsStated = run.filter(isFilled).length === size?.height;
  const figures = isAsStated ? undefined : figuresIn(first, below);
  const table = tableOf(figures ? below : isAsStated ? run : unfolded(run), size?.width);
  if (table.rows.length === 0) refuse(none);
  if (table.rows.length !== size?.height) checkWhole(lines, run, table);
  for (const other of runs.filter((each) => each !== run).map((each) => each.filter(isFilled)))
    if (other.length > 1 || (lengthOf(other[0]) >= table.width && !(figures && other[0] === first)))
      refuseAt(other[0], several);
  checkShape(table, size);
  const counts = [...facts.flatMap((each) => each?.counts ?? []), ...(figures ?? [])];
  return { marks: table.rows.map(({ cells }) => cells), counts };
}
