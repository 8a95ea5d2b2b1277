import type { BoardShape, ShapeSettings } from '../core/board-shape';
import { readTextOptions, writeDiagram } from '../core/board-text';
import { cellName } from '../core/cell-names';
import type { TextOptions, TextStyle } from '../core/game';
import type { Cell } from '../core/grid';
import { readBoardCell } from '../core/read-shape';
import { fail, failed, succeed, type Result } from '../core/result';
import type { Layout } from './config';
import { diagramOf, drawnShape, layoutFaces } from './diagram';
import type { DuelView } from './duel/view';
import { floodReveal } from './flood';
import { readLayout } from './layout';
import type { View } from './view';
import { drawWires } from './wires-text';

export function viewText(view: View | DuelView, options: TextOptions = {}): string {
  const board = writeDiagram(diagramOf(view, options.player), options);
  if (view.game === 'duel' || !view.defusal) return board;
  const { cell, puzzle } = view.defusal;
  const task = `Bomb at ${cellName(cell)}! Type the numbers where the LIVE wires end, within ${puzzle.allowed / 1000} s.`;
  // A chat keeps the wires in line only inside a code fence.
  const fence = (options.style ?? 'plain') === 'plain' ? [] : ['```'];
  return [board, '', task, ...fence, ...drawWires(view.defusal), ...fence].join('\n');
}

function readStart(input: unknown, layout: Layout, shape: BoardShape): Result<Cell> {
  const start = readBoardCell(input, shape);
  if (failed(start) || layout[start.right.row][start.right.column] === 0) return start;
  return fail('invalid-cell', `The start, ${cellName(start.right)}, holds a bomb.`, 'start');
}

/**
 * Every bomb and clue of a layout, as text. In the `spoilers` style it is a game to play in chat,
 * in which all is hidden but what a reveal of `start` opens. Give a config or other settings as
 * `shape` where the board is not a rectangle of squares.
 *
 * @example
 * ```ts
 * const { layout, start } = orThrow(placeMinesNoGuess(presets.beginner, 'chat'));
 * const message = orThrow(layoutToText(layout, { style: 'spoilers', start }));
 * ```
 */
export function layoutToText(
  layout: Layout,
  options: {
    readonly style?: TextStyle;
    readonly labels?: boolean;
    readonly start?: Cell;
    readonly shape?: ShapeSettings;
  } = {},
): Result<string> {
  const settings = readTextOptions(options);
  if (failed(settings)) return settings;
  const checked = readLayout(layout, options.shape);
  if (failed(checked)) return checked;
  const shape = drawnShape(checked.right);
  const start =
    options.start === undefined ? succeed(null) : readStart(options.start, layout, shape);
  if (failed(start)) return start;

  const { board } = floodReveal(layout, start.right ? [start.right] : [], undefined, shape);
  const faces = layoutFaces(layout, shape);
  const isShown = ({ row, column }: Cell): boolean => board[row][column].kind === 'clue';
  return succeed(
    writeDiagram({ kind: 'minefield', faces, counts: null, shape }, settings.right, isShown),
  );
}
