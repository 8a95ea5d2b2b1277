import type { Cell } from './grid';
import type { Odds, Strength } from './odds';

/** A row or a column, counted from 0. */
export interface Line {
  readonly axis: 'row' | 'column';
  readonly index: number;
}

/** A good next move, with its reason. */
export interface Hint {
  /** The cell to play, or those that complete a salvo. */
  readonly cells: readonly Cell[];
  /** Whether the move is certainly safe, or certainly a hit. */
  readonly certain: boolean;
  /** The revealed cells that prove the move, to highlight. */
  readonly clues: readonly Cell[];
  /** The rows and columns whose counts it rests on, where there are any. */
  readonly lines?: readonly Line[];
  /** In solitaire, what to mark the cells as. With `unknown`, their marks are wrong and must go. */
  readonly mark?: 'unknown' | 'water' | 'ship';
  readonly sentence: string;
}

/** How the computer plays. */
export interface BotOptions {
  /** `hard` by default. Solo Minesweeper is always played at full strength. */
  readonly strength?: Strength;
  /** Varies its choices. The same view and seed always give the same turn. */
  readonly seed?: string;
}

/** The computer's moves, and the milliseconds to wait before making them. */
export interface Turn<Move> {
  readonly moves: readonly Move[];
  readonly pause: number;
}

/** One reveal, chord or shot, judged on what its player could see. */
export interface ReviewedMove {
  /** Its place in the record's actions, from 0. */
  readonly index: number;
  readonly player: 0 | 1;
  readonly type: 'reveal' | 'chord' | 'fire';
  readonly cell: Cell;
  /** In Minesweeper, its risk of a bomb. In Battleship, its chance of a hit. */
  readonly chance: number;
  /** The safest dig on offer. For a `weaker` shot, the hint's shot in its place, and for any other, itself. */
  readonly best: { readonly cell: Cell; readonly chance: number };
  /** False where the chances are estimates. */
  readonly exact: boolean;
  /**
   * In Minesweeper: `certain`, a `forced-guess` when no cell was safe or it was `unavoidable`, or else a
   * `needless-risk`, as is a guess far riskier than it had to be. In Battleship:
   * a `certain` hit, `weaker` if it did much less for the game's aim than the hint's, or else `best`.
   */
  readonly verdict: 'certain' | 'forced-guess' | 'needless-risk' | 'best' | 'weaker';
  /**
   * Set on a forced guess that passed over a safer cell at no cost, because nothing that could be
   * learnt later would have improved on it: a 50/50 that no clue can settle, for one.
   */
  readonly unavoidable?: true;
}

/** A move to judge. */
export type CellMove = Pick<ReviewedMove, 'type' | 'cell'>;

/** What a game makes of a move. */
export type Judgement = Pick<ReviewedMove, 'chance' | 'best' | 'exact' | 'verdict' | 'unavoidable'>;

/** The judgement of a dig that the rules made safe. */
export function certainlySafe(cell: Cell): Judgement {
  return { chance: 0, best: { cell, chance: 0 }, exact: true, verdict: 'certain' };
}

/** What a hint adds where its chances are not exact. */
export function caveatFor({ exact }: Odds): string {
  return exact ? '' : ' The odds are estimated.';
}
