import { failed } from '@gridops/engine';
import type { Listing } from '@gridops/table';
import * as v from 'valibot';
import { savedStore } from '../../../kit/storage';
import { client } from './session';

/** The ids of the live games whose end this browser has not shown. Each keeps its row in the bar. */
export const unseen = savedStore('unseen', v.array(v.string()), []);

export function markUnseen(id: string): void {
  if (!unseen.get().includes(id)) unseen.set([...unseen.get(), id]);
}

export function markSeen(id: string): void {
  if (unseen.get().includes(id)) unseen.set(unseen.get().filter((other) => other !== id));
}

const offer = v.object({ id: v.string(), isRematch: v.boolean() });

/** The player's own offers, when the server last told of them. */
const offered = savedStore('offered', v.array(offer), []);

async function findGameOf({ id, isRematch }: v.InferOutput<typeof offer>): Promise<void> {
  const opened = await client().open(id);
  if (failed(opened)) return;
  const { view, rematch } = opened.right.room();
  opened.right.close();
  const game = isRematch ? rematch.game : view && id;
  if (game !== null) markUnseen(game);
}

/** An offer outlasts its tab, so one that is gone may have become a game, and even been forfeited. */
export function trackOffers(offers: readonly Listing[]): void {
  const gone = offered.get().filter((old) => !offers.some(({ id }) => id === old.id));
  if (gone.length === 0 && offers.length === offered.get().length) return;
  offered.set(offers.map(({ id, phase }) => ({ id, isRematch: phase === 'over' })));
  for (const old of gone) void findGameOf(old);
}
