import { rank, type RankedPreset } from '@gridops/engine';
import * as v from 'valibot';
import { accountStore } from '../account';

const best = v.object({ score: v.number(), finishedAt: v.number(), seed: v.string() });
export const keptBests = 10;

/** The account's best ranked games, by preset and best first. */
export const bests = accountStore<Partial<Record<string, v.InferOutput<typeof best>[]>>>(
  'bests',
  v.record(v.string(), v.array(best)),
  {},
);

/** The names of the levels that the account has won, with help or without, but not after a loss. */
export const levelsWon = accountStore('won', v.array(v.string()), []);

/** Enters a game among the bests. Its seed tells it from the others, so a repeat changes nothing. */
export function enterScore(preset: RankedPreset, score: number, seed: string): void {
  const earlier = bests.get()[preset] ?? [];
  if (earlier.some((entry) => entry.seed === seed)) return;
  const entries = [...earlier, { score, seed, finishedAt: Date.now() }].map((entry) => ({
    ...entry,
    name: '',
  }));
  const kept = rank(preset, entries).slice(0, keptBests);
  bests.set({ ...bests.get(), [preset]: v.parse(v.array(best), kept) });
}

export function markWon(name: string): void {
  if (!levelsWon.get().includes(name)) levelsWon.set([...levelsWon.get(), name]);
}
