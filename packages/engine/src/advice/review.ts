import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { certainlySafe, type ReviewedMove } from '../core/advice';
import { sameCell } from '../core/grid';
import type { Odds, SolverOptions } from '../core/odds';
import { failed, orThrow, succeed, type Result } from '../core/result';
import { replay, type Match } from '../record/match';
import { importedSeed, type GameRecord } from '../record/record';
import { adviserOf } from './advisers';

function judgeMoves({ game, record }: Match, options?: SolverOptions): Result<ReviewedMove[]> {
  const adviser = adviserOf(game.name);
  // The shots of one salvo see the same evidence, so they share one count.
  let counted: { readonly evidence: unknown; readonly odds: Result<Odds> } | undefined;

  // Other programs deal around the first click, which a record that is given its layout cannot say.
  const isImported = record.seed === importedSeed && 'layout' in record.config;

  const moves: ReviewedMove[] = [];
  /** Judged moves that have not yet come to anything: the shots of an unfinished salvo. */
  let aimed: ReviewedMove[] = [];
  let state = orThrow(game.create(record.config, record.seed));
  for (const [index, action] of record.actions.entries()) {
    const player = 'player' in action ? action.player : 0;
    const view = game.view(state, player);
    const next = orThrow(game.step(state, action));
    state = next.state;

    const oddsGiven = (evidence: unknown): Result<Odds> => {
      if (!counted || counted.evidence !== evidence)
        counted = { evidence, odds: adviser.odds(view, options) };
      return counted.odds;
    };

    if (action.type === 'back') {
      const withdrawn = action.cell ?? aimed[aimed.length - 1].cell;
      aimed = aimed.filter(({ cell }) => !sameCell(cell, withdrawn));
    } else if (action.type === 'reveal' || action.type === 'chord' || action.type === 'fire') {
      if ('at' in action && action.at >= (view.deadline ?? Infinity)) continue;
      const move = { type: action.type, cell: action.cell };
      const wasProtected =
        isImported &&
        view.status === 'ready' &&
        !['ready', 'lost'].includes(game.view(state, player).status);
      const judgement = wasProtected
        ? succeed(certainlySafe(move.cell))
        : adviser.judge(view, move, oddsGiven, options);
      if (failed(judgement)) return judgement;
      if (judgement.right) aimed.push({ index, player, ...move, ...judgement.right });
      if (next.events.length > 0) moves.push(...aimed.splice(0));
    }
  }
  return succeed(moves);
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
  return pipe(
    replay(record),
    E.flatMap((match) => judgeMoves(match, options)),
  );
}
