import { fail, failed, succeed, type Result } from '@gridops/engine';
import { newGuest, Refused, type Account, type Server } from '@gridops/server';
import { Client, loginEndWords, type Advisor } from '@gridops/table';
import { runPages, type ServerHost } from '../index';
import type { Visitor, Welcome } from './visit';

/** A refusal becomes a message for the screen. Any other error ends the visit, and is logged. */
async function refusable(work: () => Promise<unknown>): Promise<Result<unknown>> {
  try {
    return succeed(await work());
  } catch (error) {
    if (error instanceof Refused) return fail('not-now', error.message);
    throw error;
  }
}

async function play({ hub, url }: Server, advisor: Advisor, visitor: Visitor): Promise<void> {
  const { key, address, streams, signal, dismiss } = visitor;
  const guest = newGuest();
  if (!key) hub.gate.admit(guest, hub.gate.sourceOf(guest, address));
  let account: Account | null = key && (await hub.accounts.findByKey(key));

  const connect = (): Client => {
    const identity = account ?? guest;
    const source = hub.gate.sourceOf(identity, address);
    return new Client((listener) => {
      let leaving = false;
      const link = hub.connect(
        identity,
        {
          notice: (notice) => {
            if (notice.type === 'login-ended') dismiss(loginEndWords[notice.reason]);
            else listener.notice(notice);
          },
          // An in-process link closes only on purpose, as when the account is deleted. So the
          // visit ends, rather than reconnecting.
          closed: () => {
            if (!leaving) dismiss('The server ended your session.');
          },
        },
        source,
      );
      return {
        send: (request) => link.send(request),
        close: () => {
          leaving = true;
          link.close();
        },
      };
    });
  };
  const forNewKey = async (
    proved: Buffer,
  ): Promise<Pick<ServerHost, 'claimName' | 'keyClaims'>> => ({
    claimName: (name) =>
      refusable(async () => (account = await hub.accounts.registerKey(name, proved))),
    keyClaims: (await hub.accounts.claimsTo(proved)).map((claim) => ({
      name: claim.name,
      confirm: () =>
        refusable(async () => (account = await hub.accounts.confirmKey(claim, proved))),
    })),
  });

  const host: ServerHost = {
    kind: 'server',
    advisor,
    webAddress: url,
    connect,
    ...(key && !account && (await forNewKey(key))),
    board: (preset, period) => hub.leaderboards.board(preset, period, account),
    setPassword: (password) =>
      refusable(() => {
        if (!account) throw new Refused('not-logged-in', 'A guest has no password.');
        return hub.accounts.setPassword(account, password);
      }),
  };
  await runPages(streams, host, signal);
}

/** Gives each SSH visitor the terminal game's pages, as a client of the server's hub, or the reason why not. */
export function welcomeTo(server: Server, advisor: Advisor): Welcome {
  return async (visitor) => {
    const outcome = await refusable(() => play(server, advisor, visitor));
    if (failed(outcome)) visitor.dismiss(outcome.left.message);
  };
}
