import { strengths } from '@gridops/engine';
import { timeControls } from '@gridops/engine/minesweeper';
import { duelBoards, gamesForTwo, type Offer } from '@gridops/table';
import * as v from 'valibot';
import { savedStore } from '../../storage/saved';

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

const ranges = { minutes: [0.1, 180], seconds: [0, 60] } as const;

/** NFKC reads full-width digits, and much of the world writes a decimal comma. */
const numberIn = (text: string): number =>
  text.trim() === '' ? NaN : Number(text.normalize('NFKC').replace(',', '.'));

/** What is wrong with one half of a custom clock, if anything. */
export function faultIn(filled: Draft, field: keyof typeof ranges): string | undefined {
  const [least, most] = ranges[field];
  const value = numberIn(filled[field]);
  return value >= least && value <= most ? undefined : `Enter a number from ${least} to ${most}.`;
}

/** The game that a draft asks for, or `null` while its clock is at fault. */
export function offerOf(filled: Draft): Offer | null {
  const { preset, opponent, strength, board, control, minutes, seconds } = filled;
  const offer: Offer = {
    preset,
    ...(opponent === 'computer' && { computer: strength }),
    ...(opponent === 'friend' && { unlisted: true }),
  };
  if (preset !== 'duel') return offer;
  if (control !== 'custom') return { ...offer, board, clock: timeControls[control] };
  if (faultIn(filled, 'minutes') ?? faultIn(filled, 'seconds')) return null;
  const initial = Math.round(numberIn(minutes) * 60_000);
  return { ...offer, board, clock: { initial, increment: Math.round(numberIn(seconds) * 1000) } };
}
