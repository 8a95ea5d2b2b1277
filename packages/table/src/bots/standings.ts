import type { Measure } from './games';
import { Mean } from './mean';
import type { Showing } from './run';

/** What can be reported of a run of games. */
export type Means = Readonly<Record<Measure, Mean>>;

const noMeans = (): Means => ({ wins: new Mean(), shots: new Mean(), score: new Mean() });

function valueOf(showing: Showing, measure: Measure): number {
  if (measure !== 'wins') return showing[measure] ?? 0;
  return showing.result === 'drawn' ? 0.5 : Number(showing.result === 'won');
}

/**
 * A run's results so far. Games on one seed share its luck, so each seed is one sample: of each
 * entrant's mean, and of the difference between them, from which that luck cancels.
 */
export class Standings {
  readonly entrants = [noMeans(), noMeans()] as const;
  /** The first entrant's, less the second's. */
  readonly difference = noMeans();
  /** How the first entrant's games ended. */
  readonly results = { won: 0, drawn: 0, lost: 0 };
  readonly faulted: Showing[] = [];

  /** Counts all the games on one seed. */
  add(showings: readonly Showing[]): void {
    const byEntrant = [0, 1].map((index) => showings.filter(({ entrant }) => entrant === index));
    for (const measure of ['wins', 'shots', 'score'] as const) {
      const [first, second] = byEntrant.map(
        (own) => own.reduce((sum, each) => sum + valueOf(each, measure), 0) / (own.length || 1),
      );
      this.entrants[0][measure].add(first);
      this.entrants[1][measure].add(second);
      this.difference[measure].add(first - second);
    }
    for (const { result } of byEntrant[0])
      this.results[result === 'won' || result === 'drawn' ? result : 'lost']++;
    for (const showing of showings)
      if (showing.fault) this.faulted.push({ ...showing, record: undefined });
  }
}
