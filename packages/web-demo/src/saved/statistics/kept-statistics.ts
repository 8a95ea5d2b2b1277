import * as v from 'valibot';
import { accountStore } from '../account';
import { ledgerSchema } from './ledger';

const schema = v.object({
  /** Stored with the ledger, so that counts which start again from nothing get a new name. */
  browser: v.string(),
  ledger: ledgerSchema,
  /** The ids of the latest games counted, since two tabs may see one ending. */
  counted: v.array(v.string()),
  /** Those among them that were lost to a bomb, and have no cause yet. */
  unjudged: v.array(v.string()),
});

const none = { browser: '', ledger: {}, counted: [], unjudged: [] };

export const statistics = accountStore('statistics', schema, none);
