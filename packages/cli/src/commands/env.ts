import { once } from 'node:events';
import { fail, failed, startMatch, traitsOf, type Result } from '@gridops/engine';
import { botTaskFor, Environment, freshSeed } from '@gridops/table';
import { orUsage, UsageError } from '../failure';
import { readLines } from '../files/read';
import { print } from '../print/output';
import { setupFor } from '../setup';

interface EnvFlags {
  readonly seed?: string;
  readonly count: number;
}

function answerTo(line: string, games: Environment): Result<object> {
  let indices: unknown;
  try {
    indices = JSON.parse(line);
  } catch {
    return fail('invalid-action', 'The line is not JSON. Give a list of cells, like [0, 17].');
  }
  return games.step(indices);
}

export async function env(preset: string | undefined, flags: EnvFlags): Promise<void> {
  const { seed = freshSeed(), count } = flags;
  const asked = await setupFor(preset, flags);
  if (traitsOf(asked).players > 1) throw new UsageError('env plays games for one player only.');
  const { setup } = orUsage(botTaskFor(asked));
  orUsage(startMatch(setup, seed));

  const games = new Environment(setup, seed, count);
  print(JSON.stringify(games.observe()));
  for await (const line of readLines('-')) {
    const answer = answerTo(line, games);
    print(JSON.stringify(failed(answer) ? { error: answer.left.message } : answer.right));
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}
