import { Worker } from 'node:worker_threads';
import type { Result } from '@gridops/engine';
import type { Run, Showing } from '@gridops/table';
import { orUsage } from '../failure';
import { work, type Finished, type Job } from './job';

/** Plays a run on this thread and `jobs - 1` more, and gives each seed's games in the order of the seeds. */
export async function playRun(
  run: Run,
  { jobs, timeout }: { readonly jobs: number; readonly timeout: number },
  onSeed: (showings: Showing[]) => void,
): Promise<void> {
  const job: Job = { run, timeout, taken: new BigInt64Array(new SharedArrayBuffer(8)) };
  const early = new Map<number, Result<Showing[]>>();
  const errors: unknown[] = [];
  let next = 1;

  // After an error each job ends with the game that it has, so that it stops its own programs.
  const stop = (error: unknown): void => {
    errors.push(error);
    Atomics.store(job.taken, 0, BigInt(run.games));
  };
  const receive = ([number, games]: Finished): void => {
    early.set(number, games);
    try {
      for (let due; errors.length === 0 && (due = early.get(next)); early.delete(next++))
        onSeed(orUsage(due));
    } catch (error) {
      stop(error);
    }
  };
  const threads = Array.from({ length: Math.min(jobs, run.games) - 1 }, () => {
    const thread = new Worker(new URL('bot-worker.js', import.meta.url), { workerData: job });
    return new Promise((resolve) =>
      thread.on('message', receive).on('error', stop).on('exit', resolve),
    );
  });
  await Promise.all([work(job, receive).catch(stop), ...threads]);
  if (errors.length > 0) throw errors[0];
}
