import { sumAround } from '../core/adjacency';
import { readTextOptions, writeDiagram } from '../core/board-text';
import { cellName, readCell } from '../core/cell-names';
import type { Face } from '../core/diagram';
import type { TextOptions, TextStyle } from '../core/game';
import { sizeOf, type Cell } from '../core/grid';
import { fail, failed, succeed, type Result } from '../core/result';
import type { Layout } from './config';
import { diagramOf } from './diagram';
import type { DuelView } from './duel/view';
import { floodReveal } from './flood';
import { readLayout } from './layout';
import type { View } from './view';

export function viewText(view: View | DuelView, { style, player }: TextOptions = {}): string {
  return writeDiagram(diagramOf(view, player), style);
}

function readStart(input: unknown, layout: Layout): Result<Cell> {
  const start = readCell(input, sizeOf(layout));
  if (failed(start) || layout[start.right.row][start.right.column] === 0) return start;
  return fail('invalid-cell', `The start, ${cellName(start.right)}, holds a bomb.`, 'start');
}

/**
 * Every bomb and clue of a layout, as text. In the `spoilers` style it is a game to play in chat,
 * in which all is hidden but what a reveal of `start` opens.
 *
 * @example
 * ```ts
 * const { layout, start } = orThrow(placeMinesNoGuess(presets.beginner, 'chat'));
 * const message = orThrow(layoutToText(layout, { style: 'spoilers', start }));
 * ```
 */
export function layoutToText(
  layout: Layout,
  options: { readonly style?: TextStyle; readonly start?: Cell } = {},
): Result<string> {
  const settings = readTextOptions(options);
  if (failed(settings)) return settings;
  const checked = readLayout(layout);
  if (failed(checked)) return checked;
  const start = options.start === undefined ? succeed(null) : readStart(options.start, layout);
  if (failed(start)) return start;

  const { board } = floodReveal(layout, start.right ? [start.right] : []);
  const faces = checked.right.map((counts, row) =>
    counts.map((mines, column): Face =>
      mines > 0
        ? { kind: 'mine', count: mines }
        : { kind: 'clue', count: sumAround(layout, row, column) },
    ),
  );
  const isShown = ({ row, column }: Cell): boolean => board[row][column].kind === 'clue';
  return succeed(
    writeDiagram({ kind: 'minefield', faces, counts: null }, settings.right.style, isShown),
  );
}
