import { failed } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import { notify } from '../../design/notices';
import { navigate } from '../../shell/route';
import { playCue } from '../../sound/cues';
import { createStore } from '../../storage/store';
import { gameAddress } from '../addresses';
import { client } from '../server/session';

/** Whether the page shows an unfinished game in which the player has a seat. */
export const holdsSeat = createStore(false);

const awaited = new Set<string>();

/** Holds a host's seat wherever in the app they wander, and brings them back when the game starts. */
export async function awaitOpponent(id: string): Promise<void> {
  if (awaited.has(id)) return;
  awaited.add(id);
  const opened = await client().open(id);
  if (failed(opened)) {
    awaited.delete(id);
    return;
  }
  const game = opened.right;
  const check = (): void => {
    const { phase, seat } = game.room();
    if (phase === 'waiting' && seat !== null) return;
    if (phase === 'playing' && seat !== null) {
      playCue('ping');
      navigate(gameAddress(id));
    }
    awaited.delete(id);
    game.close();
  };
  game.subscribe(check);
  check();
}

export async function host(offer: Offer): Promise<void> {
  const made = await client().create(offer);
  if (failed(made)) notify(made.left.message);
  else navigate(gameAddress(made.right));
}

export async function join(id: string): Promise<void> {
  const joined = await client().join(id);
  if (failed(joined)) notify(joined.left.message);
  else navigate(gameAddress(id));
}

/** Says whether the game was withdrawn. */
export async function withdraw(id: string): Promise<boolean> {
  const cancelled = await client().cancel(id);
  if (failed(cancelled)) notify(cancelled.left.message);
  return !failed(cancelled);
}
