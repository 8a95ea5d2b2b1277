import { nameKey, parseName, strengths } from '@gridops/engine';
import { computerName } from '@gridops/table';
import unhomoglyph from 'unhomoglyph';
import { accepted, Refused } from './refused';

/** What stands in other people's games for the name of a deleted account. */
export const formerName = 'Former player';

const invisible = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** Unicode files these as letters and symbols, though they are drawn blank: Braille, a note head and hieroglyphs. */
const blanks = /[\s\u2800\u{1D159}\u{13441}\u{13442}]+/gu;

/** A name as the eye takes it in. It is only for comparing: a name keeps the joiners that its script needs. */
function visiblePart(name: string): string {
  return name.normalize('NFKC').replace(invisible, '').replace(blanks, ' ').trim();
}

/**
 * Equal for two names that look alike as they are written: the skeleton of Unicode's UTS #39. Two forms of
 * it are stored, so a change here or in the data needs a migration that clears `capital_skeleton`.
 */
function shapeOf(name: string): string {
  return unhomoglyph(visiblePart(name).normalize('NFD')).normalize('NFD');
}

/** A name's shape without letter case. */
export function skeletonOf(name: string): string {
  // A capital and its small letter may each look like something else, as I and l do, or m and rn.
  return shapeOf(nameKey(shapeOf(name)));
}

/** A name's shape in capitals. `ALICE` is `Alice`, so what looks like the one passes for the other. */
export function capitalsOf(name: string): string {
  return shapeOf(visiblePart(name).toUpperCase());
}

/** Every form in which a name may be mistaken for another. */
export function formsOf(name: string): string[] {
  return [shapeOf(name), skeletonOf(name), capitalsOf(name)];
}

/** What the screens call someone who has no account, or whose name they leave out. */
const roles = ['You', 'They', 'Opponent', 'Your opponent', 'Computer'];
const reserved = new Set([...roles, formerName, ...strengths.map(computerName)].flatMap(formsOf));
/** In a skeleton, 0 and 1 are o and l. */
const guestName = /^guest( [\p{Nd}ol]+|[\p{Nd}ol]{4})?$/u;

/** A name that a new account may have, if nobody has one like it. Throws a refusal. */
export function checkNewName(text: string): string {
  const name = accepted(parseName(text));
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(visiblePart(name)))
    throw new Refused('invalid-name', 'A name needs at least one character that can be seen.');
  const forms = formsOf(name);
  if (forms.some((form) => reserved.has(form) || guestName.test(form)))
    throw new Refused('invalid-name', 'That name is reserved. Choose another.');
  return name;
}
