import { getSystemErrorMap } from 'node:util';

/** The cause of an error in plain words: "no such file or directory" rather than "ENOENT: …". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

export const asError = (error: unknown): Error =>
  error instanceof Error ? error : new Error(String(error));
