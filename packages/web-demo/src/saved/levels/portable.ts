import { rankedPresets, rankingKey, type RankedPreset } from '@gridops/engine';
import * as v from 'valibot';
import { mergeByKey, moment, shortText, type Portable } from '../portable';
import { bests, keptBests, levelsWon } from './progress';

type Bests = ReturnType<typeof bests.get>;

const best = v.object({
  score: v.pipe(v.number(), v.finite()),
  finishedAt: moment,
  seed: shortText,
});

export const portableBests: Portable<Bests> = {
  name: 'bests',
  store: bests,
  schema: v.record(v.picklist(rankedPresets), v.pipe(v.array(best), v.maxLength(keptBests))),
  merge: (own, imported) =>
    mergeByKey(own, imported, (some, others, preset) => {
      const key = (score: number): number => rankingKey(preset as RankedPreset, score);
      return [...new Map([...others, ...some].map((entry) => [entry.seed, entry])).values()]
        .sort((a, b) => key(a.score) - key(b.score) || a.finishedAt - b.finishedAt)
        .slice(0, keptBests);
    }),
};

export const portableTicks: Portable<string[]> = {
  name: 'won',
  store: levelsWon,
  schema: v.pipe(v.array(shortText), v.maxLength(100)),
  merge: (own, imported) => [...new Set([...own, ...imported])],
};
