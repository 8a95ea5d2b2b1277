import { failed, strengths, succeed, type Result } from '@gridops/engine';
import { gamesForTwo, offerForm, type Offer, type Values } from '@gridops/table';
import * as v from 'valibot';
import { savedStore } from '../../../kit/storage';

/** The rest are the values of the games' own terms. */
const schema = v.objectWithRest(
  {
    preset: v.picklist(gamesForTwo),
    opponent: v.picklist(['anyone', 'friend', 'computer']),
    strength: v.picklist(strengths),
  },
  v.union([v.string(), v.boolean()]),
);

/** The form for a new game, as it has been filled in. */
export type Draft = v.InferOutput<typeof schema>;

export const draft = savedStore('offer', schema, {
  preset: 'duel',
  opponent: 'anyone',
  strength: 'easy',
});

export const termsIn = (filled: Draft): Values => ({
  ...offerForm(filled.preset).firstValues,
  ...filled,
});

/** The game that a draft asks for. */
export function offerOf(filled: Draft): Result<Offer> {
  const { preset, opponent, strength } = filled;
  const offer = offerForm(preset).read(termsIn(filled));
  if (failed(offer)) return offer;
  return succeed({
    ...offer.right,
    ...(opponent === 'computer' && { computer: strength }),
    ...(opponent === 'friend' && { unlisted: true }),
  });
}
