// What may be typed on each kind of board.
import {
  cellName,
  fail,
  failed,
  parseCells,
  succeed,
  type Cell,
  type Diagram,
  type Move,
  type Result,
  type Size,
  type solitaire,
} from '@gridops/engine';
import { cellsBetween, type Screen } from '@gridops/table';

/** A move, or a cell whose move is decided by the board when its turn comes. */
export type LineMove = Move | { readonly type: 'pick'; readonly cell: Cell };

interface Typing {
  /** What the symbols on the board mean. */
  readonly key: string;
  /** How to make a first move, in a sentence. */
  readonly firstMove: string;
  /** Its own rows of `help`: what to type, and what that does. */
  help(screen: Screen): string[][];
  /** The moves that a line asks for, in order. If any of it cannot be read, there are none. */
  read(line: string, diagram: Diagram): Result<LineMove[]>;
  /** Why a move that the rules allow did nothing. */
  whyNothing?(move: Move, diagram: Diagram): string | null;
}

type Verb = Extract<LineMove, { cell?: unknown }>['type'];

const sizeOf = ({ faces }: Diagram): Size => ({ width: faces[0].length, height: faces.length });

/** Reads cells, with the verb before them if there is one. Cells come first, so `f 7` is F7. */
function readCells(line: string, size: Size, verbs: ReadonlyMap<string, Verb>): Result<LineMove[]> {
  const plain = parseCells(line, size);
  if (!failed(plain)) return succeed(plain.right.map((cell) => ({ type: 'pick', cell })));

  const [word] = line.split(/[\s,:]/, 1);
  const type = verbs.get(word.normalize('NFKC').toLowerCase());
  if (!type) return plain;

  const cells = parseCells(line.slice(word.length + 1), size);
  // After one letter, a lone number is a row: "f 99" is off the board, and not a flag gone wrong.
  if (failed(cells)) return /^\w\s+\d+$/.test(line) ? plain : cells;
  if (cells.right.length > 0) return succeed(cells.right.map((cell) => ({ type, cell })));
  return type === 'back'
    ? succeed([{ type }])
    : fail('invalid-cell', `Say where, like ${word.toLowerCase()} B7.`);
}

function readWires(line: string): Result<Move[]> {
  if (!/^(cut)?[\d\s,;]*\d[\s,;]*$/i.test(line)) {
    return fail('not-now', 'Defuse the bomb first: type the numbers where the live wires end.');
  }
  // No bomb has more than nine wires, so "25" is two of them.
  return succeed(
    Array.from(line.match(/\d/g) ?? [], (digit) => ({ type: 'cut', wire: Number(digit) - 1 })),
  );
}

const diggingVerbs = new Map<string, Verb>([
  ['f', 'flag'],
  ['flag', 'flag'],
  ['c', 'chord'],
  ['chord', 'chord'],
  ['r', 'reveal'],
  ['reveal', 'reveal'],
  ['open', 'reveal'],
]);

const minefield: Typing = {
  key: '# covered, . empty, F flag, D defused, * bomb, @ exploded, X wrong flag',
  firstMove: 'Type a cell to open it (B7), or "f B7" to flag it.',
  help: () => [
    ['B7', 'open a cell, or chord on an open number'],
    ['flag B7, f B7', 'add a flag, or take it off'],
    ['chord B7, c B7', 'open the rest around a number that has its flags'],
  ],

  read(line, diagram) {
    const moves = readCells(line, sizeOf(diagram), diggingVerbs);
    if (failed(moves)) return moves;
    // Decided on the board as the player saw it, so that a cell which this line floods is not chorded.
    const dig = (cell: Cell): Move => ({
      type: diagram.faces[cell.row][cell.column].kind === 'clue' ? 'chord' : 'reveal',
      cell,
    });
    return succeed(moves.right.map((move) => (move.type === 'pick' ? dig(move.cell) : move)));
  },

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

const firingVerbs = new Map<string, Verb>([
  ['fire', 'pick'],
  ['back', 'back'],
]);

const waters: Typing = {
  key: 'X hit, o miss, ~ marked as water, + aimed, # ship, ^ island',
  firstMove: 'Type a cell to fire at it (B7).',
  help: ({ boards: [{ head, foot }] }) => [
    ['B7', 'fire at a cell'],
    ...[...head, ...foot]
      .filter(({ kind }) => kind === 'salvo')
      .map(() => ['back, back B7', 'take back a shot that is only aimed']),
  ],
  read: (line, diagram) => readCells(line, sizeOf(diagram), firingVerbs),
};

const markingVerbs = new Map<string, solitaire.Mark>([
  ['ship', 'ship'],
  ['s', 'ship'],
  ['water', 'water'],
  ['w', 'water'],
  ['clear', 'unknown'],
  ['x', 'unknown'],
]);

const puzzle: Typing = {
  key: '~ water, O a ship of one cell, < > ^ v ends, # middle, X any piece, ! a broken rule',
  firstMove: 'Type cells to mark them as ship (B7), or "w B7" or "w A1-A9" for water.',
  help: () => [
    ['B7, ship B7, s B7', 'mark a ship cell'],
    ['water B7, w B7', 'mark water'],
    ['clear B7, x B7', 'take a mark off'],
    ['w A1-A9', 'mark every cell from one to another'],
  ],

  /** A whole line is one move, and so one undo. */
  read(line, diagram) {
    const [word] = line.split(/[\s,:]/, 1);
    const mark = markingVerbs.get(word.normalize('NFKC').toLowerCase());
    // Every second part is a range, such as B2-B5.
    const parts = (mark ? line.slice(word.length + 1) : line).split(
      /([a-z]\d+\s*[-–]\s*[a-z]\d+)/i,
    );
    const cells = [];
    for (const [index, part] of parts.entries()) {
      const named = parseCells(index % 2 ? part.replace(/[-–]/, ' ') : part, sizeOf(diagram));
      if (failed(named)) return named;
      cells.push(...(index % 2 ? cellsBetween(named.right[0], named.right[1]) : named.right));
    }
    if (cells.length === 0) return fail('invalid-cell', 'Say where, like water B7.');
    return succeed([{ type: 'mark', cells, mark: mark ?? 'ship' }]);
  },

  whyNothing: () => 'Nothing changed: those cells are clues, or have that mark already.',
};

const kinds: Record<Diagram['kind'], Typing> = { minefield, waters, puzzle };

export const typingOn = ({ boards }: Screen): Typing => kinds[boards[0].diagram.kind];

export function readLine(line: string, screen: Screen): Result<LineMove[]> {
  if (screen.interlude?.kind === 'defusal') return readWires(line);
  return typingOn(screen).read(line, screen.boards[0].diagram);
}
