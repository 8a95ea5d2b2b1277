import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { localUrl, type Server } from './server';

export interface Metrics {
  readonly url: string;
  close(): void;
}

function registryFor(hub: Server['hub']): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('gridops_database_up', 'Whether the database answers.', () => Number(hub.census().ready));
  gauge('gridops_games', 'Unfinished games that this process holds.', () => hub.census().games);
  new Gauge({
    name: 'gridops_connections',
    help: 'Connected players, over WebSocket and SSH.',
    labelNames: ['kind'],
    registers,
    collect() {
      for (const [kind, count] of Object.entries(hub.census().connections))
        this.set({ kind }, count);
    },
  });

  const answers = new Histogram({
    name: 'gridops_request_seconds',
    help: 'From the arrival of a socket request to its ok.',
    labelNames: ['type'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });
  hub.events.on('answered', (type, milliseconds) => answers.observe({ type }, milliseconds / 1000));
  const refusals = new Counter({
    name: 'gridops_refusals_total',
    help: 'Socket requests that were refused.',
    labelNames: ['code'],
    registers,
  });
  hub.events.on('refused', (code) => refusals.inc({ code }));
  return registry;
}

/** Serves Prometheus metrics at `/metrics`. They have a port of their own, so that no proxy makes them public. */
export async function serveMetrics(
  { hub, log }: Server,
  host: string,
  port: number,
): Promise<Metrics> {
  const registry = registryFor(hub);
  const listener = createServer(({ url }, response) => {
    if (url?.split('?')[0] !== '/metrics') {
      response.writeHead(404).end();
      return;
    }
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      (error: unknown) => {
        log.error({ err: error }, 'the metrics cannot be read');
        response.writeHead(500).end();
      },
    );
  });
  await once(listener.listen(port, host), 'listening');
  return {
    url: `${localUrl(host, (listener.address() as AddressInfo).port)}/metrics`,
    close: () => listener.close().closeAllConnections(),
  };
}
