// Moves as people type them, in a terminal or a chat.
import type { AnyView } from './catalogue';
import { parseCells } from './core/cell-names';
import { cellsBetween, sizeOf, type Cell, type Size } from './core/grid';
import { guard } from './core/guard';
import { fail, failed, succeed, type Result } from './core/result';
import { ownBoard } from './minesweeper/either-view';
import type { Move } from './record/match';
import type { Mark } from './solitaire/puzzle';

type Verb = Extract<Move, { cell?: unknown }>['type'];

const firstWord = (line: string): string => line.split(/[\s,:]/, 1)[0];
const folded = (word: string): string => word.normalize('NFKC').toLowerCase();

/** Reads cells, with the verb before them if there is one. Cells come first, so `f 7` is F7. */
function readCells(
  line: string,
  size: Size,
  verbs: ReadonlyMap<string, Verb>,
  usual: (cell: Cell) => Verb,
): Result<Move[]> {
  const plain = parseCells(line, size);
  if (!failed(plain)) return succeed(plain.right.map((cell) => ({ type: usual(cell), cell })));

  const word = firstWord(line);
  const type = verbs.get(folded(word));
  if (!type) return plain;

  const cells = parseCells(line.slice(word.length + 1), size);
  // After one letter, a lone number is a row: "f 99" is off the board, and not a flag gone wrong.
  if (failed(cells)) return /^\w\s+\d+$/.test(line) ? plain : cells;
  if (cells.right.length > 0) return succeed(cells.right.map((cell) => ({ type, cell })));
  return type === 'back'
    ? succeed([{ type }])
    : fail('invalid-cell', `Say where, like ${folded(word)} B7.`);
}

function readWires(line: string): Result<Move[]> {
  const digits = folded(line).replace(/^cut|[\s,;]/g, '');
  if (!/^\d+$/.test(digits))
    return fail('not-now', 'Defuse the bomb first: type the numbers where the live wires end.');
  // No bomb has more than nine wires, so "25" is two of them.
  return succeed(Array.from(digits, (digit) => ({ type: 'cut', wire: Number(digit) - 1 })));
}

const diggingVerbs = /* @__PURE__ */ new Map<string, Verb>([
  ['f', 'flag'],
  ['flag', 'flag'],
  ['c', 'chord'],
  ['chord', 'chord'],
  ['r', 'reveal'],
  ['reveal', 'reveal'],
  ['open', 'reveal'],
]);

const firingVerbs = /* @__PURE__ */ new Map<string, Verb>([
  ['fire', 'fire'],
  ['back', 'back'],
]);

const markingVerbs = /* @__PURE__ */ new Map<string, Mark>([
  ['ship', 'ship'],
  ['s', 'ship'],
  ['water', 'water'],
  ['w', 'water'],
  ['clear', 'unknown'],
  ['x', 'unknown'],
]);

/** A whole line is one move, and so one undo. */
function readMarks(line: string, size: Size): Result<Move[]> {
  const word = firstWord(line);
  const mark = markingVerbs.get(folded(word));
  // Every second part is a range, such as B2-B5.
  const parts = (mark ? line.slice(word.length + 1) : line).split(/([a-z]\d+\s*[-–]\s*[a-z]\d+)/i);
  const cells = [];
  for (const [index, part] of parts.entries()) {
    const named = parseCells(index % 2 ? part.replace(/[-–]/, ' ') : part, size);
    if (failed(named)) return named;
    cells.push(...(index % 2 ? cellsBetween(named.right[0], named.right[1]) : named.right));
  }
  if (cells.length === 0) return fail('invalid-cell', 'Say where, like water B7.');
  return succeed([{ type: 'mark', cells, mark: mark ?? 'ship' }]);
}

function readMoves(view: AnyView, line: string): Result<Move[]> {
  const word = folded(line);
  if (word === 'resign' || word === 'pause' || word === 'resume') return succeed([{ type: word }]);
  switch (view.game) {
    case 'minesweeper':
    case 'duel': {
      if (view.status === 'defusing') return readWires(line);
      const { board } = ownBoard(view);
      // Decided on the board as it was seen, so that a cell which this line floods is not chorded.
      return readCells(line, sizeOf(board), diggingVerbs, ({ row, column }) =>
        board[row][column].kind === 'clue' ? 'chord' : 'reveal',
      );
    }
    case 'battleship':
    case 'versus': {
      const mustPlace =
        view.status === 'placing' && view.waitingFor.some((own) => own === view.viewer);
      if (mustPlace && /^(place\s+)?(r|random|auto)$/.test(word))
        return succeed([{ type: 'place' }]);
      const shots = readCells(line, view.config, firingVerbs, () => 'fire');
      return mustPlace && !failed(shots) ? succeed([{ type: 'place' }, ...shots.right]) : shots;
    }
    case 'solitaire':
      return readMarks(line, view.config);
    default:
      return fail('invalid-position', 'Typed moves are read for a view of a built-in game only.');
  }
}

/** Enough to name each cell of the largest Battleship board. */
const longestLine = 20_000;

/**
 * The moves that a typed line asks for, in order: `B7`, `f B7`, the cells of a salvo, `w A1-A9` in a
 * puzzle, a defusal's wires, `random` to place a fleet, or `resign`. If any of it cannot be read,
 * there are none. Whether the rules allow each is for `advance` to say.
 *
 * @example
 * ```ts
 * const [move] = orThrow(parseMoves(viewOf(match, 0), 'flag b7'));
 * ```
 */
export function parseMoves(view: AnyView, text: string): Result<readonly Move[]> {
  if (typeof text !== 'string' || text.trim() === '')
    return fail('invalid-action', 'Type a move, like B7.');
  if (text.length > longestLine)
    return fail('too-large', `A line of moves may have at most ${longestLine} characters.`);
  return guard('view', () => readMoves(view, text.trim()));
}
