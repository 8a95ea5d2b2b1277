import type { SchemaModule } from 'kysely';
import type { Backend } from '../database/database';
import { localScores } from './001-local-scores';

/**
 * Every change to the tables, in order, for both databases. One that has been released is never
 * edited: add the next number, and describe the outcome in `tables.ts`.
 */
export const migrations: Readonly<
  Record<string, (schema: SchemaModule, kind: Backend['kind']) => Promise<void>>
> = {
  '001-local-scores': localScores,
};
