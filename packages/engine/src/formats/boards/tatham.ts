import { sha1 } from '@noble/hashes/legacy.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { isOnBoard, type Cell } from '../../core/grid';
import type { Layout } from '../../minesweeper/config';
import { checkSize, layoutOfBits } from '../mines';
import { refuse } from '../refusal';

// A game ID of Simon Tatham's Mines: a size, the first click, and a bit a cell in hex.

const gameId =
  /\b(\d{1,9})x(\d{1,9})(?:n\d{1,9})?a?(?::(?:(\d+),(\d+),([mu]?)|([mu]))([\da-fA-F]+)\b|(#\d|:r\d))/;

/** XORs the target with the hashes of the seed followed by 0, 1, 2 and so on. */
function applyMask(target: Uint8Array, seed: Uint8Array): void {
  const seeded = sha1.create().update(seed);
  for (let start = 0; start < target.length; start += sha1.outputLen) {
    const hash = (seeded.clone() as typeof seeded)
      .update(utf8ToBytes(String(start / sha1.outputLen)))
      .digest();
    for (const [index, byte] of hash.subarray(0, target.length - start).entries())
      target[start + index] ^= byte;
  }
}

/** Each half of the bytes is masked by the other, so that a glance at an ID gives nothing away. */
function unmask(bytes: Uint8Array, bits: number): void {
  const half = bytes.length >> 1;
  const [front, back] = [bytes.subarray(0, half), bytes.subarray(half)];
  applyMask(back, front);
  // The bits past the last cell were zero when the front was masked.
  bytes[bytes.length - 1] &= 0xff << (8 * bytes.length - bits);
  applyMask(front, back);
}

export function tathamIn(text: string): { layout: Layout; start?: Cell } | undefined {
  const found: (string | undefined)[] | null = gameId.exec(
    text.replace(/%3A/gi, ':').replace(/%2C/gi, ',').replaceAll('%23', '#'),
  );
  if (!found) return undefined;
  const [, width, height, column, row, afterClick, alone, hex] = found;
  if (!hex)
    refuse('This Tatham ID is a random seed, not a board. Open a cell, then copy the game ID.');
  const size = { width: Number(width), height: Number(height) };
  checkSize(size);
  const bits = size.width * size.height;
  const digits = Math.ceil(bits / 4);
  if (hex.length !== digits)
    refuse(
      `A Tatham game ID for ${size.width}×${size.height} has ${digits} hex digits, but this has ${hex.length}.`,
    );

  const bytes = Uint8Array.from(hex.match(/..?/g) ?? [], (pair) =>
    parseInt(pair.padEnd(2, '0'), 16),
  );
  if ((afterClick ?? alone) === 'm') unmask(bytes, bits);
  const layout = layoutOfBits(size, bytes, 8);
  if (row === undefined) return { layout };
  const start = { row: Number(row), column: Number(column) };
  if (!isOnBoard(size, start) || layout[start.row][start.column] > 0)
    refuse('The Tatham game ID is damaged: its first click is not on a safe cell.');
  return { layout, start };
}
