import type { ReactElement } from 'react';
import * as v from 'valibot';
import { Button } from '../../kit/controls/Button';
import { notify } from '../../kit/controls/notices';
import { Spinner } from '../../kit/controls/Spinner';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { extension, type Extension } from '../extension';
import { forget, load, save } from '../../kit/storage';
import { BarRow } from '../../pages/online/bar/BarRow';
import { findServer } from '../../pages/online/server/api';
import { loadedOffline, me } from '../../pages/online/server/me';

/** Milliseconds between tries to reach the server. */
const retry = { first: 1000, most: 8000 };

const meanwhile = 'Until then there is no lobby, and no win is ranked.';

const unreachable: Extension = {
  Bar: (): ReactElement => (
    <BarRow icon="link" title="The server cannot be reached. Trying again…" detail={meanwhile} />
  ),
  page: () => <Spinner>Calling the server…</Spinner>,
};

/** A browser never fetches a script again that has failed once, short of a reload. */
const notLoaded: Extension = {
  Bar: (): ReactElement => (
    <BarRow icon="link" title="Online play did not load. Reload for it." detail={meanwhile}>
      <Button onClick={() => location.reload()}>Reload</Button>
    </BarRow>
  ),
  page: () => <ErrorPage title="This page did not load" message="Reload to try again." />,
};

const withServer = async (): Promise<Extension> => (await import('./with-server')).withServer;
const withoutServer = async (): Promise<Extension> =>
  (await import('./without-server')).withoutServer;

/** With no network, a static host would pass for a server that is down, so its last answer is kept. */
async function ask(): ReturnType<typeof findServer> {
  const [answer, folder] = [await findServer(), new URL('.', location.href).pathname];
  const wasStatic = load('static-host', v.string()) === folder;
  if (answer === 'unreachable') return wasStatic ? 'none' : answer;
  if (answer === 'none') save('static-host', folder);
  else if (wasStatic) forget('static-host');
  return answer;
}

async function search(): Promise<Extension> {
  let answer = await ask();
  loadedOffline.set(answer === 'unreachable');
  // A member has seen a server here, and the socket goes on calling it by itself.
  if (answer === 'unreachable' && me.get() !== null) return withServer();
  for (let wait = retry.first; answer === 'unreachable'; wait = Math.min(2 * wait, retry.most)) {
    extension.set(unreachable);
    await new Promise((resolve) => setTimeout(resolve, wait));
    answer = await ask();
    if (answer === 'found') notify('The server is back.');
  }
  return answer === 'found' ? withServer() : withoutServer();
}

/** Looks for a server until it is known whether there is one, and loads what there is to add. */
export function startOnline(): void {
  // A member's game comes from the server, so show no local one that it would then replace.
  if (me.get() !== null) extension.set({ deal: () => false, page: () => false });
  search().then(extension.set, () => extension.set(notLoaded));
}
