import { fail } from '@gridops/engine';
import { WorkerAdvisor, type Advisor, type Answer } from '@gridops/table';

/** The solvers in a worker of their own, which is not fetched until the first question. */
export function workerAdvisor(): { advisor: Advisor; stop: () => void } {
  let worker: Worker | undefined;
  const stop = (): void => {
    worker?.terminate();
    worker = undefined;
    advisor.abandon(
      fail('not-now', 'The solver could not be run. Check the connection and try again.'),
    );
  };
  const advisor = new WorkerAdvisor((question) => {
    if (!worker) {
      worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Answer>) => advisor.receive(data);
      worker.onerror = stop;
    }
    worker.postMessage(question);
  });
  return { advisor, stop };
}

/** The advisor for odds, hints and the computer's moves. */
export const { advisor } = workerAdvisor();
