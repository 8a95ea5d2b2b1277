import { nameKey, parseName, strengths } from '@gridops/engine';
import { computerName } from '@gridops/table';
import unhomoglyph from 'unhomoglyph';
import { accepted, Refused } from '../refused';

/** What stands in other people's games for the name of a deleted account. */
export const formerName = 'Former player';

const invisible = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** Unicode files these as letters and symbols, though they are drawn blank: Braille, a note head and hieroglyphs. */
const blanks = /[\s\u2800\u{1D159}\u{13441}\u{13442}]+/gu;

/** A name as the eye takes it in. It is only for comparing: a name keeps the joiners that its script needs. */
export function visiblePart(name: string): string {
  return name.normalize('NFKC').replace(invisible, '').replace(blanks, ' ').trim();
}

/**
 * Equal for two names that look alike: the skeleton of Unicode's UTS #39, without letter case. It is
 * stored, so a change here or in the data needs a migration that clears `name_skeleton`.
 */
export function skeletonOf(name: string): string {
  const prototypes = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');
  // A capital and its small letter may each look like something else, as I and l do, or m and rn.
  return prototypes(nameKey(prototypes(visiblePart(name))));
}

const reserved = new Set([formerName, 'Computer', ...strengths.map(computerName)].map(skeletonOf));
/** In a skeleton, 0 and 1 are o and l. */
const guestName = /^guest( [\p{Nd}ol]+|[\p{Nd}ol]{4})?$/u;

/** A name that a new account may have, if nobody has one like it. Throws a refusal. */
export function checkNewName(text: string): string {
  const name = accepted(parseName(text));
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(visiblePart(name)))
    throw new Refused('invalid-name', 'A name needs at least one character that can be seen.');
  const forms = [skeletonOf(name), skeletonOf(nameKey(name))];
  if (forms.some((form) => reserved.has(form) || guestName.test(form)))
    throw new Refused('invalid-name', 'That name is reserved. Choose another.');
  return name;
}
