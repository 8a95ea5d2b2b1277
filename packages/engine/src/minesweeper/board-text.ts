import { sumAround } from '../core/adjacency';
import { readTextOptions, writeBoard } from '../core/board-text';
import { cellName, readCell } from '../core/cell-names';
import type { TextOptions, TextStyle } from '../core/game';
import { sizeOf, type Cell } from '../core/grid';
import { fail, failed, succeed, type Result } from '../core/result';
import type { Layout } from './config';
import type { DuelView } from './duel/view';
import { floodReveal } from './flood';
import { readLayout } from './layout';
import type { Square } from './square';
import type { View } from './view';

const emoji = {
  '#': '🟦',
  '.': '⬜',
  F: '🚩',
  D: '🔧',
  '*': '💣',
  '@': '💥',
  X: '❌',
  S: '🟩',
  '!': '🧨',
};

/** A symbol, and how many it stands for where that is more than one. */
const stack = (symbol: string, count: number): string => (count > 1 ? `${symbol}${count}` : symbol);

const clueText = (clue: number): string => (clue === 0 ? '.' : String(clue));

function squareText(square: Square): string {
  switch (square.kind) {
    case 'covered':
      return '#';
    case 'clue':
      return clueText(square.clue);
    case 'flag':
      return stack('F', square.flags);
    case 'defused':
      return stack('D', square.mines);
    case 'mine':
      return stack('*', square.mines);
    case 'exploded':
      return stack('@', square.mines);
    case 'wrong-flag':
      return stack('X', square.mines);
  }
}

export function soloText(
  { board, status, start, defusal }: View,
  { style }: TextOptions = {},
): string {
  const cells = board.map((squares) => squares.map(squareText));
  if (status === 'ready' && start && board[start.row][start.column].kind === 'covered') {
    cells[start.row][start.column] = 'S';
  }
  if (defusal) cells[defusal.cell.row][defusal.cell.column] = '!';
  return writeBoard({ cells, emoji }, style);
}

export function duelText({ sides, viewer }: DuelView, { style, player }: TextOptions = {}): string {
  const { board } = sides[player ?? (viewer === 1 ? 1 : 0)];
  return writeBoard({ cells: board.map((squares) => squares.map(squareText)), emoji }, style);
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
  const cells = checked.right.map((counts, row) =>
    counts.map((mines, column) =>
      mines > 0 ? stack('*', mines) : clueText(sumAround(layout, row, column)),
    ),
  );
  const isShown = ({ row, column }: Cell): boolean => board[row][column].kind === 'clue';
  return succeed(writeBoard({ cells, emoji, isShown }, settings.right.style));
}
