import type { Size } from '../../core/grid';
import { limits } from '../../core/limits';
import { fail, succeed, type Result } from '../../core/result';
import { quote } from '../../core/text';
import { lengthsFor } from '../fleet/customary';
import { sum } from '../solver/sum';
import { pieceMarked } from './marks';

const example = '"fleet: 4 3 3 2 2 2 1 1 1 1"';

/** The lengths in a fleet, written as `3 2 2`, as `1x3 2x2` (ships × length) or as `<#> <> <>`. */
export function statedFleet(text: string): Result<number[]> {
  const lengths: number[] = [];
  for (const word of text.replace(/(?<=\d) ?[x×*] ?(?=\d)/gi, '×').match(/[^\s,;+"[\]]+/g) ?? []) {
    const numbers = /^(?:(\d+)×)?(\d+)\.?$/.exec(word);
    const isDrawn = Array.from(word).every((mark) => (pieceMarked(mark) ?? 'water') !== 'water');
    const length = numbers ? Number(numbers[2]) : isDrawn ? word.length : 0;
    if (length === 0) {
      return fail(
        'invalid-position',
        `${quote(word)} is no ship's length. Write as in ${example}.`,
      );
    }
    const ships = Number(numbers?.at(1) ?? 1);
    if (length > limits.battleshipSide || lengths.length + ships > limits.ships) {
      const most = `${limits.ships} ships, of up to ${limits.battleshipSide} cells`;
      return fail('too-large', `A fleet may have at most ${most}.`);
    }
    lengths.push(...new Array<number>(ships).fill(length));
  }
  return succeed(lengths.sort((a, b) => b - a));
}

/** One ship of the longest length, two of the next, and so on down to one cell. */
function ladder(longest: number): number[] {
  return Array.from({ length: longest }, (_, step) =>
    new Array<number>(step + 1).fill(longest - step),
  ).flat();
}

/** The fleet for the size, or another that publishers use if only that has as many cells as the counts. */
export function customaryFleet(size: Size, cells: number | undefined): Result<readonly number[]> {
  const fleets = [lengthsFor(size), ...[2, 3, 4, 5, 6].map(ladder)];
  const lengths = fleets.find((fleet) => cells === undefined || sum(fleet) === cells);
  if (lengths) return succeed(lengths);
  return fail(
    'invalid-position',
    `The counts add up to ${cells ?? 0}, which no customary fleet does. Give the ships' lengths on a line, as in ${example}.`,
  );
}
