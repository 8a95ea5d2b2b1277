import {
  advance,
  botTurn,
  hint,
  orThrow,
  review,
  setups,
  stamp,
  startMatch,
  viewOf,
} from '@gridops/engine';
import type { AnyView, GameRecord, Setup } from '@gridops/engine';
import { probabilities, suggest } from '@gridops/engine/battleship';
import { cpuTime, report, rounded, spread } from './measure';
import { byCountsAlone, positionsOf, withFleet } from './ship-games';

/** Lets the computer play every side. `watch` sees the first player's view before each of their shots. */
function played(setup: Setup, watch?: (view: AnyView) => void): GameRecord {
  let match = orThrow(startMatch(setup, 'waits'));
  for (let seen = viewOf(match, 0); !seen.over; seen = viewOf(match, 0)) {
    const player = seen.waitingFor.at(0) ?? 0;
    if (player === 0 && seen.status === 'playing') watch?.(seen);
    const [move] = orThrow(botTurn(viewOf(match, player))).moves;
    match = orThrow(advance(match, stamp(match, move, player, 0))).match;
  }
  return match.record;
}

const hints: number[] = [];
const record = played(setups['sea-battle'], (view) =>
  hints.push(cpuTime(() => orThrow(hint(view)))),
);
report('sea-battle, a hint with its odds', spread(hints));
report(
  'sea-battle, a review of both sides',
  `${rounded(cpuTime(() => orThrow(review(record))))} ms`,
);

const config = withFleet(48, [6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2]);
const game = cpuTime(() => played({ game: 'battleship', config }));
report('48×48 with 14 ships, a whole game', `${rounded(game)} ms`);

const twenty = [5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1];
const solving = positionsOf(byCountsAlone(15, twenty), 10).map((puzzle) =>
  cpuTime(() => [orThrow(probabilities(puzzle)), orThrow(suggest(puzzle))]),
);
report('15×15 with 20 ships, from counts alone', spread(solving));
