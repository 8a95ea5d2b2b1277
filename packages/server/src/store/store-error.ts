/** Why a database cannot be used. */
export type StoreFault =
  | 'damaged'
  | 'read-only'
  | 'standby'
  | 'not-granted'
  | 'untrusted'
  | 'newer'
  | 'foreign'
  | 'in-use'
  | 'linked'
  | 'unavailable';

const findings: Record<StoreFault, string> = {
  damaged: 'is damaged',
  'read-only': 'is read-only',
  standby: 'takes no writes',
  'not-granted': 'does not grant this role enough',
  untrusted: 'has a certificate that cannot be verified',
  newer: 'was written by a newer version of Gridops',
  foreign: 'holds the tables of some other program',
  'in-use': 'is being served by another process',
  linked: 'has more than one hard link, and SQLite would keep a different log for each',
  unavailable: 'cannot be reached',
};

const advice: Record<StoreFault, string> = {
  damaged: ' It has been left untouched: restore a backup, or move it aside to start afresh.',
  'read-only': ' It has been left untouched: make it and its folder writable.',
  standby: ' Connect to the primary server, with default_transaction_read_only off.',
  'not-granted':
    ' Make the role the owner of the database, or have its owner run GRANT USAGE, CREATE ON SCHEMA public TO the role, or the same for the schema in its search_path.',
  untrusted:
    ' Add sslrootcert=FILE to the URL to name its authority, or uselibpqcompat=true to check only as much as psql does.',
  newer: ' It has been left untouched: upgrade Gridops to use it.',
  foreign: ' It has been left untouched.',
  'in-use': ' Stop that one first, or use PostgreSQL to run several.',
  linked: ' It has been left untouched: remove the other links, or make them symbolic.',
  unavailable: '',
};

/** A database that cannot be used. The message names it, and is fit to show as it is. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(
    readonly fault: StoreFault,
    place: string,
    detail?: string,
  ) {
    super(
      `The database ${place} ${findings[fault]}${detail ? ` (${detail})` : ''}.${advice[fault]}`,
    );
  }
}

function faultOf(code: string): StoreFault {
  if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code)) return 'damaged';
  if (/^(SQLITE_READONLY|EACCES|EPERM|EROFS)/.test(code)) return 'read-only';
  // PostgreSQL's "read-only transaction" and "insufficient privilege".
  if (code === '25006') return 'standby';
  if (code === '42501') return 'not-granted';
  if (/CERT|^UNABLE_TO_VERIFY/.test(code)) return 'untrusted';
  return 'unavailable';
}

/** Restates whatever a driver threw. */
export function asStoreError(error: unknown, place: string): StoreError {
  if (error instanceof StoreError) return error;
  const { code = '', message = '' } = error as { code?: string; message?: string };
  return new StoreError(faultOf(code), place, message || code);
}
