import { once } from 'node:events';

const controls = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text from a file or an argument, made one line that is harmless to a terminal. */
export function harmless(text: string): string {
  return text.replace(controls, '\uFFFD');
}

export const harmlessLines = (text: string): string => text.split('\n').map(harmless).join('\n');

const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A value as JSON that is harmless to a terminal, and still reads back the same. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value).replace(controls, escaped);
}

/** Writes lines of results. */
export function print(...lines: readonly (string | readonly string[])[]): void {
  process.stdout.write(`${lines.flat().join('\n')}\n`);
}

/** Writes a message that is not a result: an error or a warning. */
export function warn(message: string): void {
  process.stderr.write(`gridops: ${harmlessLines(message)}\n`);
}

const batch = { characters: 2 ** 16, milliseconds: 50 };

/**
 * Writes results as they are made: in batches, since a write costs more than a deal, and no faster
 * than the reader takes them, so that memory stays flat and a closed pipe is noticed.
 */
export async function printEach<Item>(
  items: Iterable<Item>,
  resultOf: (item: Item) => string | null,
): Promise<void> {
  let pending = '';
  let lastWrite = performance.now();
  try {
    for (const item of items) {
      const result = resultOf(item);
      if (result !== null) pending += `${result}\n`;
      const due = performance.now() - lastWrite > batch.milliseconds;
      if (!due && pending.length < batch.characters) continue;
      if (!process.stdout.write(pending)) await once(process.stdout, 'drain');
      pending = '';
      lastWrite = performance.now();
    }
  } finally {
    if (!process.stdout.write(pending)) await once(process.stdout, 'drain');
  }
}
