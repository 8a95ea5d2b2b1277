import { limits } from '@gridops/engine';

const room = limits.seedLength - `-${Number.MAX_SAFE_INTEGER}`.length;

/** The seed of a run's board, counted from 1: `lunch`, `lunch-2`, `lunch-3`. Each deals its board again alone. */
export function seedAt(first: string, number: number): string {
  if (number === 1) return first;
  return `${Array.from(first.normalize('NFC')).slice(0, room).join('')}-${number}`;
}

export function* seedsFrom(first: string, count: number): Generator<string> {
  for (let number = 1; number <= count; number++) yield seedAt(first, number);
}
