import type { ClientState, Me } from '@gridops/table';
import * as v from 'valibot';
import { account } from '../../../saved/account';
import { enterAccount } from '../../../saved/history/upgrade';
import { savedStore } from '../../../kit/storage';
import { createStore } from '../../../kit/store';

/** The name of whoever is logged in, or `null` for a guest. Until the server answers, the name at the last visit. */
export const me = savedStore('me', v.nullable(v.string()), null);

/** Why the player is now a guest, if they did not log out on this page. */
export const loginEnd = createStore<ClientState['loginEnded']>(null);

/** Whether the page loaded with no word from the server, as it does with no network. */
export const loadedOffline = createStore(false);

me.subscribe(() => {
  if (me.get() !== null) loginEnd.set(null);
});

/** Takes the server's word for who is logged in. */
export function become(who: Me): void {
  if (who.name !== null) enterAccount(who);
  else if (account.get() !== null) account.set(null);
  if (who.name !== me.get()) me.set(who.name);
}

/** The same for a login that has ended, though not at this page's request. */
export function loseLogin(): void {
  if (me.get() !== null) loginEnd.set(loginEnd.get() ?? 'expired');
  become({ name: null });
}
