import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { limits } from '@gridops/engine';
import { causeOf } from '../failure';

/** What to call a file in a message. `-` is standard input. */
export const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

export const tooLarge = `it is larger than the limit of ${limits.fileBytes / 2 ** 20} MiB`;

function cannotRead(file: string, error: unknown): Error {
  const isBadText = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
  const cause = isBadText ? 'it is not UTF-8 or UTF-16 text' : causeOf(error);
  return new Error(`Cannot read ${nameOf(file)}: ${cause}.`, { cause: error });
}

const sourceOf = (file: string): AsyncIterable<Buffer> =>
  file === '-' ? process.stdin : createReadStream(file);

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as the limit is passed. */
export async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of sourceOf(file)) {
      size += chunk.length;
      if (size > limits.fileBytes) throw new Error(tooLarge);
      chunks.push(chunk);
    }
  } catch (error) {
    throw cannotRead(file, error);
  }
  return Buffer.concat(chunks);
}

/** Bytes as text, as they arrive: UTF-8, unless a byte-order mark says UTF-16. */
export async function* decoded(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  options?: { fatal: boolean },
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8', options);
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

// To pass over a bad byte could change a seed, and so the board, without a word.
const strictly = { fatal: true };

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file);
  return text(decoded([bytes], strictly)).catch((error: unknown) => {
    throw cannotRead(file, error);
  });
}

/** The lines of a file as they arrive. The limit is on each line, so the file may be endless. */
export async function* readLines(file: string): AsyncGenerator<string> {
  let unfinished = '';
  try {
    for await (const piece of decoded(sourceOf(file), strictly)) {
      const lines = piece.split('\n');
      lines[0] = unfinished + lines[0];
      if (lines[0].length > limits.fileBytes) throw new Error(tooLarge);
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
    if (unfinished !== '') yield unfinished;
  } catch (error) {
    throw cannotRead(file, error);
  }
}
