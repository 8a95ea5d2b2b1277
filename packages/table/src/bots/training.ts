import {
  botTurn,
  oddsFor,
  orThrow,
  type AnyView,
  type Grid,
  type Match,
  type Odds,
} from '@gridops/engine';
import { sameEvidence } from '../games';
import { botGameOf } from './games';
import { Referee } from './play-out';

/** A position, with what a model might learn to tell from it. */
export interface Example {
  readonly seed: string;
  /** How many turns had been played. */
  readonly turn: number;
  readonly position: object;
  readonly odds: Odds['cells'];
  /** How many bombs or ships each cell holds. */
  readonly layout: Grid<number>;
}

/**
 * The positions that the solver meets after its first turn of a game for one, where their odds are
 * exact. The game is played only as far as they are taken.
 */
export function* examplesFrom(match: Match): Generator<Example> {
  const { seed } = match.record;
  const game = botGameOf(match.record);
  const referee = new Referee(match);
  let layout: Grid<number> | undefined;
  let before: AnyView = referee.view(0);
  for (let turn = 1; !before.over; turn++) {
    const fault = referee.playTurn(orThrow(botTurn(before, { seed })).moves, 0);
    if (fault) throw new Error(fault.message);
    const view = referee.view(0);
    // Marks are no evidence, so a puzzle is one position from start to end.
    const odds =
      !view.over && (turn === 1 || !sameEvidence(before, view)) && orThrow(oddsFor(view));
    if (odds && odds.exact) {
      layout ??= game.layoutOf(referee.viewIfResigned());
      yield { seed, turn, position: game.evidenceIn(view).position, odds: odds.cells, layout };
    }
    before = view;
  }
}
