import {
  fail,
  failed,
  succeed,
  type AnyView,
  type Cell,
  type Hint,
  type Odds,
  type Result,
} from '@gridops/engine';
import { gameOf, isAdvisable, mayBeHelped, hintHolds, sameEvidence, traitsOf } from '../games';
import type { Table } from '../table';
import type { Advisor } from './advisor';

/** Only advice that the player gets to see costs them the game's ranking. */
async function ask<Advice>(
  table: Table,
  reason: 'hint' | 'training',
  question: (view: AnyView) => Promise<Result<Advice>>,
  holds: (advice: Advice, given: AnyView, now: AnyView) => boolean,
): Promise<Result<Advice | null>> {
  const snapshot = table.snapshot();
  if (!mayBeHelped(snapshot)) return fail('not-now', 'The solver gives no help against a person.');
  if (!isAdvisable(snapshot.view))
    return fail('not-now', 'There is no move to advise on just now.');
  const advice = await question(snapshot.view);
  if (failed(advice)) return advice;
  const { view, unranked } = table.snapshot();
  if (!holds(advice.right, snapshot.view, view)) return succeed(null);
  if (!unranked) table.unrank(reason);
  table.advised?.tell(null);
  return advice;
}

/**
 * A hint to show, which unranks the game, or `null` if the board changed before it came.
 *
 * @param sharedStart - The cell from which a shared board was started. Any other deals another board.
 */
export function askForHint(
  table: Table,
  advisor: Advisor,
  sharedStart?: Cell,
): Promise<Result<Hint | null>> {
  const question = (view: AnyView): Promise<Result<Hint>> =>
    advisor.hint((sharedStart && gameOf(view).startingAt?.(view, sharedStart)) ?? view);
  return ask(table, 'hint', question, hintHolds);
}

/** Odds to show, which unrank the game, or `null` if the board changed before they came. */
export function askForOdds(table: Table, advisor: Advisor): Promise<Result<Odds | null>> {
  if (!traitsOf(table.snapshot().view).hasOdds)
    return Promise.resolve(fail('not-now', 'This game has no odds: every cell can be worked out.'));
  return ask(
    table,
    'training',
    (view) => advisor.odds(view),
    (_, given, now) => sameEvidence(given, now),
  );
}
