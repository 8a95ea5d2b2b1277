import {
  opponentOf,
  type AnyView,
  type battleship,
  type minesweeper,
  type Player,
  type UnrankedReason,
} from '@gridops/engine';
import type { Snapshot } from '../table';
import { formatClock, formatTime, plural } from './formats';

/** What an end screen says. */
export interface EndWords {
  /** A word or two. */
  readonly headline: string;
  /** One sentence on how it ended. */
  readonly detail: string;
  readonly figures: readonly (readonly [label: string, value: string])[];
}

const mineEndings: Record<minesweeper.Ending, readonly [string, string]> = {
  cleared: ['Field cleared', 'You win: every safe cell is open.'],
  exploded: ['Boom', 'You lose: you struck a bomb.'],
  'wrong-wire': ['Boom', 'You lose: that was the wrong wire.'],
  'too-slow': ['Boom', 'You lose: the fuse ran out.'],
  resigned: ['Withdrawn', 'You gave up this field.'],
};

const shipEndings: Record<battleship.SoloEnding, readonly [string, string]> = {
  'fleet-sunk': ['Fleet sunk', 'You win: you found every ship.'],
  'miss-streak': ['Contact lost', 'You lose: too many misses in a row.'],
  'out-of-guesses': ['Contact lost', 'You lose: no guesses left.'],
  'out-of-rounds': [
    'Out of rounds',
    'The computer wins, as its fleet is still afloat. Your points stand.',
  ],
  resigned: ['Withdrawn', 'You called off the hunt, so it has no score.'],
};

function soloFigures(view: minesweeper.View | battleship.SoloView): EndWords['figures'] {
  if (view.game === 'battleship') {
    const { tally } = view.target;
    const sunk = view.config.announceSunk
      ? [['Sunk', `${tally.sunk.length} of ${view.config.deployed}`] as const]
      : [];
    return [
      ['Score', view.score === null ? 'none' : String(view.score)],
      ['Hits', String(tally.hits)],
      ['Misses', String(tally.misses)],
      ...sunk,
    ];
  }
  if (!view.figures) return [];
  const { time, solved, threeBV, speed, efficiency, clicks } = view.figures;
  return [
    ['Time', formatTime(time)],
    ['3BV', solved === threeBV ? String(threeBV) : `${solved} of ${threeBV}`],
    ['3BV/s', speed.toFixed(2)],
    ['Clicks', String(clicks)],
    ['Efficiency', `${Math.round(100 * efficiency)}%`],
  ];
}

type Contest = minesweeper.DuelView | battleship.VersusView;

function sideFigure(view: Contest, player: Player): string {
  if (view.game === 'duel')
    return `${view.sides[player].percent}% cleared, ${formatClock(view.clock.remaining[player])} left`;
  const { tally, points } = view.targets[player];
  const shots = `${plural(tally.hits, 'hit')} in ${plural(tally.shots, 'shot')}`;
  return view.config.scoreBy === 'points' ? `${plural(points, 'point')}, ${shots}` : shots;
}

function contestDetail(
  { winner, reason }: NonNullable<Contest['outcome']>,
  nameOf: (player: Player) => string,
): string {
  if (winner === null)
    return reason === 'points'
      ? 'Both fleets sank, on equal points.'
      : 'Both cleared it, with equal time left.';
  const [victor, loser] = [nameOf(winner), nameOf(opponentOf(winner))];
  return {
    cleared: `${victor} cleared the board first.`,
    'time-left': `${victor} cleared the board with more time left.`,
    exploded: `${loser} struck a bomb.`,
    timeout: `${loser} ran out of time.`,
    'fleet-sunk': `${victor} sank the last ship.`,
    points: `${victor} had more points when both fleets sank.`,
    resigned: `${loser} resigned.`,
    forfeited: `${loser} left and forfeited the game.`,
  }[reason];
}

function contestWords(view: Contest, { seats }: Pick<Snapshot, 'seats'>): EndWords | null {
  if (!view.outcome) return null;
  const nameOf = (player: Player): string =>
    player === view.viewer ? 'You' : (seats.at(player)?.name ?? `Player ${player + 1}`);
  const { winner } = view.outcome;
  const forSpectator = winner === null ? 'Draw' : `${nameOf(winner)} wins`;
  return {
    headline:
      view.status === 'won' ? 'You win' : view.status === 'lost' ? 'You lose' : forSpectator,
    detail: contestDetail(view.outcome, nameOf),
    figures: ([0, 1] as const).map((player) => [nameOf(player), sideFigure(view, player)]),
  };
}

/** The words for a finished game, or `null` while it goes on. */
export function endWords(snapshot: {
  readonly view: AnyView;
  readonly seats: Snapshot['seats'];
}): EndWords | null {
  const { view } = snapshot;
  if (view.game === 'duel' || view.game === 'versus') return contestWords(view, snapshot);
  const words =
    view.game === 'minesweeper'
      ? view.ending && mineEndings[view.ending]
      : view.ending && shipEndings[view.ending];
  return words && { headline: words[0], detail: words[1], figures: soloFigures(view) };
}

/** Each completes the sentence "Unranked: …". */
export const unrankedWords: Readonly<Record<UnrankedReason, string>> = {
  seed: 'the seed was chosen',
  custom: 'a custom game',
  hint: 'a hint was used',
  training: 'the odds were shown',
  undo: 'a move was undone',
  pause: 'the game was paused',
  resumed: 'resumed from a save',
  opponent: 'this opponent has no leaderboard',
  guest: 'played as a guest',
};
