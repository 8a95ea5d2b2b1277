import { fileURLToPath } from 'node:url';
import { startServer } from '@gridops/server';
import { destination, pino, stdTimeFunctions } from 'pino';
import { workerAdvisor } from '../advisor';
import { databaseFile, hostKeyFile } from '../home';
import { drawColumns } from '../print/grid';
import { print } from '../print/output';
import { openEntrance } from '../ssh/entrance';
import { loadHostKey } from '../ssh/host-key';
import { welcomeTo } from '../ssh/welcome';

export interface ServeFlags {
  readonly host: string;
  readonly port: number;
  readonly sshPort: number;
  readonly database?: string;
  readonly origin?: string;
  readonly trustProxy?: string;
  readonly logLevel: string;
}

/** Resolves at the first signal to stop. A second one is left to end the process at once. */
function toldToStop(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { host, port, sshPort, origin, trustProxy } = flags;
  const stopping = toldToStop();
  const advisor = workerAdvisor();
  const hostKey = await loadHostKey(hostKeyFile());
  const server = await startServer({
    host,
    port,
    origin,
    trustProxy,
    advisor,
    database: flags.database || databaseFile(),
    // The build copies the web app beside its chunks.
    webRoot: fileURLToPath(new URL('web', import.meta.url)),
    log: pino({ level: flags.logLevel, timestamp: stdTimeFunctions.isoTime }, destination(2)),
  });

  try {
    const entrance = await openEntrance({
      host,
      port: sshPort,
      hostKey: hostKey.text,
      welcome: welcomeTo(server, advisor),
      log: server.log,
    });
    const hostname = new URL(server.url).hostname.replace(/^\[|\]$/g, '');
    print(
      drawColumns([
        ['Web app', server.url],
        ['SSH', `ssh -p ${entrance.port} ${hostname}`],
        ['Host key', hostKey.fingerprint],
      ]),
    );
    await stopping;
    // Players leave first, so that their last moves still find the database open.
    await entrance.close();
  } finally {
    await server.close();
  }
}
