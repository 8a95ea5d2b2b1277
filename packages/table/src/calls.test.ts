import { fail, succeed } from '@gridops/engine';
import { expect, test } from 'vitest';
import { Caller, remote, reply } from './calls';

const methods = { add: (a, b) => succeed(a + b) };

function slowWorker() {
  const calls = [];
  const caller = new Caller((call) => calls.push(call));
  return { calls, caller, worker: remote(caller.ask) };
}

test('each call gets its own reply, in whatever order they come', async () => {
  const { calls, caller, worker } = slowWorker();
  const answers = Promise.all([worker.add(1, 2), worker.add(3, 4), worker.subtract(1, 1)]);
  for (const call of calls.reverse()) caller.receive(reply(methods, call));
  expect(await answers).toEqual([
    succeed(3),
    succeed(7),
    fail('not-now', 'This worker has no subtract.'),
  ]);
  expect(caller.open).toBe(0);
});

test('a worker that dies fails its open calls', async () => {
  const { caller, worker } = slowWorker();
  const answer = worker.add(1, 2);
  caller.abandon(fail('not-now', 'Gone.'));
  expect(await answer).toEqual(fail('not-now', 'Gone.'));
});

test('a promise may hold a remote object', async () => {
  const { calls, worker } = slowWorker();
  void Promise.resolve(worker);
  await Promise.resolve();
  expect(calls).toEqual([]);
});
