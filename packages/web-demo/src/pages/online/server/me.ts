import type { ClientState, Me } from '@gridops/table';
import { account } from '../../../saved/account';
import { createStore } from '../../../kit/store';
import { apiAddress } from './api';

/** The name of whoever is logged in, or `null` for a guest. Until the server answers, the name at the last visit. */
export const me = account;

/** Why the player is now a guest, if they did not log out on this page. */
export const loginEnd = createStore<ClientState['loginEnded']>(null);

/** Whether the page loaded with no word from the server, as it does with no network. */
export const loadedOffline = createStore(false);

me.subscribe(() => {
  if (me.get() !== null) loginEnd.set(null);
});

/** Takes the server's word for who is logged in. */
export function hearName(name: string | null): void {
  if (name === me.get()) return;
  if (name === null) loginEnd.set(loginEnd.get() ?? 'expired');
  me.set(name);
}

/** Milliseconds to wait for the answer. */
const longestWait = 8000;

/**
 * Asks who is logged in, and says whether there is a server. A static host answers too, with the
 * file public/api/me, since a 404 would put an error in the console.
 */
export async function findServer(): Promise<'found' | 'none' | 'unreachable'> {
  try {
    const signal = AbortSignal.timeout(longestWait);
    const response = await fetch(apiAddress('me'), { cache: 'no-store', signal });
    if (response.status >= 500 || response.status === 429) return 'unreachable';
    const { name } = (await response.json()) as Partial<Me>;
    if (name === undefined) return 'none';
    hearName(name);
    return 'found';
  } catch (error) {
    // A static host without that file answers with a page of its own.
    return error instanceof SyntaxError ? 'none' : 'unreachable';
  }
}
