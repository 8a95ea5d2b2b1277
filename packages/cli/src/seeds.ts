import { limits } from '@gridops/engine';

/** The seeds of a run of boards: `lunch`, `lunch-2`, `lunch-3`. Each deals its board again alone. */
export function* seedsFrom(first: string, count: number): Generator<string> {
  const room = limits.seedLength - `-${Number.MAX_SAFE_INTEGER}`.length;
  const stem = Array.from(first.normalize('NFC')).slice(0, room).join('');
  yield first;
  for (let number = 2; number <= count; number++) yield `${stem}-${number}`;
}
