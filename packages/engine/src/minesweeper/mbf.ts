import { unusualShape, type ShapeSettings } from '../core/board-shape';
import { decode } from '../core/decode';
import { sizeOf } from '../core/grid';
import { fail, failed, succeed, type Result } from '../core/result';
import { check } from '../core/schema';
import { counted } from '../core/text';
import { checkConfig, layoutSchema, type FullConfig, type Layout } from './config';

const headerBytes = 4;
const mostInAByte = 255;
const mostMines = 65_535;
/** Room for the largest layout as generously spaced hex. */
const mostBytes = 1 << 21;

const invalid = (reason: string): Result<never> =>
  fail('invalid-layout', `The MBF layout ${reason}.`);

function fromHex(text: string): Result<Uint8Array> {
  const words = text
    .split(/[\s,;:]+/)
    .filter(Boolean)
    .map((word) => word.replace(/^0x/i, ''));
  const digits = words.map((word) => word.padStart(2, '0')).join('');
  if (!/^[\da-f]*$/i.test(digits)) return invalid('is neither binary MBF nor bytes in hex');
  if (digits.length % 2 !== 0) return invalid('ends in half a byte, and may have been cut off');
  return succeed(Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16)));
}

function expectedLength(bytes: Uint8Array): number {
  return headerBytes + 2 * (bytes[2] * 256 + bytes[3]);
}

/** Bytes read from a file may be the layout itself, or hex that an editor saved in UTF-8 or UTF-16. */
function toBytes(input: Uint8Array | string): Result<Uint8Array> {
  if (typeof input === 'string') return fromHex(input);
  if (input.length === expectedLength(input)) return succeed(input);
  const text = decode(input);
  return /^[\s -~]*$/.test(text) ? fromHex(text) : succeed(input);
}

/**
 * Reads an MBF layout, as bytes or as hex, into a config for `create`. A cell that is listed more than
 * once holds that many bombs.
 */
export function parseMbf(input: Uint8Array | ArrayBuffer | string): Result<FullConfig> {
  if (input instanceof ArrayBuffer) return parseMbf(new Uint8Array(input));
  if (typeof input !== 'string' && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1))
    return invalid('must be bytes or text');
  if (input.length > mostBytes) return fail('too-large', 'An MBF layout may be at most 2 MiB.');
  const decoded = toBytes(input);
  if (failed(decoded)) return decoded;
  const bytes = decoded.right;
  if (bytes.length < headerBytes) return invalid('is too short to hold a size and a bomb count');

  const [width, height] = bytes;
  const mines = (expectedLength(bytes) - headerBytes) / 2;
  if (bytes.length !== expectedLength(bytes)) {
    return invalid(
      `lists ${counted(mines, 'bomb')}, so it should be ${expectedLength(bytes)} bytes, not ${bytes.length}`,
    );
  }
  const layout = Array.from({ length: height }, () => Array.from({ length: width }, () => 0));
  let maxPerCell = 1;
  for (let at = headerBytes; at < bytes.length; at += 2) {
    const [column, row] = [bytes[at], bytes[at + 1]];
    if (column >= width || row >= height) {
      return invalid(
        `has a bomb at column ${column}, row ${row}, off its ${width}×${height} board`,
      );
    }
    maxPerCell = Math.max(maxPerCell, ++layout[row][column]);
  }
  return checkConfig({ width, height, mines, maxPerCell, layout });
}

/**
 * Writes a layout as MBF, listing a cell once for each of its bombs. That format holds only a rectangle
 * of squares, so any other `shape` is an error.
 */
export function formatMbf(layout: Layout, shape?: ShapeSettings | null): Result<Uint8Array> {
  const unusual = unusualShape(shape ?? {});
  if (unusual) return fail('invalid-layout', `MBF cannot hold a board with ${unusual}.`);
  const checked = check(layoutSchema(mostInAByte), layout, 'invalid-layout', 'MBF layout');
  if (failed(checked)) return checked;
  const { width, height } = sizeOf(layout);
  if (width === 0 || layout.some((cells) => cells.length !== width))
    return invalid('needs rows of one length');
  const places = layout.flatMap((cells, row) =>
    cells.flatMap((mines, column) => Array.from({ length: mines }, () => [column, row])),
  );
  if (places.length > mostMines) return fail('too-large', `MBF holds at most ${mostMines} bombs.`);
  return succeed(
    Uint8Array.from([width, height, places.length >> 8, places.length & 255, ...places.flat()]),
  );
}
