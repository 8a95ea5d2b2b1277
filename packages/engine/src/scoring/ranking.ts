import { scoreUnit, type RankedPreset } from '../presets';
import { nameKey } from './names';
import { periodBounds, type Period } from './periods';

/** A score as a number for which less is always better, to sort or index by. */
export function rankingKey(preset: RankedPreset, score: number): number {
  return scoreUnit(preset) === 'points' ? 0 - score : score;
}

/** One game on a leaderboard. */
export interface ScoreEntry {
  readonly name: string;
  readonly score: number;
  /** When the game ended, in milliseconds since 1970. */
  readonly finishedAt: number;
}

/** Which games a leaderboard shows. */
export interface RankingOptions {
  /** Only the games in the period that holds `now`. By default, all. */
  readonly within?: { readonly period: Period; readonly now: number };
  /** Only each player's best game. */
  readonly bestPerPlayer?: boolean;
}

/**
 * Puts the games of one preset in order: best first, and newest first among equals.
 *
 * @example
 * ```ts
 * const topTen = rank('expert', games, { within: { period: 'month', now } }).slice(0, 10);
 * ```
 */
export function rank<Entry extends ScoreEntry>(
  preset: RankedPreset,
  entries: readonly Entry[],
  { within = { period: 'all', now: 0 }, bestPerPlayer = false }: RankingOptions = {},
): (Entry & { readonly rank: number })[] {
  const { start, end } = periodBounds(within.period, within.now);
  const listed = new Set<string>();
  return entries
    .filter(({ finishedAt }) => finishedAt >= start && finishedAt < end)
    .sort(
      (a, b) =>
        rankingKey(preset, a.score) - rankingKey(preset, b.score) || b.finishedAt - a.finishedAt,
    )
    .filter(
      ({ name }) => !bestPerPlayer || (!listed.has(nameKey(name)) && listed.add(nameKey(name))),
    )
    .map((entry, index) => ({ ...entry, rank: index + 1 }));
}
