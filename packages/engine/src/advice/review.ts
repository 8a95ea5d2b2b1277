import type { View as ShipView } from '../battleship/game';
import { targetOf } from '../battleship/to-position';
import type { AnyView, BuiltIn } from '../catalogue';
import type { Player } from '../core/game';
import type { Cell } from '../core/grid';
import type { Odds, SolverOptions } from '../core/odds';
import { failed, succeed, type Result } from '../core/result';
import type { DuelView } from '../minesweeper/duel/view';
import { targetsOf } from '../minesweeper/field';
import { probabilities, type Position } from '../minesweeper/solver';
import { toPosition } from '../minesweeper/to-position';
import type { View as MineView } from '../minesweeper/view';
import { replay } from '../record/match';
import type { GameRecord } from '../record/record';
import { oddsFor } from './solve-view';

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
   * In Minesweeper: `certain`, a `forced-guess` when no cell was safe, or a `needless-risk`. In
   * Battleship: `certain`, the `best` odds or within a twentieth of them, or `weaker`.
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

function judgeDig(
  view: MineView | DuelView,
  targets: readonly Cell[],
  odds: Odds,
  options?: SolverOptions,
): Judgement {
  const chance = riskOfAll(toPosition(view), odds, targets, options);
  const best = bestCell(odds, targets[0], -1, () => true);
  const guess = best.chance > 0 && chance < 1 ? 'forced-guess' : 'needless-risk';
  return { chance, best, exact: odds.exact, verdict: chance === 0 ? 'certain' : guess };
}

function judgeShot(view: ShipView, cell: Cell, odds: Odds): Judgement {
  const { marks, aimed } = targetOf(view);
  const isOpen = ({ row, column }: Cell): boolean =>
    marks[row][column] === 'unknown' &&
    !aimed.some((shot) => shot.row === row && shot.column === column);
  const chance = odds.cells[cell.row][cell.column] ?? 0;
  const best = bestCell(odds, cell, 1, isOpen);
  const nearly = best.chance < 1 && chance >= 0.95 * best.chance ? 'best' : 'weaker';
  return { chance, best, exact: odds.exact, verdict: chance === 1 ? 'certain' : nearly };
}

/**
 * Judges every reveal, chord and shot of a record against the best that was then available. Clicks that
 * did nothing, and shots that were taken back, are left out.
 *
 * @example
 * ```ts
 * const blunders = orThrow(review(record)).filter(({ verdict }) => verdict === 'needless-risk');
 * ```
 */
export function review(record: GameRecord, options?: SolverOptions): Result<ReviewedMove[]> {
  const whole = replay(record);
  if (failed(whole)) return whole;
  const { game, state: last } = whole.right;
  const start = game.create(whole.right.record.config, last.seed);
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
    const { board } = view.game === 'duel' ? view.sides[view.viewer === 1 ? 1 : 0] : view;
    const targets = targetsOf(board, type === 'chord' ? 'chord' : 'reveal', cell);
    if (targets.length === 0 || view.status === 'defusing') return succeed(null);
    if (view.status === 'ready' && !('layout' in last.config)) {
      return succeed({ chance: 0, best: { cell, chance: 0 }, exact: true, verdict: 'certain' });
    }
    const odds = oddsOf(view, board);
    return failed(odds) ? odds : succeed(judgeDig(view, targets, odds.right, options));
  };

  const moves: ReviewedMove[] = [];
  let state: BuiltIn['state'] = start.right;
  for (const [index, action] of record.actions.entries()) {
    const player = game.players === 2 && 'player' in action ? action.player : 0;
    const view = game.view(state, player);
    const next = game.step(state, action);
    if (failed(next)) return next;
    state = next.right.state;

    if (action.type === 'back') {
      const { row, column } = action.cell ?? moves[moves.length - 1].cell;
      moves.splice(
        moves.findLastIndex(({ cell }) => cell.row === row && cell.column === column),
        1,
      );
    } else if (action.type === 'reveal' || action.type === 'chord' || action.type === 'fire') {
      if ('at' in action && action.at >= (view.deadline ?? Infinity)) continue;
      const judgement = judge(view, action.type, action.cell);
      if (failed(judgement)) return judgement;
      if (judgement.right)
        moves.push({ index, player, type: action.type, cell: action.cell, ...judgement.right });
    }
  }
  return succeed(moves);
}
