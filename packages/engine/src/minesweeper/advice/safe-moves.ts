import { neighbours } from '../../core/adjacency';
import type { Cell, Grid } from '../../core/grid';
import type { Odds } from '../../core/odds';
import type { Rules } from '../config';
import type { Click } from '../legal-moves';
import { markedMines, type Square } from '../square';

/** A reveal or chord that cannot strike a bomb. */
export interface SafeMove {
  readonly type: 'reveal' | 'chord';
  readonly cell: Cell;
  /** The cells that it digs, before any flood. */
  readonly digs: readonly Cell[];
  /** The clicks that put right the flags in its way, or those that it needs. */
  readonly flagging: readonly Click[];
}

/** The clicks that take a cell round its cycle to so many flags. */
export function flagClicks(square: Square, cell: Cell, flags: number, maxPerCell: number): Click[] {
  const cycle = maxPerCell + 1;
  const present = square.kind === 'flag' ? square.flags : 0;
  return Array.from({ length: (flags - present + cycle) % cycle }, () => ({ type: 'flag', cell }));
}

/** The chord on a clue, if each covered cell around it is known to be safe or mined. */
function chordAt(
  board: Grid<Square>,
  risks: Odds['cells'],
  rules: Rules,
  cell: Cell,
  clue: number,
): SafeMove | undefined {
  const { maxPerCell } = rules;
  const squareAt = ({ row, column }: Cell): Square => board[row][column];
  const around = neighbours(rules, cell).filter((each) => squareAt(each).kind !== 'clue');
  const digs = around.filter(({ row, column }) => risks[row][column] === 0);
  const mined = around.filter(({ row, column }) => risks[row][column] === 1);
  if (digs.length === 0 || digs.length + mined.length < around.length) return undefined;

  // Where a cell may hold several bombs, any flags that add up to the clue will do.
  const planted = mined.map((each) => Math.max(markedMines(squareAt(each)), 1));
  let lacking = planted.reduce((left, flags) => left - flags, clue);
  const flagging = digs.flatMap((each) => flagClicks(squareAt(each), each, 0, maxPerCell));
  mined.forEach((each, at) => {
    const flags = Math.min(Math.max(planted[at] + lacking, 1), maxPerCell);
    lacking -= flags - planted[at];
    flagging.push(...flagClicks(squareAt(each), each, flags, maxPerCell));
  });
  return lacking === 0 ? { type: 'chord', cell, digs, flagging } : undefined;
}

/** Every safe move on a duel's board, in reading order. */
export function safeMoves(board: Grid<Square>, risks: Odds['cells'], rules: Rules): SafeMove[] {
  return board.flatMap((squares, row) =>
    squares.flatMap((square, column): SafeMove | SafeMove[] => {
      const cell = { row, column };
      if (square.kind === 'clue')
        return (square.clue > 0 && chordAt(board, risks, rules, cell, square.clue)) || [];
      if (risks[row][column] !== 0) return [];
      const flagging = flagClicks(square, cell, 0, rules.maxPerCell);
      return { type: 'reveal', cell, digs: [cell], flagging };
    }),
  );
}
