import { createHash, randomBytes } from 'node:crypto';

/** 80 random bits, in letters and digits that are safe in a link and hard to misread. */
export function newId(): string {
  const alphabet = '0123456789abcdefghjkmnpqrstvwxyz';
  return Array.from(randomBytes(16), (byte) => alphabet[byte % alphabet.length]).join('');
}

/** 128 random bits: too many to try, so a board cannot be worked out from its first clues. */
export function newSeed(): string {
  return randomBytes(16).toString('hex');
}

/** A secret for a cookie. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What is kept of a token, so that reading the database lets nobody in. */
export function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
