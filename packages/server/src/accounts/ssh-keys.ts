import { createHash } from 'node:crypto';

/** An SSH public key, as far as an account needs to know it. */
export interface PublicKey {
  /** As `ssh-keygen -l` prints it: `SHA256:…`. */
  readonly fingerprint: string;
  readonly type: string;
}

/** The key types whose signatures the SSH entrance can verify, and the fields that each one has. */
const fieldCounts = new Map([
  ['ssh-ed25519', 2],
  ['ssh-rsa', 3],
  ['ecdsa-sha2-nistp256', 3],
  ['ecdsa-sha2-nistp384', 3],
  ['ecdsa-sha2-nistp521', 3],
]);

/** Splits a key into its length-prefixed fields, or gives none if it is cut off. */
function fieldsOf(blob: Buffer): Buffer[] {
  const fields: Buffer[] = [];
  let start = 0;
  while (start + 4 <= blob.length) {
    const end = start + 4 + blob.readUInt32BE(start);
    fields.push(blob.subarray(start + 4, end));
    start = end;
  }
  return start === blob.length ? fields : [];
}

/** Describes a key that is in SSH's wire format. */
export function describeKey(blob: Buffer): PublicKey {
  const digest = createHash('sha256').update(blob).digest('base64').replace(/=+$/, '');
  return { fingerprint: `SHA256:${digest}`, type: fieldsOf(blob).at(0)?.toString('latin1') ?? '' };
}

const longestComment = 100;

/** Reads a line of a `.pub` or `authorized_keys` file, or gives `null` if it holds no whole key. */
export function parseKeyLine(line: string): (PublicKey & { comment: string }) | null {
  const body = /(?:^|\s)(AAAA[A-Za-z\d+/]+=*)(?=\s|$)(.*)/.exec(line);
  if (!body) return null;
  const blob = Buffer.from(body[1], 'base64');
  const key = describeKey(blob);
  if (fieldCounts.get(key.type) !== fieldsOf(blob).length) return null;
  const comment = body[2].replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ').trim();
  return { ...key, comment: Array.from(comment).slice(0, longestComment).join('') };
}
