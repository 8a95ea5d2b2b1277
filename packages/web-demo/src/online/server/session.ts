import { failed, type Result } from '@gridops/engine';
import { Client, type ClientState, type Me } from '@gridops/table';
import { useSyncExternalStore } from 'react';
import { call } from './api';
import { me } from './me';
import { dial } from './socket';

/** Tabs share one cookie, so each tells the others when it has changed. */
const otherTabs = new BroadcastChannel('gridops:session');
let opened: Client | undefined;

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

function become(name: string | null): void {
  opened?.reconnect();
  me.set(name);
}

otherTabs.onmessage = ({ data }: MessageEvent<string | null>) => become(data);

/** Makes a request that starts, renews or ends the session, and follows its outcome. */
export async function changeSession(...request: Parameters<typeof call>): Promise<Result<Me>> {
  const answer = await call<Me>(...request);
  if (!failed(answer)) {
    become(answer.right.name);
    otherTabs.postMessage(answer.right.name);
  }
  return answer;
}
