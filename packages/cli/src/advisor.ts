import { Worker } from 'node:worker_threads';
import { fail } from '@gridops/engine';
import { WorkerAdvisor, type Advisor, type Answer } from '@gridops/table';

/** A worker that starts at its first question, and holds the process open only while it has one. */
function solverThread(): WorkerAdvisor {
  let worker: Worker | undefined;

  const start = (): Worker =>
    // The build puts every chunk in one folder, so this is right wherever this code ends up.
    new Worker(new URL('advisor-worker.js', import.meta.url))
      .on('message', (answer: Answer) => {
        advisor.receive(answer);
        if (advisor.open === 0) worker?.unref();
      })
      .on('error', ({ message }: Error) => {
        worker = undefined;
        advisor.abandon(fail('not-now', `The solver stopped: ${message}`));
      });

  const advisor = new WorkerAdvisor((question) => {
    worker ??= start();
    worker.ref();
    worker.postMessage(question);
  });
  return advisor;
}

/**
 * Runs the solvers off the main thread, and needs no closing. Work of three lengths has a thread
 * each, so that the computer's move never waits behind someone's odds, nor those behind a review.
 */
export function workerAdvisor(): Advisor {
  const [opponent, teacher, reviewer] = [solverThread(), solverThread(), solverThread()];
  return {
    botTurn: opponent.botTurn,
    odds: teacher.odds,
    hint: teacher.hint,
    review: reviewer.review,
    deal: reviewer.deal,
    drill: reviewer.drill,
    answerDrill: reviewer.answerDrill,
  };
}
