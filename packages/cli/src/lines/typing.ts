// What line mode says of typing on each kind of board.
import { cellName, type Diagram, type Move } from '@gridops/engine';
import type { Screen } from '@gridops/table';

interface Typing {
  /** What the symbols on the board mean. */
  readonly key: string;
  /** How to make a first move, in a sentence. */
  readonly firstMove: string;
  /** Its own rows of `help`: what to type, and what that does. */
  help(screen: Screen): string[][];
  /** Why a move that the rules allow did nothing. */
  whyNothing?(move: Move, diagram: Diagram): string | null;
}

const minefield: Typing = {
  key: '# covered, . empty, F flag, D defused, * bomb, @ exploded, X wrong flag',
  firstMove: 'Type a cell to open it (B7), or "f B7" to flag it.',
  help: () => [
    ['B7', 'open a cell, or chord on an open number'],
    ['flag B7, f B7', 'add a flag, or take it off'],
    ['chord B7, c B7', 'open the rest around a number that has its flags'],
  ],

  whyNothing(move, { faces }) {
    if (!('cell' in move) || !move.cell) return null;
    const { kind } = faces[move.cell.row][move.cell.column];
    const name = cellName(move.cell);
    if (kind === 'flag') return `${name} is flagged. Take the flag off with "f ${name}" first.`;
    if (kind === 'covered' || kind === 'start')
      return `${name} is covered, and only an open number can be chorded.`;
    const chord = move.type === 'chord' && kind === 'clue';
    return `${name} is already open${chord ? ', and a chord there opens nothing' : ''}.`;
  },
};

const waters: Typing = {
  key: 'X hit, o miss, ~ marked as water, + aimed, # ship, ^ island',
  firstMove: 'Type a cell to fire at it (B7).',
  help: ({ boards: [{ head, foot }] }) => [
    ['B7', 'fire at a cell'],
    ...[...head, ...foot]
      .filter(({ kind }) => kind === 'salvo')
      .map(() => ['back, back B7', 'take back a shot that is only aimed']),
  ],
};

const puzzle: Typing = {
  key: '~ water, O a ship of one cell, < > ^ v ends, # middle, X any piece, ! a broken rule',
  firstMove: 'Type cells to mark them as ship (B7), or "w B7" or "w A1-A9" for water.',
  help: () => [
    ['B7, ship B7, s B7', 'mark a ship cell'],
    ['water B7, w B7', 'mark water'],
    ['clear B7, x B7', 'take a mark off'],
    ['w A1-A9', 'mark every cell from one to another'],
  ],

  whyNothing: () => 'Nothing changed: those cells are clues, or have that mark already.',
};

const kinds: Record<Diagram['kind'], Typing> = { minefield, waters, puzzle };

export const typingOn = ({ boards }: Screen): Typing => kinds[boards[0].diagram.kind];
