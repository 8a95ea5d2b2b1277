import { createReadStream } from 'node:fs';
import { limits } from '@gridops/engine';
import { causeOf } from '../failure';

/** What to call a file in a message. `-` is standard input. */
export const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

export const tooLarge = `it is larger than the limit of ${limits.fileBytes / 2 ** 20} MiB`;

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
    throw new Error(`Cannot read ${nameOf(file)}: ${causeOf(error)}.`, { cause: error });
  }
  return Buffer.concat(chunks);
}

/** Every format here begins in ASCII, so UTF-16 shows itself by a zero byte even with no mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** The text of a file as any editor saves it: UTF-8 or UTF-16, with or without a byte-order mark. */
export async function readText(file: string, alreadyRead?: Buffer): Promise<string> {
  const bytes = alreadyRead ?? (await readBytes(file));
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (error) {
    // To guess at another encoding could change a seed, and so the board, without a word.
    throw new Error(`Cannot read ${nameOf(file)}: it is not UTF-8 or UTF-16 text.`, {
      cause: error,
    });
  }
}

/** The lines of a file as they arrive. The limit is on each line, so the file may be endless. */
export async function* readLines(file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  try {
    for await (const chunk of sourceOf(file)) {
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      if (lines[0].length > limits.fileBytes) throw new Error(tooLarge);
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
    if (unfinished !== '') yield unfinished;
  } catch (error) {
    throw new Error(`Cannot read ${nameOf(file)}: ${causeOf(error)}.`, { cause: error });
  }
}
