import { randomInt } from 'node:crypto';

/** Without the characters that are misread for one another, since players pass seeds on. */
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A seed for a game on this machine: short enough to type. A server makes longer ones. */
export function freshSeed(): string {
  return Array.from({ length: 10 }, () => alphabet[randomInt(alphabet.length)]).join('');
}
