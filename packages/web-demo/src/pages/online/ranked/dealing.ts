import { failed, setups, type RankedPreset, type Result } from '@gridops/engine';
import { traitsOf, isTiming, type RemoteGame } from '@gridops/table';
import * as v from 'valibot';
import { accountKey } from '../../../saved/account';
import { load, save } from '../../../kit/storage';
import { visitNote } from '../../../kit/visit';
import { client } from '../server/session';

/** Where the id of the preset's latest game is kept. */
export const keyOf = (preset: RankedPreset): string => accountKey(`dealt:${preset}`);

/** Asks the server for a new game, and remembers it for a reload. */
export async function deal(preset: RankedPreset): Promise<Result<RemoteGame>> {
  const computer = traitsOf(setups[preset]).rankedOpponent;
  const made = await client().create({
    preset,
    ...(computer && { computer, unlisted: true }),
  });
  if (failed(made)) return made;
  save(keyOf(preset), made.right);
  return client().open(made.right);
}

/** After a reload or Back the game that was on the screen, otherwise the player's unfinished one, or else a new one. */
export async function resumeOrDeal(preset: RankedPreset): Promise<Result<RemoteGame>> {
  const shown = visitNote(keyOf(preset));
  // Storage from before each account had its own key has one without a name.
  const latest = load(keyOf(preset), v.string()) ?? load(`dealt:${preset}`, v.string());
  const id = shown ?? latest;
  const last = id === undefined ? undefined : await client().open(id);
  if (last && !failed(last)) {
    const { phase, seat, view, lastMove } = last.right.room();
    const isOpen = seat !== null && phase === 'playing';
    // A puzzle that was only glanced at would come back with time on its clock.
    const isStale = isOpen && id !== shown && lastMove === 0 && view !== null && isTiming(view);
    if (isStale) await last.right.send({ type: 'resign' });
    const isGoing = isOpen && !isStale;
    if (isGoing && id !== latest) takeBack(preset, last.right.id);
    if (isGoing || (seat !== null && id === shown && view?.over)) return last;
    last.right.close();
  }
  return deal(preset);
}

async function resign(id: string): Promise<void> {
  const game = await client().open(id);
  if (failed(game)) return;
  if (game.right.room().phase === 'playing') await game.right.send({ type: 'resign' });
  game.right.close();
}

const asideKey = (preset: RankedPreset): string => accountKey(`aside:${preset}`);

/** Leaves a game on the server for the player to go back to. The one that was set aside before it is resigned. */
export function setAside(preset: RankedPreset, id: string): void {
  const earlier = load(asideKey(preset), v.string());
  save(asideKey(preset), id);
  if (earlier !== undefined && earlier !== id) void resign(earlier);
}

/** Swaps the latest game with the one that was set aside. */
export function takeBack(preset: RankedPreset, id: string): void {
  save(asideKey(preset), load(keyOf(preset), v.string()));
  save(keyOf(preset), id);
}
