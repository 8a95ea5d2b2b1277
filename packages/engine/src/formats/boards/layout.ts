import { unusualShape, type ShapeSettings } from '../../core/board-shape';
import { cellName } from '../../core/cell-names';
import { sizeOf, type Cell } from '../../core/grid';
import { tableOf } from '../../core/neighbour-table';
import { failed, type Result } from '../../core/result';
import { counted, quote } from '../../core/text';
import type { FullConfig, Layout } from '../../minesweeper/config';
import { parseMbf } from '../../minesweeper/mbf';
import { checkLength, contentOf, formatLimits, type Input } from '../input';
import { configOf, minesIn } from '../mines';
import { attempt, orRefuse, refuse } from '../refusal';
import { replayIn } from '../replays/replay';
import { isBoardFile, readSection } from './board-file';
import { blank, crosses, empties, isClue, isFlag, solids } from './marks';
import { findBoard, type Pasted } from './pasted';
import { cellsWhere, jsonIn, objectIn } from './position';
import { pttIn } from './ptt';
import { tathamIn } from './tatham';

/** The forms of layout that can be read. A `replay` gives the board on which it was played. */
export type LayoutFormat = 'MBF' | 'Tatham' | 'PTT' | 'grid' | 'replay';

/** A board with its bombs, ready to play. */
export interface PastedLayout {
  readonly format: LayoutFormat;
  /** A config for `create` or `startMatch`, with the `layout` in it. */
  readonly config: FullConfig;
  /** A safe cell to begin on, if the format names one. */
  readonly start?: Cell;
}

const isBomb = (mark: string): boolean =>
  isFlag(mark) || crosses.has(mark) || ['#', '9', '-1'].includes(mark);

/** A grid of bombs and empty cells, of ones and zeros, or solved, with numbers that must be right. */
export function gridLayout({ marks, counts }: Pasted): PastedLayout {
  const used = [...new Set(marks.flat())];
  const check = (
    isWrong: (mark: string, cell: Cell) => boolean,
    fault: (cell: Cell) => string,
  ): void => {
    for (const cell of cellsWhere(marks, isWrong))
      refuse(`${cellName(cell)} is ${quote(marks[cell.row][cell.column])}, but ${fault(cell)}.`);
  };
  const hasBombs = used.some(isBomb);
  const isEmpty = (mark: string): boolean => mark === '0' || empties.has(mark) || solids.has(mark);
  check(
    (mark) => !isBomb(mark) && !isEmpty(mark) && !(hasBombs ? isClue(mark) : mark === '1'),
    () => 'a layout shows every bomb, as * or as 1 among zeros',
  );
  const isMined = hasBombs ? isBomb : (mark: string) => mark === '1';
  const layout: Layout = marks.map((row) => row.map((mark) => Number(isMined(mark))));
  const around = ({ row, column }: Cell): number =>
    tableOf(sizeOf(layout)).sumAround(layout, row, column);
  const isSolved = hasBombs && used.some((mark) => isClue(mark) && mark !== '0');
  if (isSolved && !(used.includes(blank) && used.filter(isEmpty).length > 1)) {
    check(
      (mark, cell) => !isBomb(mark) && around(cell) !== (Number(mark) || 0),
      (cell) => `has ${counted(around(cell), 'bomb')} around it. A layout must show every bomb`,
    );
  } else if (used.length > 2) {
    const three = used.slice(0, 3).map(quote).join(', ');
    refuse(`A layout has one mark for a bomb and one for an empty cell, but this has ${three}.`);
  }
  const stated = counts.find(({ phrase, left }) => phrase === undefined && !left)?.mines;
  if (stated !== undefined && stated !== minesIn(layout))
    refuse(`The layout shows ${counted(minesIn(layout), 'bomb')}, not ${stated}.`);
  return { format: 'grid', config: configOf(layout) };
}

/** A layout in a form that cannot be taken for a position. */
export function codedLayout(content: string | Uint8Array): PastedLayout | undefined {
  if (typeof content !== 'string') return { format: 'MBF', config: orRefuse(parseMbf(content)) };
  checkLength(content, formatLimits.boardText, 'pasted board');
  const hex = parseMbf(content);
  if (!failed(hex)) return { format: 'MBF', config: hex.right };
  const tatham = tathamIn(content);
  if (tatham) {
    const { layout, start } = tatham;
    return { format: 'Tatham', config: configOf(layout), ...(start && { start }) };
  }
  const ptt = pttIn(content);
  if (ptt) return { format: 'PTT', config: configOf(ptt) };
  // Bytes in hex that are no whole MBF. A grid has rows, where these have pairs or a single line.
  const words = content.trim().split(/[\s,;:]+/, 50);
  const arePairs = words.length > 3 && words.every((word) => /^(0x)?[\da-f]{2}$/i.test(word));
  const isRun = /^(?=.*[2-9a-e])[\da-f]{4}00[\da-f]+$/i.test(words.join(' '));
  if (isRun || (arePairs && /\w[ ,]+\w/.test(content))) orRefuse(hex);
  return undefined;
}

/** The rows of a board as `gridops deal --json` prints it. */
function rowsInJson(text: string): string | undefined {
  const json = jsonIn(text);
  if (!json) return undefined;
  const { rows, ...shape } = objectIn(json) as ShapeSettings & { rows?: unknown };
  const unusual = unusualShape(shape);
  if (unusual) refuse(`A layout is a rectangle of squares, but this board has ${unusual}.`);
  const isText = Array.isArray(rows) && rows.every((row) => typeof row === 'string');
  if (!isText || /\d/.test(rows.join('')))
    refuse('A layout in JSON needs "rows" of stars and dots.');
  return rows.join('\n');
}

/** Ones and zeros leave no use for a blank, so a spreadsheet's empty rows and columns are no cells. */
function withoutEmptyLines({ marks, counts }: Pasted): Pasted {
  if (!marks.every((row) => /^[01 ]*$/.test(row.join(''))) || !marks.flat().includes('0'))
    return { marks, counts };
  const rows = marks.filter((row) => row.some(isClue));
  const isUsed = rows[0].map((_, column) => rows.some((row) => isClue(row[column])));
  return { marks: rows.map((row) => row.filter((_, column) => isUsed[column])), counts };
}

/**
 * Reads a layout: MBF, a Tatham game ID, a PTT string or a link that holds one, the `[real]` part of a
 * `.board`, or a grid of stars and dots, of ones and zeros, or solved. A replay gives its board.
 *
 * @example
 * ```ts
 * const { config } = orThrow(readLayout('.**.\n....\n*..*'));
 * ```
 */
export function readLayout(input: Input): Result<PastedLayout> {
  return attempt<PastedLayout>('invalid-layout', () => {
    const content = contentOf(input);
    const played = replayIn(content)?.record.config.layout;
    if (played) return { format: 'replay', config: configOf(played) };
    const text = typeof content === 'string' ? content : '';
    if (isBoardFile(text)) return gridLayout(readSection(text, 'real'));
    return (
      codedLayout(content) ?? gridLayout(withoutEmptyLines(findBoard(rowsInJson(text) ?? text)))
    );
  });
}
