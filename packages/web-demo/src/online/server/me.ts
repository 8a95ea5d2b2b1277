import { failed } from '@gridops/engine';
import type { Me } from '@gridops/table';
import * as v from 'valibot';
import { savedStore } from '../../storage/saved';
import { call } from './api';

/** The name of whoever is logged in, or `null` for a guest. Until the server answers, that of the last visit. */
export const me = savedStore('me', v.nullable(v.string()), null);

/**
 * Asks who is logged in, and says whether a server answered. A static host answers too, with the
 * file public/api/me, since a 404 would put an error in the console.
 */
export async function findServer(): Promise<boolean> {
  const answer = await call<Partial<Me> | null>('GET', 'me');
  const name = failed(answer) ? undefined : answer.right?.name;
  if (name !== undefined && name !== me.get()) me.set(name);
  return name !== undefined;
}
