import { decode } from '../core/decode';
import { limits } from '../core/limits';
import { refuse } from './refusal';

/** What a reader takes: the bytes of a file, or text. */
export type Input = Uint8Array | ArrayBuffer | string;

/** The largest input that the readers accept. Past a limit comes a `too-large` error that names it. */
export const formatLimits = {
  /** Characters in a pasted position or layout. */
  boardText: 8_388_608,
  /** Lines in a pasted position or layout, with the prose around it. */
  boardLines: 10_000,
  /** Characters in one of those lines. */
  lineLength: 20_000,
  /** Bytes in a replay. */
  replayBytes: 16_777_216,
  /** Presses and releases in a replay. */
  replayEvents: 500_000,
} as const;

export function checkLength({ length }: { length: number }, most: number, noun: string): void {
  if (length > most) refuse(`A ${noun} may be at most ${most / (1 << 20)} MiB.`, 'too-large');
}

/** A control character that no editor or terminal leaves in text. */
const binary = /(?![\s\x1a\x1b])[\0-\x1f]/; // eslint-disable-line no-control-regex

/** Input as text if that is what it holds, and otherwise as bytes. */
export function contentOf(input: Input): string | Uint8Array {
  if (input instanceof ArrayBuffer) return contentOf(new Uint8Array(input));
  if (typeof input !== 'string' && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1))
    refuse('The input must be bytes or text.');
  checkLength(input, limits.fileBytes, 'file');
  if (typeof input === 'string') return input.replace(/^\uFEFF/, '');
  return binary.test(decode(input.subarray(0, 4096))) ? input : decode(input);
}
