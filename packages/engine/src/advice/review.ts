import type { View as ShipView } from '../battleship/game';
import { targetOf } from '../battleship/to-position';
import type { AnyView, BuiltIn } from '../catalogue';
import type { Player } from '../core/game';
import { sameCell, type Cell } from '../core/grid';
import type { Odds, SolverOptions } from '../core/odds';
import { failed, succeed, type Result } from '../core/result';
import type { DuelView } from '../minesweeper/duel/view';
import { targetsOf } from '../minesweeper/field';
import { probabilities, suggest, type Position } from '../minesweeper/solver';
import { ownBoard, toPosition } from '../minesweeper/to-position';
import type { View as MineView } from '../minesweeper/view';
import { replay } from '../record/match';
import type { GameRecord } from '../record/record';
import { isFirstClickSafe, oddsFor } from './solve-view';

/** One reveal, chord or shot, judged on what its player could see. */
export interface ReviewedMove {
  /** Its place in the record's actions, from 0. */
  readonly index: number;
  readonly player: Player;
  readonly type: 'reveal' | 'chord' | 'fire';
  readonly cell: Cell;
  /** In Minesweeper, its risk of a bomb. In Battleship, its chance of a hit. */
  readonly chance: number;
  /** The lowest risk, or highest chance of a hit, that was on offer, and where. */
  readonly best: { readonly cell: Cell; readonly chance: number };
  /** False where the chances are estimates. */
  readonly exact: boolean;
  /**
   * In Minesweeper: `certain`, a `forced-guess` when no cell was safe, or a `needless-risk` when one
   * was, or when the guess was far riskier than it had to be. In Battleship:
   * `certain`, the `best` odds or within a twentieth of them, or `weaker`.
   */
  readonly verdict: 'certain' | 'forced-guess' | 'needless-risk' | 'best' | 'weaker';
}

type Judgement = Pick<ReviewedMove, 'chance' | 'best' | 'exact' | 'verdict'>;

/** The open cell whose chance is best, starting from the one that was played so that it wins ties. */
function bestCell(
  odds: Odds,
  played: Cell,
  sign: 1 | -1,
  isOpen: (cell: Cell) => boolean,
): ReviewedMove['best'] {
  let best = { cell: played, chance: odds.cells[played.row][played.column] ?? 0 };
  odds.cells.forEach((chances, row) => {
    chances.forEach((chance, column) => {
      if (chance === null || sign * (chance - best.chance) <= 1e-12 * best.chance) return;
      if (isOpen({ row, column })) best = { cell: { row, column }, chance };
    });
  });
  return best;
}

/** The chance that any of a chord's cells is mined: each in turn, supposing those before it safe. */
function riskOfAll(
  position: Position,
  odds: Odds,
  targets: readonly Cell[],
  options?: SolverOptions,
): number {
  const doubtful = targets.filter(({ row, column }) => odds.cells[row][column] !== 0);
  let risk = 0;
  for (const [count, { row, column }] of doubtful.entries()) {
    const known = [
      ...(position.known ?? []),
      ...doubtful.slice(0, count).map((cell) => ({ ...cell, mines: 0 })),
    ];
    const given = count === 0 ? succeed(odds) : probabilities({ ...position, known }, options);
    const chance = failed(given) ? 1 : (given.right.cells[row][column] ?? 0);
    if (chance === 1) return 1;
    risk += (1 - risk) * chance;
  }
  return risk;
}

/** A guess may pay this much risk for what it could reveal, and still count as forced. */
const fairExtraRisk = 0.15;

/** The solver's own guess is fair however risky, as when it takes an unavoidable 50/50 early. */
function isFairGuess(position: Position, odds: Odds, risk: number, leastRisk: number): boolean {
  if (risk <= leastRisk + fairExtraRisk) return true;
  const own = suggest(position);
  return (
    !failed(own) &&
    own.right.cells.some(({ row, column }) => risk <= (odds.cells[row][column] ?? 0) + 1e-9)
  );
}

function judgeDig(
  view: MineView | DuelView,
  targets: readonly Cell[],
  odds: Odds,
  options?: SolverOptions,
): Judgement {
  const position = toPosition(view);
  const chance = riskOfAll(position, odds, targets, options);
  const best = bestCell(odds, targets[0], -1, () => true);
  const isForced =
    best.chance > 0 && chance < 1 && isFairGuess(position, odds, chance, best.chance);
  const guess = isForced ? 'forced-guess' : 'needless-risk';
  return { chance, best, exact: odds.exact, verdict: chance === 0 ? 'certain' : guess };
}

function judgeShot(view: ShipView, cell: Cell, odds: Odds): Judgement {
  const { marks, aimed } = targetOf(view);
  const isOpen = ({ row, column }: Cell): boolean =>
    marks[row][column] === 'unknown' && !aimed.some((shot) => sameCell(shot, { row, column }));
  const chance = odds.cells[cell.row][cell.column] ?? 0;
  const best = bestCell(odds, cell, 1, isOpen);
  const nearly = best.chance < 1 && chance >= 0.95 * best.chance ? 'best' : 'weaker';
  return { chance, best, exact: odds.exact, verdict: chance === 1 ? 'certain' : nearly };
}

/**
 * Judges every reveal, chord and shot of a record against the best that was then available. Clicks that
 * did nothing, and shots that were never fired, are left out.
 *
 * @example
 * ```ts
 * const blunders = orThrow(review(record)).filter(({ verdict }) => verdict === 'needless-risk');
 * ```
 */
export function review(record: GameRecord, options?: SolverOptions): Result<ReviewedMove[]> {
  const whole = replay(record);
  if (failed(whole)) return whole;
  const { game } = whole.right;
  const { config, seed, actions } = whole.right.record;
  const start = game.create(config, seed);
  if (failed(start)) return start;

  // The shots of one salvo see the same evidence, so they share one count.
  let counted: { readonly evidence: unknown; readonly odds: Result<Odds> } | undefined;
  const oddsOf = (view: AnyView, evidence: unknown): Result<Odds> => {
    if (!counted || counted.evidence !== evidence)
      counted = { evidence, odds: oddsFor(view, options) };
    return counted.odds;
  };

  const judge = (
    view: AnyView,
    type: ReviewedMove['type'],
    cell: Cell,
  ): Result<Judgement | null> => {
    if (view.game === 'battleship' || view.game === 'versus') {
      const odds = oddsOf(view, targetOf(view).rounds);
      return failed(odds) ? odds : succeed(judgeShot(view, cell, odds.right));
    }
    const { board } = ownBoard(view);
    const targets = targetsOf(board, type === 'chord' ? 'chord' : 'reveal', cell);
    if (targets.length === 0 || view.status === 'defusing') return succeed(null);
    if (view.status === 'ready' && isFirstClickSafe(view)) {
      return succeed({ chance: 0, best: { cell, chance: 0 }, exact: true, verdict: 'certain' });
    }
    const odds = oddsOf(view, board);
    return failed(odds) ? odds : succeed(judgeDig(view, targets, odds.right, options));
  };

  const moves: ReviewedMove[] = [];
  /** Judged moves that have not yet come to anything: the shots of an unfinished salvo. */
  let aimed: ReviewedMove[] = [];
  let state: BuiltIn['state'] = start.right;
  for (const [index, action] of actions.entries()) {
    const player = 'player' in action ? action.player : 0;
    const view = game.view(state, player);
    const next = game.step(state, action);
    if (failed(next)) return next;
    state = next.right.state;

    if (action.type === 'back') {
      const withdrawn = action.cell ?? aimed[aimed.length - 1].cell;
      aimed = aimed.filter(({ cell }) => !sameCell(cell, withdrawn));
    } else if (action.type === 'reveal' || action.type === 'chord' || action.type === 'fire') {
      if ('at' in action && action.at >= (view.deadline ?? Infinity)) continue;
      const judgement = judge(view, action.type, action.cell);
      if (failed(judgement)) return judgement;
      if (judgement.right)
        aimed.push({ index, player, type: action.type, cell: action.cell, ...judgement.right });
      if (next.right.events.length > 0) moves.push(...aimed.splice(0));
    }
  }
  return succeed(moves);
}
