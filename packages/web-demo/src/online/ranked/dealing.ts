import { failed, setups, type RankedPreset, type Result } from '@gridops/engine';
import type { RemoteGame } from '@gridops/table';
import * as v from 'valibot';
import { load, save } from '../../storage/saved';
import { client } from '../server/session';

/** Where the id of the preset's latest game is kept. */
const keyOf = (preset: RankedPreset): string => `dealt:${preset}`;

/** Asks the server for a new game, and remembers it for a reload. */
export async function deal(preset: RankedPreset): Promise<Result<RemoteGame>> {
  const versus = setups[preset].game === 'versus';
  const made = await client().create({
    preset,
    ...(versus && { computer: 'hard', unlisted: true }),
  });
  if (failed(made)) return made;
  save(keyOf(preset), made.right);
  return client().open(made.right);
}

/** The player's unfinished game of a preset, or else a new one. */
export async function resumeOrDeal(preset: RankedPreset): Promise<Result<RemoteGame>> {
  const id = load(keyOf(preset), v.string());
  const last = id === undefined ? undefined : await client().open(id);
  if (last && !failed(last)) {
    const { phase, seat } = last.right.room();
    if (phase === 'playing' && seat !== null) return last;
    last.right.close();
  }
  return deal(preset);
}
