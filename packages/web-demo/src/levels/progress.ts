import { failed, rank, type RankedScore } from '@gridops/engine';
import * as v from 'valibot';
import { parseRoute } from '../shell/route';
import { savedStore } from '../storage/saved';
import { readLevel } from './level';

const best = v.object({ score: v.number(), finishedAt: v.number(), seed: v.string() });
const keptBests = 10;

/** The player's best ranked games in this browser, by preset and best first. */
export const bests = savedStore<Partial<Record<string, v.InferOutput<typeof best>[]>>>(
  'bests',
  v.record(v.string(), v.array(best)),
  {},
);

/** The names of the levels that have been won, with help or without. */
export const levelsWon = savedStore('won', v.array(v.string()), []);

const playable = v.pipe(
  v.string(),
  v.check((address) => !failed(readLevel(parseRoute(address)))),
);

/** The address last played in each game, and which of the two that was. */
export const lastPlayed = savedStore(
  'last',
  v.object({
    game: v.picklist(['minesweeper', 'battleship']),
    minesweeper: playable,
    battleship: playable,
  }),
  { game: 'minesweeper', minesweeper: '#/play/beginner', battleship: '#/play/classic' },
);

/** Enters a game among the bests. Its seed tells it from the others, so a repeat changes nothing. */
export function enterScore({ preset, score }: RankedScore, seed: string): void {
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
