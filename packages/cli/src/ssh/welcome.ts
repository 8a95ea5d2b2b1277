import { fail, succeed, type Result } from '@gridops/engine';
import { newGuest, Refused, type Account, type Server } from '@gridops/server';
import { Client, type Advisor } from '@gridops/table';
import { runScreens, type ServerHost } from '../screens';
import type { Welcome } from './visit';

/** A refusal becomes a message for the screen. Any other error ends the visit, and is logged. */
async function refusable(work: () => Promise<unknown>): Promise<Result<unknown>> {
  try {
    return succeed(await work());
  } catch (error) {
    if (error instanceof Refused) return fail('not-now', error.message);
    throw error;
  }
}

/** Gives each SSH visitor the terminal game's screens, as a client of the server's hub. */
export function welcomeTo({ hub, url }: Server, advisor: Advisor): Welcome {
  return async ({ key, streams, signal, dismiss }) => {
    let account: Account | null = key && (await hub.accounts.findByKey(key));

    const connect = (): Client => {
      const identity = account ?? newGuest();
      return new Client((listener) => {
        let leaving = false;
        const link = hub.connect(identity, {
          notice: (notice) => listener.notice(notice),
          // A link within the process never just drops. The hub meant it, as when the account has
          // been deleted, so the player must log in afresh rather than be reconnected.
          closed: () => {
            if (!leaving) dismiss('The server ended your session.');
          },
        });
        return {
          send: (request) => link.send(request),
          close: () => {
            leaving = true;
            link.close();
          },
        };
      });
    };
    const claimName =
      (proved: Buffer): ServerHost['claimName'] =>
      (name) =>
        refusable(async () => (account = await hub.accounts.registerKey(name, proved)));

    const host: ServerHost = {
      kind: 'server',
      advisor,
      webAddress: url,
      connect,
      claimName: key && !account ? claimName(key) : undefined,
      board: (preset, period) => hub.scoreboards.board(preset, period, account),
      setPassword: (password) =>
        refusable(() => {
          if (!account) throw new Refused('not-logged-in', 'A guest has no password.');
          return hub.accounts.setPassword(account, password);
        }),
    };
    await runScreens(streams, host, signal);
  };
}
