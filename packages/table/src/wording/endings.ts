import { opponentOf, type AnyView, type Player } from '@gridops/engine';
import type { Forfeit, Unranked } from '../table';

/** What an end screen says. */
export interface EndWords {
  /** A word or two. */
  readonly headline: string;
  /** One sentence on how it ended. */
  readonly detail: string;
  readonly figures: readonly (readonly [label: string, value: string])[];
}

/** How a sentence speaks of a player: to them, if they are its reader, and otherwise of them. */
export interface Subject {
  readonly name: string;
  readonly pronoun: 'you' | 'they';
  readonly wins: string;
  readonly loses: string;
  readonly forfeited?: Forfeit;
}

export type SubjectOf = (player: Player) => Subject;

export const you: Subject = { name: 'You', pronoun: 'you', wins: 'You win', loses: 'You lose' };

export function someone(name: string): Subject {
  return { name, pronoun: 'they', wins: `${name} wins`, loses: `${name} loses` };
}

type Contest = Extract<AnyView, { outcome: unknown }>;

const beforeForfeit = { away: 'left and ', idle: 'did not move in time, and ', unknown: '' };

function contestDetail(
  { winner, reason }: NonNullable<Contest['outcome']>,
  subjectOf: SubjectOf,
): string {
  if (winner === null)
    return reason === 'points'
      ? 'Both fleets sank, on equal points.'
      : 'Both cleared it, with equal time left.';
  const victor = subjectOf(winner).name;
  const { name: loser, forfeited = 'unknown' } = subjectOf(opponentOf(winner));
  return {
    cleared: `${victor} cleared the board first.`,
    'time-left': `${victor} cleared the board with more time left.`,
    exploded: `${loser} struck a bomb.`,
    timeout: `${loser} ran out of time.`,
    'fleet-sunk': `${victor} sank the last ship.`,
    points: `${victor} had more points when both fleets sank.`,
    resigned: `${loser} resigned.`,
    forfeited: `${loser} ${beforeForfeit[forfeited]}forfeited the game.`,
  }[reason];
}

function contestHeadline(winner: Player | null, subjectOf: SubjectOf): string {
  if (winner === null) return 'Draw';
  return subjectOf(opponentOf(winner)).pronoun === 'you' ? you.loses : subjectOf(winner).wins;
}

/** The end of a game for two, with a line of figures for each player. */
export function contestWords(
  view: Contest,
  subjectOf: SubjectOf,
  figuresOf: (player: Player) => string,
): EndWords | null {
  if (!view.outcome) return null;
  return {
    headline: contestHeadline(view.outcome.winner, subjectOf),
    detail: contestDetail(view.outcome, subjectOf),
    figures: ([0, 1] as const).map((player) => [subjectOf(player).name, figuresOf(player)]),
  };
}

/** Each completes the sentence "Unranked: …". */
export const unrankedWords: Readonly<Record<Unranked, string>> = {
  seed: 'the seed was chosen',
  custom: 'a custom game',
  hint: 'a hint was used',
  training: 'the odds were shown',
  undo: 'a move was undone',
  pause: 'the game was paused',
  resumed: 'resumed from a save',
  opponent: 'this game has no leaderboard',
  guest: 'played as a guest',
  pace: 'faster than a person can play',
  removed: 'the score was removed',
};
