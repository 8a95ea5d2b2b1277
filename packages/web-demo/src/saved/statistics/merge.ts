import { mergeByKey } from '../portable';
import { bestOf, combined, keptScores, type Ledger, type Tally } from './ledger';

function mergeTallies(own: Tally, other: Tally, level: string): Tally {
  // A streak is carried on from whichever browser played last.
  const { playedAt, streak } = other.playedAt > own.playedAt ? other : own;
  const scores = new Map(
    [...other.scores, ...own.scores].map((each) => [`${each.at} ${each.score}`, each]),
  );
  return {
    title: own.title,
    counts: mergeByKey(own.counts, other.counts, (a, b) => combined(a, b, Math.max)),
    playedAt,
    streak,
    longestStreak: Math.max(own.longestStreak, other.longestStreak),
    best: bestOf(level, [own.best, other.best]),
    scores: [...scores.values()]
      .sort((a, b) => a.at - b.at || a.score - b.score)
      .slice(-keptScores),
  };
}

/** Each game counts once, however often and by whatever way it has gone between browsers. */
export const mergeLedgers = (own: Ledger, other: Ledger): Ledger =>
  mergeByKey(own, other, mergeTallies);
