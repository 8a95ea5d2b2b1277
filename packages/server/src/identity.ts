import type { Member } from '@gridops/table';
import { digestOf, newToken } from './tokens';

/** A registered player. */
export interface Account extends Member {
  readonly kind: 'account';
  /** The digest of the session's token, for a browser's login. The connection is closed when that session ends. */
  readonly session?: string;
  readonly expiresAt?: number;
  /** The key's fingerprint, for a login over SSH. The connection is closed when that key is removed. */
  readonly key?: string;
}

/** Someone who plays unranked. Their seats are theirs for as long as they keep the same `id`. */
export interface Guest {
  readonly kind: 'guest';
  readonly id: string;
  readonly name: string;
}

export type Identity = Account | Guest;

/** What an account's own client is told of it. */
export const memberOf = ({ id, name, joinedAt }: Account): Member => ({ id, name, joinedAt });

/** The guest who holds a token, or without a token a new one. */
export function newGuest(token = newToken()): Guest {
  const digest = digestOf(token);
  const number = 1000 + (Buffer.from(digest, 'base64url').readUInt32BE() % 9000);
  return { kind: 'guest', id: `guest:${digest}`, name: `Guest ${number}` };
}
