import type { Result } from '@gridops/engine';
import { Runner, type Run, type Showing } from '@gridops/table';
import { Program } from './program';

export interface Job {
  readonly run: Run;
  readonly timeout: number;
  /** How many seeds have been taken. Jobs share it, so none is idle while a seed is left. */
  readonly taken: BigInt64Array;
}

/** The games on the seed of one number. */
export type Finished = readonly [number, Result<Showing[]>];

/** Plays seeds until none is left, with its own copy of each program. */
export async function work(
  { run, timeout, taken }: Job,
  report: (finished: Finished) => void,
): Promise<void> {
  const programs: Program[] = [];
  const runner = new Runner(
    run,
    (command) => programs[programs.push(new Program(command, timeout)) - 1],
  );
  const take = (): number => Number(Atomics.add(taken, 0, 1n)) + 1;
  try {
    for (let number = take(); number <= run.games; number = take()) {
      report([number, await runner.play(number)]);
      // The solver never waits for anything, and would keep other jobs' results from being read.
      await new Promise(setImmediate);
    }
  } finally {
    await Promise.all(programs.map((program) => program.close()));
  }
}
