import type { Size } from '../../core/grid';
import { quote } from '../../core/text';
import type { Layout } from '../../minesweeper/config';
import { checkSize, layoutOfBits } from '../mines';
import { refuse } from '../refusal';

// The query of the PTT ZiNi calculator's links: `b` is the size, and `m` five cells to a base-32 digit.

const levels = new Map([
  ['1', { width: 9, height: 9 }],
  ['2', { width: 16, height: 16 }],
  ['3', { width: 30, height: 16 }],
]);

/** A custom size is a width, and then a height that is padded to at least as many digits. */
function sizeIn(digits: string): Size {
  const level = levels.get(digits);
  if (level) return level;
  if (digits.length < 2) refuse(`The PTT string has an unknown size, ${quote(digits)}.`);
  const half = digits.length >> 1;
  return { width: Number(digits.slice(0, half)), height: Number(digits.slice(half)) };
}

export function pttIn(text: string): Layout | undefined {
  const query = text.replace(/%3D/gi, '=').replace(/%26|%3F/gi, '&');
  const [board, mines] = [/\bb=(\d+)/.exec(query)?.[1], /\bm=(\w*)/.exec(query)?.[1]];
  if (board === undefined || mines === undefined) return undefined;
  const size = sizeIn(board);
  checkSize(size);
  const digits = Math.ceil((size.width * size.height) / 5);
  if (mines.length !== digits)
    refuse(
      `A PTT string for ${size.width}×${size.height} has ${digits} digits of bombs, but this has ${mines.length}.`,
    );
  const stray = /[^\da-v]/i.exec(mines);
  if (stray) refuse(`The PTT string has ${quote(stray[0])}, which is no base-32 digit.`);
  return layoutOfBits(
    size,
    Array.from(mines, (digit) => parseInt(digit, 32)),
    5,
  );
}
