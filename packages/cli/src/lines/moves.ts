import {
  fail,
  failed,
  minesweeper,
  parseCells,
  succeed,
  type AnyView,
  type Cell,
  type Move,
  type Result,
  type Size,
} from '@gridops/engine';
import { isMineView, type MineView } from '@gridops/table';

type CellMove = Extract<Move, { cell?: Cell }>['type'];

const mineVerbs = new Map<string, CellMove>([
  ['f', 'flag'],
  ['flag', 'flag'],
  ['c', 'chord'],
  ['chord', 'chord'],
  ['r', 'reveal'],
  ['reveal', 'reveal'],
  ['open', 'reveal'],
]);

const shipVerbs = new Map<string, CellMove>([
  ['fire', 'fire'],
  ['back', 'back'],
]);

/** Cells, with the verb before them if there is one. Cells come first, so `f 7` is F7. */
function readCells(
  line: string,
  size: Size,
  verbs: ReadonlyMap<string, CellMove>,
): Result<{ verb?: CellMove; cells: Cell[] }> {
  const plain = parseCells(line, size);
  if (!failed(plain)) return succeed({ cells: plain.right });
  const [word] = line.split(/[\s,:]/, 1);
  const verb = verbs.get(word.normalize('NFKC').toLowerCase());
  if (!verb) return plain;
  const cells = parseCells(line.slice(word.length + 1), size);
  // After one letter, a lone number is a row: "f 99" is off the board, and not a flag gone wrong.
  if (failed(cells)) return /^\w\s+\d+$/.test(line) ? plain : cells;
  if (cells.right.length > 0 || verb === 'back') return succeed({ verb, cells: cells.right });
  return fail('invalid-cell', `Say where, like ${verb} B7.`);
}

function wireMoves(line: string): Result<Move[]> {
  if (!/^(cut)?[\d\s,;]*\d[\s,;]*$/i.test(line)) {
    return fail('not-now', 'Defuse the bomb first: type the numbers where the live wires end.');
  }
  // No bomb has more than nine wires, so "25" is two of them.
  return succeed(
    Array.from(line.match(/\d/g) ?? [], (digit) => ({ type: 'cut', wire: Number(digit) - 1 })),
  );
}

function mineMoves(line: string, view: MineView): Result<Move[]> {
  if (view.status === 'defusing') return wireMoves(line);
  const { rules, board } = minesweeper.ownBoard(view);
  const read = readCells(line, rules, mineVerbs);
  if (failed(read)) return read;
  const { verb, cells } = read.right;
  // As with a mouse, to play an open number is to chord on it.
  const usual = ({ row, column }: Cell): CellMove =>
    board[row][column].kind === 'clue' ? 'chord' : 'reveal';
  return succeed(cells.map((cell) => ({ type: verb ?? usual(cell), cell })));
}

/** The moves that a line asks for, in order. If any of it cannot be read, there are none. */
export function movesIn(line: string, view: AnyView): Result<Move[]> {
  if (isMineView(view)) return mineMoves(line, view);
  const read = readCells(line, view.config, shipVerbs);
  if (failed(read)) return read;
  const { verb = 'fire', cells } = read.right;
  if (verb === 'back' && cells.length === 0) return succeed([{ type: 'back' }]);
  return succeed(cells.map((cell) => ({ type: verb, cell })));
}
