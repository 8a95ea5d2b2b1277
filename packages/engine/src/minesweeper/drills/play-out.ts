import { cellAt, toRows, type Cell, type Grid } from '../../core/grid';
import type { Random } from '../../core/random';
import type { Layout, Rules } from '../config';
import { fillSlots, protectedCells } from '../dealing';
import { floodReveal } from '../flood';
import type { KnownCell, Position } from '../solver';
import type { Square } from '../square';
import { ShortProofs, type ShortProof } from './short-proofs';

/** A moment in a game. */
export interface Moment {
  readonly position: Position;
  readonly layout: Layout;
  readonly proofs: ShortProofs;
  /** The cells neither open nor flagged, by their place in reading order. */
  readonly unknown: readonly number[];
}

/** The moves that a player sees first. Digging comes before flagging, which leaves patterns whole. */
const habits = [
  ['one-clue', 'safe'],
  ['one-clue', 'mined'],
  ['two-clues', 'safe'],
  ['two-clues', 'mined'],
] as const;

function easiestMoves(proofs: ShortProofs): ShortProof[] {
  for (const [grade, goal] of habits) {
    const moves = proofs.of(grade, goal);
    if (moves.length > 0) return moves;
  }
  return [];
}

/** One of the safe cells, beside a clue if any is. */
function luckyGuess(safe: readonly number[], { clues }: ShortProofs, random: Random): number {
  const beside = safe.filter((cell) => clues.touching(cell).length > 0);
  const choices = beside.length > 0 ? beside : safe;
  return choices[random.below(choices.length)];
}

const cluesOn = (board: Grid<Square>): Position['rows'] =>
  board.map((squares) => squares.map((square) => (square.kind === 'clue' ? square.clue : null)));

/**
 * Deals a board and plays it to the end, as a player would who reasons from one or two clues and is
 * lucky otherwise. It has its own habits, and no solver's, so that a seed's game never changes.
 */
export function* playOut(rules: Rules, random: Random): Generator<Moment> {
  const { width, height, mines } = rules;
  const first = cellAt(width, random.below(width * height));
  const bombs = fillSlots(rules, protectedCells(rules, first), random);
  const layout = toRows(width, bombs);
  const flagged = new Set<number>();
  let { board } = floodReveal(layout, [first]);

  for (;;) {
    const rows = cluesOn(board);
    const unknown = rows
      .flat()
      .flatMap((clue, cell) => (clue === null && !flagged.has(cell) ? cell : []));
    const safe = unknown.filter((cell) => bombs[cell] === 0);
    if (safe.length === 0) return;
    const known = [...flagged].map((cell): KnownCell => ({ ...cellAt(width, cell), mines: 1 }));
    const position = { mines, rows, known };
    const proofs = new ShortProofs(position);
    yield { position, layout, proofs, unknown };

    const moves = easiestMoves(proofs).map(({ cell }) => cell);
    const digs: Cell[] = [];
    for (const cell of moves.length > 0 ? moves : [luckyGuess(safe, proofs, random)]) {
      if (bombs[cell] > 0) flagged.add(cell);
      else digs.push(cellAt(width, cell));
    }
    board = floodReveal(layout, digs, board).board;
  }
}
