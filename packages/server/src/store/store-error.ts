/** Why a database cannot be used. */
export type StoreFault = 'damaged' | 'read-only' | 'newer' | 'foreign' | 'in-use' | 'unavailable';

const findings: Record<StoreFault, string> = {
  damaged: 'is damaged',
  'read-only': 'is read-only',
  newer: 'was written by a newer version of Gridops',
  foreign: 'holds the tables of some other program',
  'in-use': 'is being served by another process',
  unavailable: 'cannot be reached',
};

const advice: Record<StoreFault, string> = {
  damaged: ' It has been left untouched: restore a backup, or move it aside to start afresh.',
  'read-only': ' It has been left untouched: make it and its folder writable.',
  newer: ' It has been left untouched: upgrade Gridops to use it.',
  foreign: ' It has been left untouched.',
  'in-use': ' Stop that one first, or use PostgreSQL to run several.',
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
  // 25006 and 42501 are PostgreSQL's "read-only transaction" and "insufficient privilege".
  if (/^(SQLITE_READONLY|EACCES|EPERM|EROFS|25006|42501)/.test(code)) return 'read-only';
  return 'unavailable';
}

/** Restates whatever a driver threw. */
export function asStoreError(error: unknown, place: string): StoreError {
  if (error instanceof StoreError) return error;
  const { code = '', message = '' } = error as { code?: string; message?: string };
  return new StoreError(faultOf(code), place, message || code);
}
