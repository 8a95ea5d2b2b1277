import type { DailyGame } from '@gridops/engine';
import { accountStore } from '../account';
import type { Portable } from '../portable';
import { attemptsSchema, mergeAttempts, type Attempts } from './attempts';

function portableOf(game: DailyGame): Portable<Attempts> {
  const name = `daily-${game}`;
  const store = accountStore(name, attemptsSchema, {});
  return { name, store, schema: attemptsSchema, merge: mergeAttempts };
}

/** Where each game's first attempts are kept. */
export const keptAttempts: Readonly<Record<DailyGame, Portable<Attempts>>> = {
  minesweeper: portableOf('minesweeper'),
  solitaire: portableOf('solitaire'),
};
