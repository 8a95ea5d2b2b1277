import { unusualShape } from '../../core/board-shape';
import { cellAt, type Cell } from '../../core/grid';
import { randomStream } from '../../core/random';
import { fail, failed, succeed, type Result } from '../../core/result';
import type { Layout, Rules } from '../config';
import { countSafeCells, coveredField, dig, type Field } from '../field';
import { floodReveal } from '../flood';
import { dealNoGuess, drawBoard } from '../no-guess/dealing';

/** Now and then an opening clears a whole board, and leaves nothing to play for. */
const mostDeals = 20;

/** The rows, or the columns, that lie within two of any of the marked ones. */
function linesNear(marked: ReadonlySet<number>, count: number): number[] {
  const lines = Array.from({ length: count }, (_, line) => line);
  return lines.filter((line) => [-2, -1, 0, 1, 2].some((offset) => marked.has(line + offset)));
}

/**
 * Whether the opening of a plain board leaves only bombs. A line two away from every bomb is all zeros, and a
 * flood crosses one of those as it does a hundred. So the lines beyond are left out, which makes a
 * huge board with few bombs a small one.
 */
function openingClears({ width, height }: Rules, mines: Uint8Array, start: Cell): boolean {
  const markedRows = new Set([start.row]);
  const markedColumns = new Set([start.column]);
  for (let index = 0; index < mines.length; index++) {
    if (mines[index] === 0) continue;
    const { row, column } = cellAt(width, index);
    markedRows.add(row);
    markedColumns.add(column);
  }
  const rows = linesNear(markedRows, height);
  const columns = linesNear(markedColumns, width);
  const layout = rows.map((row) => columns.map((column) => mines[row * width + column]));
  const first = { row: rows.indexOf(start.row), column: columns.indexOf(start.column) };
  return floodReveal(layout, [first]).opened === countSafeCells(layout);
}

/** A duel's board: a no-guess one with its start opened, and with something left to play for. */
export function dealOpened(
  rules: Rules,
  seed: string,
): Result<{ layout: Layout; safeCells: number; field: Field }> {
  for (let redeal = 0; redeal < mostDeals; redeal++) {
    const purpose = redeal === 0 ? 'no-guess' : `no-guess/${redeal}`;
    // A first draw that its opening clears needs no repair, so it is what the dealer would give.
    const draw = drawBoard(rules, randomStream(seed, purpose));
    if (!unusualShape(rules) && openingClears(rules, draw.mines, draw.start)) continue;

    const board = dealNoGuess(rules, seed, purpose);
    if (failed(board)) return board;
    const { layout, start } = board.right;
    const { field } = dig(rules, coveredField(rules), layout, [start]);
    const safeCells = countSafeCells(layout, rules);
    if (field.opened < safeCells) return succeed({ layout, safeCells, field });
  }
  return fail('no-board-found', 'The opening clears this whole board. Try more bombs.');
}
