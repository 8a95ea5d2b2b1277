import type { Advisor, Solvers } from '@gridops/table';
import { inWorker } from './in-worker';

/** The solvers in a worker of their own. */
export function workerAdvisor(): { advisor: Advisor; stop: () => void } {
  const { methods, stop } = inWorker<Solvers>(
    () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  );
  return { advisor: methods, stop };
}

/** The advisor for odds, hints and the computer's moves. */
export const { advisor } = workerAdvisor();
