import { rankedPresets, rankingKey, type RankedPreset } from '@gridops/engine';
import * as v from 'valibot';
import { mergeByKey } from '../portable';

// What is known of a player's games at each level, apart from the games themselves, which the history
// drops in time. Everything here is pure, and every part of it can be merged with a copy of itself.

/** The scores kept of each level, for its median and its chart. */
export const keptScores = 100;

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
const count = v.pipe(amount, v.integer());
const score = v.pipe(v.number(), v.finite());

/** Not every loss is a `mistake` or a `forced` guess: some are resigned, or not yet judged. */
const countsSchema = v.object({
  games: count,
  won: count,
  lost: count,
  mistakes: count,
  forced: count,
});

const scoreSchema = v.object({
  at: amount,
  score,
  /** With no hint, training, pause or known seed. */
  unaided: v.boolean(),
  /** In Minesweeper: 3BV a second, and 3BV a click. */
  speed: v.optional(amount),
  efficiency: v.optional(amount),
});

const tallySchema = v.object({
  title: v.string(),
  /** By browser. Each raises only its own counts, so that of two copies the higher is the later. */
  counts: v.record(v.string(), countsSchema),
  /** When the latest game ended. */
  playedAt: amount,
  streak: count,
  longestStreak: count,
  /** Of unaided games. */
  best: v.nullable(score),
  /** Oldest first. */
  scores: v.array(scoreSchema),
});

/** By level: a preset, such as `expert`, `expert:no-guess` or `classic:hard`, or else `custom-GAME`. */
export const ledgerSchema: v.GenericSchema<unknown, Ledger> = v.record(v.string(), tallySchema);

export type Counts = v.InferOutput<typeof countsSchema>;
export type Score = v.InferOutput<typeof scoreSchema>;
export type Tally = v.InferOutput<typeof tallySchema>;
export type Ledger = Readonly<Partial<Record<string, Tally>>>;

/** How a game ended. */
export interface Ending extends Omit<Score, 'score'> {
  readonly level: string;
  readonly title: string;
  readonly verdict: 'won' | 'lost' | 'drawn';
  readonly score: number | null;
}

export const noCounts: Counts = { games: 0, won: 0, lost: 0, mistakes: 0, forced: 0 };

export const combined = (a: Counts, b: Counts, join: (a: number, b: number) => number): Counts =>
  mergeByKey<number>(a, b, (own, other) => join(own, other)) as Counts;

const unplayed = { counts: {}, playedAt: 0, streak: 0, longestStreak: 0, best: null, scores: [] };

/** The preset that says what a level's scores measure. Custom games have none, and do not compare. */
export const presetAt = (level: string): RankedPreset | undefined =>
  rankedPresets.find((preset) => preset === level.split(':')[0]);

export function bestOf(level: string, scores: readonly (number | null)[]): number | null {
  const preset = presetAt(level);
  if (!preset) return null;
  const known = scores.filter((each) => each !== null);
  return known.sort((a, b) => rankingKey(preset, a) - rankingKey(preset, b)).at(0) ?? null;
}

function raised({ counts }: Tally, browser: string, ...names: (keyof Counts)[]): Tally['counts'] {
  const own = { ...noCounts, ...counts[browser] };
  for (const name of names) own[name]++;
  return { ...counts, [browser]: own };
}

export function countGame(ledger: Ledger, browser: string, ending: Ending): Ledger {
  const { level, title, verdict, score, ...figures } = ending;
  const tally: Tally = { ...unplayed, ...ledger[level], title };
  const streak = verdict === 'won' ? tally.streak + 1 : 0;
  const scored = score !== null && presetAt(level) ? [{ ...figures, score }] : [];
  return {
    ...ledger,
    [level]: {
      title,
      counts: raised(tally, browser, 'games', ...(verdict === 'drawn' ? [] : [verdict])),
      // Always later than the last, even if that came from a browser whose clock is fast.
      playedAt: Math.max(figures.at, tally.playedAt + 1),
      streak,
      longestStreak: Math.max(streak, tally.longestStreak),
      best: bestOf(level, [tally.best, figures.unaided ? score : null]),
      scores: [...tally.scores, ...scored].slice(-keptScores),
    },
  };
}

/** Gives a cause to a loss that has been counted. */
export function countCause(
  ledger: Ledger,
  browser: string,
  level: string,
  cause: 'mistakes' | 'forced',
): Ledger {
  const tally = ledger[level];
  return tally
    ? { ...ledger, [level]: { ...tally, counts: raised(tally, browser, cause) } }
    : ledger;
}
