import { Worker } from 'node:worker_threads';
import { fail } from '@gridops/engine';
import { Caller, remote, type Advisor, type Reply, type Solvers } from '@gridops/table';

/** A worker that starts at its first call, and holds the process open only while it has one. */
function solverThread(): Caller {
  let worker: Worker | undefined;

  const start = (): Worker =>
    // The build puts every chunk in one folder, so this is right wherever this code ends up.
    new Worker(new URL('advisor-worker.js', import.meta.url))
      .on('message', (reply: Reply) => {
        caller.receive(reply);
        if (caller.open === 0) worker?.unref();
      })
      .on('error', ({ message }: Error) => {
        worker = undefined;
        caller.abandon(fail('not-now', `The solver stopped: ${message}`));
      });

  const caller = new Caller((call) => {
    worker ??= start();
    worker.ref();
    worker.postMessage(call);
  });
  return caller;
}

/**
 * Runs the solvers off the main thread, and needs no closing. Work of three lengths has a thread
 * each, so that the computer's move never waits behind someone's odds, nor those behind a review.
 */
export function workerAdvisor(): Advisor {
  const [opponent, teacher, reviewer] = [solverThread(), solverThread(), solverThread()];
  const quick: Partial<Record<keyof Solvers, Caller>> = {
    botTurn: opponent,
    odds: teacher,
    hint: teacher,
  };
  return remote<Solvers>((method, args) => (quick[method] ?? reviewer).ask(method, args));
}
