import { failed, replay, unrank, type GameRecord, type Match } from '@gridops/engine';
import type { LocalTable } from '@gridops/table';
import * as v from 'valibot';
import { notify } from '../design/notices';
import { forget, load, save } from '../storage/saved';
import { addressOf } from './address';
import type { Level } from './level';

const savedGame = v.object({ address: v.string(), record: v.unknown(), lastMoveAt: v.number() });

/** A longer absence than this, in milliseconds, is a pause; a shorter one stays on the clock. */
const longestAbsence = 5 * 60_000;
/** Saving waits this long, so that it never delays the paint after a move. */
const savingDelay = 250;

/** Where a game in progress is kept. */
export interface Slot {
  readonly key: string;
  /** Tells the games apart that share one key. */
  readonly address: string;
  readonly game: GameRecord['game'];
}

/** Each preset keeps its own game. Custom games share one place, and games from links another. */
export function slotOf(level: Level): Slot {
  const { name, seed, setup } = level;
  const place = name === 'custom' ? name : addressOf(level).slice('#/play/'.length);
  return {
    key: `game:${seed === undefined ? place : 'link'}`,
    address: addressOf(level, seed === undefined ? [] : [`seed=${seed}`]),
    game: setup.game,
  };
}

/** The game in progress in a slot, and how long it has run since its last move. */
export function resume(slot: Slot): { match: Match; idle: number } | null {
  const saved = load(slot.key, savedGame);
  if (saved?.address !== slot.address) return null;
  const match = replay(saved.record as GameRecord);
  if (failed(match) || match.right.record.game !== slot.game) return null;
  const idle = Math.max(Date.now() - saved.lastMoveAt, 0);
  if (idle <= longestAbsence || !match.right.game.timed) return { match: match.right, idle };
  return { match: unrank(match.right, 'pause'), idle: 0 };
}

export function abandon(slot: Slot): void {
  forget(slot.key);
}

let warned = false;

/** Saves a table's game as it changes. Returns the function that saves once more and stops. */
export function keepSaved(slot: Slot, table: LocalTable): () => void {
  let timer: number | undefined;
  const write = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { record } = table.match;
    const last = record.actions.at(-1);
    if (table.snapshot().view.over || !last) {
      abandon(slot);
      return;
    }
    const lastMoveAt = Date.now() - ('at' in last ? table.now() - last.at : 0);
    if (save(slot.key, { address: slot.address, record, lastMoveAt }) || warned) return;
    warned = true;
    notify('This browser cannot save just now, so a reload will not resume the game.');
  };
  const unsubscribe = table.subscribe(() => (timer ??= window.setTimeout(write, savingDelay)));
  window.addEventListener('pagehide', write);
  return () => {
    write();
    unsubscribe();
    window.removeEventListener('pagehide', write);
  };
}
