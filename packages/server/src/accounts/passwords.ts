import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';

/** scrypt's cost. Each hash keeps its own, so this can be raised without locking anyone out. */
export interface HashCost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** 32 MiB and about a quarter of a second, off the event loop. */
export const standardCost: HashCost = { N: 2 ** 15, r: 8, p: 3 };

const hashBytes = 32;
const stretch = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

function derive(password: string, salt: Buffer, cost: HashCost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  // Keyboards differ in how they compose an accented letter.
  return stretch(password.normalize('NFKC'), salt, hashBytes, options);
}

/** Gives `scrypt$N$r$p$salt$hash`. */
export async function hashPassword(password: string, cost: HashCost): Promise<string> {
  const salt = randomBytes(16);
  const hash = await derive(password, salt, cost);
  const bytes = [salt, hash].map((part) => part.toString('base64url'));
  return ['scrypt', cost.N, cost.r, cost.p, ...bytes].join('$');
}

export async function verifyPassword(password: string, stored: string): Promise<boolean> {
  const [, N, r, p, salt, hash] = stored.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, 'base64url'), cost);
  return timingSafeEqual(derived, Buffer.from(hash, 'base64url'));
}
