import { cellName, failed, minesweeper, succeed } from '@gridops/engine';
import { mineMoveAt } from '@gridops/table';
import { minefieldKey } from '../print/minefield';
import { readCells } from './cells';
import type { CliGame } from './definition';

// What a minefield is like on the command line, alone or in a duel.

const verbs = new Map([
  ['f', 'flag'],
  ['flag', 'flag'],
  ['c', 'chord'],
  ['chord', 'chord'],
  ['r', 'reveal'],
  ['reveal', 'reveal'],
  ['open', 'reveal'],
] as const);

export const digging = {
  key: minefieldKey,
  firstMove: 'Type a cell to open it (B7), or "f B7" to flag it.',
  help: () => [
    ['B7', 'open a cell, or chord on an open number'],
    ['flag B7, f B7', 'add a flag, or take it off'],
    ['chord B7, c B7', 'open the rest around a number that has its flags'],
  ],
  positionOf: (view) => ({ game: 'minesweeper', position: minesweeper.toPosition(view) }),

  read(line, view) {
    const { rules, board } = minesweeper.ownBoard(view);
    const moves = readCells(line, rules, verbs);
    if (failed(moves)) return moves;
    // Decided on the board as the player saw it, so that a cell which this line floods is not chorded.
    return succeed(
      moves.right.flatMap((move) =>
        move.type === 'pick' ? (mineMoveAt(board, move.cell, 'typed') ?? []) : move,
      ),
    );
  },

  whyNothing(move, view) {
    if (!('cell' in move) || !move.cell) return null;
    const { board } = minesweeper.ownBoard(view);
    const { kind } = board[move.cell.row][move.cell.column];
    const name = cellName(move.cell);
    if (kind === 'flag') return `${name} is flagged. Take the flag off with "f ${name}" first.`;
    if (kind === 'covered') return `${name} is covered, and only an open number can be chorded.`;
    const chord = move.type === 'chord' && kind === 'clue';
    return `${name} is already open${chord ? ', and a chord there opens nothing' : ''}.`;
  },
} satisfies Partial<CliGame<minesweeper.View | minesweeper.DuelView>>;
