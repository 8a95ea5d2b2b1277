import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { certainlySafe, type Judgement, type ReviewedMove } from '../core/advice';
import { sameCell } from '../core/grid';
import type { SolverOptions } from '../core/odds';
import { failed, orThrow, succeed, type Result } from '../core/result';
import { replay, type Match } from '../record/match';
import { importedSeed, type GameRecord } from '../record/record';
import { adviserOf } from './advisers';

function judgeMoves({ game, record }: Match, options?: SolverOptions): Result<ReviewedMove[]> {
  const adviser = adviserOf(game.name);
  // Other programs deal around the first click, which a record that is given its layout cannot say.
  const isImported = record.seed === importedSeed && 'layout' in record.config;

  const moves: ReviewedMove[] = [];
  /** Moves that have not yet come to anything: the shots of an unfinished salvo. */
  let aimed: Omit<ReviewedMove, keyof Judgement>[] = [];
  let state = orThrow(game.create(record.config, record.seed));
  for (const [index, action] of record.actions.entries()) {
    const player = 'player' in action ? action.player : 0;
    const view = game.view(state, player);
    const next = orThrow(game.step(state, action));
    state = next.state;

    if (action.type === 'back') {
      const withdrawn = action.cell ?? aimed[aimed.length - 1].cell;
      aimed = aimed.filter(({ cell }) => !sameCell(cell, withdrawn));
    } else if (action.type === 'reveal' || action.type === 'chord' || action.type === 'fire') {
      if ('at' in action && action.at >= (view.deadline ?? Infinity)) continue;
      aimed.push({ index, player, type: action.type, cell: action.cell });
      if (action.type === 'fire' && next.events.length === 0) continue;
      const played = aimed.splice(0);
      const wasProtected =
        isImported &&
        view.status === 'ready' &&
        !['ready', 'lost'].includes(game.view(state, player).status);
      const judged = wasProtected
        ? succeed([certainlySafe(action.cell)])
        : adviser.judge(view, played, options);
      if (failed(judged)) return judged;
      moves.push(...judged.right.map((judgement, at) => ({ ...played[at], ...judgement })));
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
