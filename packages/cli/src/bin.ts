#!/usr/bin/env node
import { CommanderError } from 'commander';
import { causeOf, UsageError } from './failure';
import { warn } from './print/output';
import { program } from './program';

function exitCodeFor(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  warn(error instanceof Error ? error.message : String(error));
  return error instanceof UsageError ? 2 : 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no failure.
  if (error.code === 'EPIPE') process.exit();
  warn(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(1);
});
process.stderr.on('error', () => undefined);

try {
  if (process.argv.length > 2) await program().parseAsync();
  else await (await import('./commands/menu')).menu(() => program().helpInformation());
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
