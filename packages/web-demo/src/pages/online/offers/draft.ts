import { failed, strengths } from '@gridops/engine';
import { timeControls } from '@gridops/engine/minesweeper';
import { duelBoards, gamesForTwo, readClock, type Offer } from '@gridops/table';
import * as v from 'valibot';
import { savedStore } from '../../../kit/storage';
import { hasTerms } from './summary';

export const controls = Object.keys(timeControls) as (keyof typeof timeControls)[];

const schema = v.object({
  preset: v.picklist(gamesForTwo),
  opponent: v.picklist(['anyone', 'friend', 'computer']),
  strength: v.picklist(strengths),
  board: v.picklist(duelBoards),
  control: v.picklist([...controls, 'custom']),
  minutes: v.string(),
  seconds: v.string(),
});

/** The form for a new game, as it has been filled in. */
export type Draft = v.InferOutput<typeof schema>;

export const draft = savedStore('offer', schema, {
  preset: 'duel',
  opponent: 'anyone',
  strength: 'easy',
  board: 'intermediate',
  control: '3+2',
  minutes: '10',
  seconds: '5',
});

/** The game that a draft asks for, or `null` while its clock is invalid. */
export function offerOf(filled: Draft): Offer | null {
  const { preset, opponent, strength, board, control, minutes, seconds } = filled;
  const offer: Offer = {
    preset,
    ...(opponent === 'computer' && { computer: strength }),
    ...(opponent === 'friend' && { unlisted: true }),
  };
  if (!hasTerms(preset)) return offer;
  if (control !== 'custom') return { ...offer, board, clock: timeControls[control] };
  const clock = readClock(minutes, seconds);
  return failed(clock) ? null : { ...offer, board, clock: clock.right };
}
