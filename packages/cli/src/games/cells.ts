import { fail, failed, parseCells, succeed, type Result, type Size } from '@gridops/engine';
import type { LineMove } from './definition';

type Verb = Extract<LineMove, { cell?: unknown }>['type'];

/** Reads cells, with the verb before them if there is one. Cells come first, so `f 7` is F7. */
export function readCells(
  line: string,
  size: Size,
  verbs: ReadonlyMap<string, Verb>,
): Result<LineMove[]> {
  const plain = parseCells(line, size);
  if (!failed(plain)) return succeed(plain.right.map((cell) => ({ type: 'pick', cell })));
  const [word] = line.split(/[\s,:]/, 1);
  const type = verbs.get(word.normalize('NFKC').toLowerCase());
  if (!type) return plain;
  const cells = parseCells(line.slice(word.length + 1), size);
  // After one letter, a lone number is a row: "f 99" is off the board, and not a flag gone wrong.
  if (failed(cells)) return /^\w\s+\d+$/.test(line) ? plain : cells;
  if (cells.right.length > 0) return succeed(cells.right.map((cell) => ({ type, cell })));
  return type === 'back'
    ? succeed([{ type }])
    : fail('invalid-cell', `Say where, like ${word.toLowerCase()} B7.`);
}
