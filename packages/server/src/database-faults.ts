// A driver's errors have no class or code in common, so each is noted where it is thrown.
const thrownByDriver = new WeakSet<object>();

/** Notes an error as the database's, and gives it back. */
export function noteFault<Thrown>(error: Thrown): Thrown {
  if (error instanceof Object) thrownByDriver.add(error);
  return error;
}

/** Whether a write was refused by a unique or foreign key, as the loser of a race is. */
export function lostRace(error: unknown): boolean {
  const { code = '' } = error as { code?: string };
  return /^(23503|23505|SQLITE_CONSTRAINT_(FOREIGNKEY|PRIMARYKEY|UNIQUE))$/.test(code);
}

/** Whether the database failed to do as it was asked, being out of reach, full or damaged. */
export function isDatabaseFault(error: unknown): boolean {
  return error instanceof Object && thrownByDriver.has(error) && !lostRace(error);
}
