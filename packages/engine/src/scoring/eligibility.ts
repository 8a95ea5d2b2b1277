import { entryOf, presetOf, type Setup } from '../catalogue';
import { rankedPresets, type RankedPreset } from '../presets';
import { viewOf, type Match } from '../record/match';
import type { GameRecord, UnrankedReason } from '../record/record';

/** What a finished, ranked game puts on a leaderboard. */
export interface RankedScore {
  readonly preset: RankedPreset;
  readonly score: number;
  readonly won: boolean;
}

/** The leaderboard that games of this setup go on, if any. */
export function leaderboardOf(setup: Setup): RankedPreset | null {
  if (entryOf(setup.game)?.isRanked?.(setup.config) === false) return null;
  const preset = presetOf(setup);
  return rankedPresets.find((ranked) => ranked === preset) ?? null;
}

/** Why a game will not count for a leaderboard, or `null` if it can. */
export function whyUnranked(record: GameRecord): UnrankedReason | null {
  if (leaderboardOf(record)) return record.unranked ?? null;
  return presetOf(record) ? 'opponent' : 'custom';
}

/** The score that a match has earned: `null` unless it is over, ranked, and ended with a score. */
export function rankedScore(match: Match): RankedScore | null {
  const { over, score, status } = viewOf(match, 0);
  const preset = over && !match.record.unranked ? leaderboardOf(match.record) : null;
  return preset && score !== null ? { preset, score, won: status === 'won' } : null;
}
