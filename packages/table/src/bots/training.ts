import { oddsFor, orThrow, type AnyView, type Grid, type Match, type Odds } from '@gridops/engine';
import { sameEvidence } from '../games';
import { solverBot, type Bot } from './bot';
import { botGameOf } from './games';
import { playOut } from './play-out';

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

function* examplesAmong(
  views: readonly AnyView[],
  last: AnyView,
  seed: string,
): Generator<Example> {
  const game = botGameOf(last);
  const layout = game.layoutOf(last);
  for (const [turn, view] of views.entries()) {
    // Marks are no evidence, so a puzzle is one position from start to end.
    const isNew = turn === 1 || (turn > 1 && !sameEvidence(views[turn - 1], view));
    const odds = isNew && orThrow(oddsFor(view));
    if (odds && odds.exact)
      yield { seed, turn, position: game.evidenceIn(view).position, odds: odds.cells, layout };
  }
}

/** The positions that the solver meets after its first turn of a game for one, where their odds are exact. */
export async function examplesFrom(match: Match): Promise<Iterable<Example>> {
  const { seed } = match.record;
  const solver = solverBot({ seed });
  const seen: AnyView[] = [];
  const watched: Bot = {
    turn(view) {
      seen.push(view);
      return solver.turn(view);
    },
  };
  const { views } = await playOut(match, [watched]);
  return examplesAmong(seen, views[0], seed);
}
