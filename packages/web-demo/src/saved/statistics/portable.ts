import * as v from 'valibot';
import type { Portable } from '../portable';
import { statistics } from './kept-statistics';
import { keptScores, ledgerSchema, type Ledger } from './ledger';
import { mergeLedgers } from './merge';

/** Twice what every level needs when full. */
const mostCharacters = 600_000;

const addsUp = (ledger: Ledger): boolean =>
  Object.values(ledger).every(
    (tally) =>
      tally &&
      tally.scores.length <= keptScores &&
      tally.streak <= tally.longestStreak &&
      Object.values(tally.counts).every(
        ({ games, won, lost, mistakes, forced }) =>
          won + lost <= games && mistakes + forced <= lost,
      ),
  );

export const portableStatistics: Portable<Ledger> = {
  name: 'statistics',
  store: {
    get: () => statistics.get().ledger,
    set: (ledger) => statistics.set({ ...statistics.get(), ledger }),
    subscribe: statistics.subscribe,
  },
  schema: v.pipe(
    ledgerSchema,
    v.check(addsUp, 'The counts do not add up'),
    v.check(
      (ledger) => JSON.stringify(ledger).length <= mostCharacters,
      'There is more than a browser keeps',
    ),
  ),
  merge: mergeLedgers,
};
