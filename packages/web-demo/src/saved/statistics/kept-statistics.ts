import * as v from 'valibot';
import { accountStore } from '../account';
import { ledgerSchema, type Ledger } from './ledger';

interface Statistics {
  /** Stored with the ledger, so that counts which start again from nothing get a new name. */
  readonly browser: string;
  readonly ledger: Ledger;
  /** The ids of the latest games counted, since two tabs may see one ending. */
  readonly counted: readonly string[];
  /** Those among them that were lost to a bomb, and have no cause yet. */
  readonly unjudged: readonly string[];
}

const ids = v.array(v.string());

export const statistics = accountStore<Statistics>(
  'statistics',
  v.object({ browser: v.string(), ledger: ledgerSchema, counted: ids, unjudged: ids }),
  { browser: '', ledger: {}, counted: [], unjudged: [] },
);
