import { limits } from '../core/limits';
import { fail, succeed, type Result } from '../core/result';
import { isPrintable } from '../core/text';

/** Checks a player's name, and gives it trimmed and in NFC. Any script is welcome. */
export function parseName(text: unknown): Result<string> {
  if (typeof text !== 'string') return fail('invalid-name', 'A name must be text.');
  const name = text
    .trim()
    .slice(0, 8 * limits.nameLength + 1)
    .normalize('NFC');
  if (!isPrintable(name)) {
    return fail(
      'invalid-name',
      'A name cannot hold control characters, escape sequences or direction overrides.',
    );
  }
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name))
    return fail('invalid-name', 'A name needs at least one character.');
  if (Array.from(name).length > limits.nameLength) {
    return fail('invalid-name', `A name may have at most ${limits.nameLength} characters.`);
  }
  return succeed(name);
}

/** Equal for two names that differ only in letter case, as "Straße" and "STRASSE" do. */
export function nameKey(name: string): string {
  return name.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}
