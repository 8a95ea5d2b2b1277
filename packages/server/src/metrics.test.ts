import { expect, it, onTestFinished } from 'vitest';
import { sqliteDatabase } from '../test/databases';
import { begin, enter, serve } from '../test/servers';
import { serveMetrics } from './metrics';

it('counts players, games, answers and refusals, on a port of its own', async () => {
  const server = await serve(await sqliteDatabase());
  const metrics = await serveMetrics(server, '127.0.0.1', 0);
  onTestFinished(() => metrics.close());
  const ada = await enter(server, 'Ada');
  const game = await begin(ada, { preset: 'beginner' });
  await game.send({ type: 'flag', cell: { row: 0, column: 0 } });
  await ada.join('0123456789abcdef');

  expect((await (await fetch(metrics.url)).text()).split('\n')).toEqual(
    expect.arrayContaining([
      'gridops_database_up 1',
      'gridops_games 1',
      'gridops_connections{kind="account"} 1',
      'gridops_request_seconds_count{type="move"} 1',
      'gridops_refusals_total{code="not-found"} 1',
      expect.stringMatching(/^nodejs_eventloop_lag_seconds /),
    ]),
  );
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});
