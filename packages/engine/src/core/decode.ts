import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

// Every runtime has this, but the engine is compiled without the types of any.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Bytes as text: UTF-8, unless a byte-order mark says UTF-16. With `fatal`, a bad byte throws. */
export function decode(
  bytes: Uint8Array,
  { encoding, fatal = false }: { encoding?: 'latin1'; fatal?: boolean } = {},
): string {
  return new TextDecoder(encoding ?? getBOMEncoding(bytes) ?? 'utf-8', { fatal }).decode(bytes);
}
