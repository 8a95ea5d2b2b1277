import { failed, type Result } from '@gridops/engine';
import { Client, type ClientState, type Me } from '@gridops/table';
import { useSyncExternalStore } from 'react';
import { call, findServer } from './api';
import { become, loginEnd, loseLogin, me } from './me';
import { dial } from './socket';

let opened: Client | undefined;
/** While this page changes the session, what the socket says of the old one is no news. */
let changing = false;

// A socket belongs to whoever was logged in when it opened, and another tab may change who that is.
me.subscribe(() => {
  if (!opened || changing) return;
  const { connected, name } = opened.state();
  if (connected && name === me.get()) return;
  if (me.get() !== null) opened.reconnect();
  // If the login has ended, the server closes this socket too and says why. If not, this finds out.
  else if (connected) void findServer().then(dropStaleSocket);
});

/** A socket outlives a cookie that the browser has lost. */
function dropStaleSocket(): void {
  const state = opened?.state();
  if (state?.connected && state.name !== me.get()) opened?.reconnect();
}

/** A greeting gives only a name, so the account behind a new one must be asked for. */
function hearName(name: string | null): void {
  if (name === null) loseLogin();
  else if (name !== me.get()) void findServer();
}

/** The server knows best who is logged in: a session can expire, or be ended from elsewhere. */
function followGreetings(client: Client): void {
  let last = client.state();
  client.subscribe(() => {
    const before = last;
    last = client.state();
    if (before.connected || !last.connected || changing) return;
    if (last.loginEnded && !before.loginEnded) loginEnd.set(last.loginEnded);
    hearName(last.name);
  });
}

/** The page's one connection, which opens when it is first needed. */
export function client(): Client {
  if (opened) return opened;
  const made = new Client(dial);
  followGreetings(made);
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
  changing = true;
  const answer = await call<Me>(...request);
  if (!failed(answer)) {
    opened?.reconnect();
    become(answer.right);
  }
  changing = false;
  // A greeting may have been passed over meanwhile.
  if (failed(answer) && opened?.state().connected) hearName(opened.state().name);
  return answer;
}
