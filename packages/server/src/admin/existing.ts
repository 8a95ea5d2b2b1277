import { existsSync } from 'node:fs';
import { locate } from '../store/database/open';
import { StoreError } from '../store/store-error';

/** Locates a database that must be there already. Opening a mistyped path would make an empty one. */
export function locateExisting(location: string): ReturnType<typeof locate> {
  const found = locate(location);
  if (found.postgres || existsSync(found.place)) return found;
  throw new StoreError('unavailable', found.place, 'there is no such file');
}
