import { fileURLToPath } from 'node:url';
import { readLimits, startServer, type Server } from '@gridops/server';
import type { Metrics } from '@gridops/server/metrics';
import { sshCommand } from '@gridops/table';
import { loadHostKey, openEntrance, welcomeTo } from '@gridops/terminal/ssh';
import { destination, pino, stdTimeFunctions } from 'pino';
import { workerAdvisor } from '../advisor';
import { causeOf, UsageError } from '../failure';
import { databaseFile, hostKeyFile } from '../home';
import { drawColumns } from '../print/grid';
import { print } from '../print/output';

interface ServeFlags {
  readonly host: string;
  readonly port: number;
  readonly sshPort: number;
  readonly database?: string;
  readonly origin?: string;
  readonly trustProxy?: string;
  readonly logLevel: string;
  readonly limit?: string;
  readonly metricsHost: string;
  readonly metricsPort?: number;
}

/** The flags' settings are added to those of the environment. */
function limitsIn({ limit = '' }: ServeFlags): ReturnType<typeof readLimits> {
  try {
    return readLimits(`${process.env.GRIDOPS_LIMITS ?? ''} ${limit}`);
  } catch (error) {
    throw new UsageError((error as Error).message, { cause: error });
  }
}

async function openMetrics(server: Server, host: string, port: number): Promise<Metrics> {
  const { serveMetrics } = await import('@gridops/server/metrics');
  return serveMetrics(server, host, port).catch((error: unknown) => {
    throw new Error(`Cannot serve metrics on ${host}, port ${port}: ${causeOf(error)}.`);
  });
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
  const { host, port, sshPort, origin, trustProxy, metricsHost, metricsPort } = flags;
  const limits = limitsIn(flags);
  const stopping = toldToStop();
  const advisor = workerAdvisor();
  const hostKey = await loadHostKey(hostKeyFile());
  let openSshPort: number | undefined;
  const server = await startServer({
    host,
    port,
    origin,
    trustProxy,
    advisor,
    limits,
    sshPort: () => openSshPort,
    database: flags.database || databaseFile(),
    // The build copies the web app beside its chunks.
    webRoot: fileURLToPath(new URL('web', import.meta.url)),
    log: pino({ level: flags.logLevel, timestamp: stdTimeFunctions.isoTime }, destination(2)),
  });

  let metrics: Metrics | undefined;
  try {
    if (metricsPort !== undefined) metrics = await openMetrics(server, metricsHost, metricsPort);
    const entrance = await openEntrance({
      host,
      port: sshPort,
      hostKey: hostKey.text,
      welcome: welcomeTo(server, advisor),
      gate: server.hub.gate,
      log: server.log,
    });
    openSshPort = entrance.port;
    print(
      drawColumns([
        ['Web app', server.url],
        ['SSH', sshCommand(new URL(server.url).hostname, entrance.port)],
        ['Host key', hostKey.fingerprint],
        ...(metrics ? [['Metrics', metrics.url]] : []),
      ]),
    );
    await stopping;
    // Players leave first, so that their last moves still find the database open.
    await entrance.close();
  } finally {
    metrics?.close();
    await server.close();
  }
}
