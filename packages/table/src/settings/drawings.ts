import { fail, succeed, type Result } from '@gridops/engine';

// A board drawn as rows of # and dots.

/** A line break or a slash ends a row. A blank drawing has no rows. */
export function rowsIn(drawing: string): Result<string[]> {
  const rows = drawing
    .split(/[\r\n/]/)
    .map((row) => row.replace(/\s/g, ''))
    .filter((row) => row !== '');
  const odd = rows.findIndex((row) => row.length !== rows[0].length || /[^#.]/.test(row));
  return odd < 0
    ? succeed(rows)
    : fail('invalid-config', `Draw rows of one length, in # and dots. Row ${odd + 1} is not.`);
}

/** For an address, in characters that need no escaping: `###.` over `.###` is `3x.-.3x`. */
export const packed = (drawing: string): string =>
  drawing
    .replace(/([#.])\1{1,98}/g, (run) => `${run.length}${run[0]}`)
    .replaceAll('#', 'x')
    .replaceAll('\n', '-');

export const unpacked = (parameter: string): string =>
  parameter
    .replaceAll('-', '\n')
    .replaceAll('x', '#')
    .replace(/(\d\d?)([#.])/g, (_, count: string, symbol: string) => symbol.repeat(Number(count)));
