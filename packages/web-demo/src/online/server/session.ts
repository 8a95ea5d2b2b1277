import { failed, type Result } from '@gridops/engine';
import { Client, type ClientState, type Me } from '@gridops/table';
import { useSyncExternalStore } from 'react';
import { call } from './api';
import { me } from './me';
import { dial } from './socket';

let opened: Client | undefined;

// A socket belongs to whoever was logged in when it opened. The change may come from another tab.
me.subscribe(() => {
  const state = opened?.state();
  if (state && !(state.connected && state.name === me.get())) opened?.reconnect();
});

/** The page's one connection, which opens when it is first needed. */
export function client(): Client {
  if (opened) return opened;
  const made = new Client(dial);
  // The server's greeting has the last word: a session can expire, or be ended from elsewhere.
  made.subscribe(() => {
    const { connected, name } = made.state();
    if (connected && name !== me.get()) me.set(name);
  });
  window.addEventListener('online', () => {
    if (!made.state().connected) made.reconnect();
  });
  return (opened = made);
}

const subscribe = (listener: () => void): (() => void) => client().subscribe(listener);

export function useClientState(): ClientState {
  return useSyncExternalStore(subscribe, () => client().state());
}

/** Makes a request that starts, renews or ends the session, and follows its outcome. */
export async function changeSession(...request: Parameters<typeof call>): Promise<Result<Me>> {
  const answer = await call<Me>(...request);
  if (failed(answer)) return answer;
  if (answer.right.name === me.get()) opened?.reconnect();
  else me.set(answer.right.name);
  return answer;
}
