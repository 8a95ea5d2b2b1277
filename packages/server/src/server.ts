import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { createApp, type WebOptions } from './http/app';
import { Hub, type HubOptions } from './hub';
import { openLog } from './log';
import { openDatabase } from './store/database/open';

export interface ServerOptions extends HubOptions, WebOptions {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** A `postgres://` URL, or the path of a SQLite file. */
  readonly database: string;
  /** By default, JSON lines on standard error. */
  readonly log?: Logger;
}

export interface Server {
  /** Where a browser finds the web app. */
  readonly url: string;
  /** The port that it listens on. */
  readonly port: number;
  readonly hub: Pick<Hub, 'connect' | 'accounts' | 'leaderboards' | 'gate' | 'events' | 'census'>;
  readonly log: Logger;
  /** Ends every connection and closes the database. Games in progress go on at the next start. */
  close(): Promise<void>;
}

const listenFaults: Readonly<Record<string, string>> = {
  EADDRINUSE: 'another program is using that port',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'there is no such host',
};

export function localUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

/** Serves the web app, the API and the WebSocket. What it throws has a message that is fit to show. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { host } = options;
  const log = openLog(options.log);
  const database = await openDatabase(options.database);
  if (database.backend.inTheClear) {
    log.warn(
      { database: database.backend.place },
      'the link to the database is not encrypted: turn on TLS there, and add sslmode=verify-full to its URL',
    );
  }
  const hub = new Hub(database, log, options);
  const app = await createApp(hub, log, options).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await Promise.all([hub.close(), app.close()]);
    await database.close();
  };

  try {
    // The port comes first: a second server, started by mistake, must not disturb the games of the first.
    await app.listen({ host, port: options.port });
    await hub.start();
  } catch (error) {
    await close();
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!(code in listenFaults)) throw error;
    throw new Error(
      `Cannot serve the web app on ${host}, port ${options.port}: ${listenFaults[code]}.`,
      { cause: error },
    );
  }

  const { port } = app.server.address() as AddressInfo;
  const url = options.origin ? new URL(options.origin).origin : localUrl(host, port);
  log.info({ url, database: database.backend.place }, 'serving');
  return {
    url,
    port,
    hub,
    log,
    close: () => (closing ??= close().then(() => log.info('stopped'))),
  };
}
