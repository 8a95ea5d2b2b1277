import type { SchemaModule } from 'kysely';
import type { DatabaseKind } from '../database-kind';
import { localScores } from './001-local-scores';
import { accounts } from './002-accounts';
import { refereedGames } from './003-refereed-games';
import { rematchOffers } from './004-rematch-offers';
import { guards } from './005-guards';
import { capitalNames } from './006-capital-names';
import { forfeits } from './007-forfeits';

/**
 * Every change to the tables, in order, for both databases. One that has been released is never
 * edited: add the next number, and describe the outcome in `schema.ts`.
 */
export const migrations: Readonly<
  Record<string, (schema: SchemaModule, kind: DatabaseKind) => Promise<void>>
> = {
  '001-local-scores': localScores,
  '002-accounts': accounts,
  '003-refereed-games': refereedGames,
  '004-rematch-offers': rematchOffers,
  '005-guards': guards,
  '006-capital-names': capitalNames,
  '007-forfeits': forfeits,
};
