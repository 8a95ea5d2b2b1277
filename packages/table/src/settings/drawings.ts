import { fail, succeed, type Cell, type Result, type Size } from '@gridops/engine';
import { largestScreenSide } from '../table';
import type { Setting } from './setting';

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

/** A board's size and the cells that are out of play, which its config lists under `gaps`, as one drawing. */
export function shape<Config extends Size>(
  gaps: 'holes' | 'islands',
  help: string,
): Setting<Config> {
  return {
    key: 'shape',
    kind: 'drawing',
    label: 'Shape',
    help,
    read(config) {
      const cells = Reflect.get(config, gaps) as readonly Cell[] | undefined;
      if (!cells) return undefined;
      const rows = Array.from({ length: config.height }, () =>
        Array<string>(config.width).fill('#'),
      );
      for (const { row, column } of cells) rows[row][column] = '.';
      return rows.map((row) => row.join(''));
    },
    write(rows) {
      if (rows.length === 0) return succeed({ [gaps]: undefined } as Partial<Config>);
      const size = { width: rows[0].length, height: rows.length };
      if (Math.max(size.width, size.height) > largestScreenSide)
        return fail('too-large', `A shape has at most ${largestScreenSide} cells a side.`);
      const cells = rows.flatMap((line, row) =>
        Array.from(line.matchAll(/\./g), ({ index }) => ({ row, column: index })),
      );
      return succeed({ ...size, [gaps]: cells } as Partial<Config>);
    },
  };
}
