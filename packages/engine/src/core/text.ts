import { limits } from './limits';
import { fail, failed, succeed, type ErrorCode, type Result } from './result';

const unprintable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Whether text is free of control characters and direction overrides, and so safe to show. */
export function isPrintable(text: string): boolean {
  return text.search(unprintable) < 0;
}

/** Text with a replacement character for each that is not safe to show. */
export function printable(text: string): string {
  return text.replace(unprintable, '\uFFFD');
}

/** Someone's text as it goes into a message: short, in quotes, and harmless to a terminal. */
export function quote(text: string): string {
  const short = text.length > 40 ? `${text.slice(0, 39)}…` : text;
  return `"${printable(short)}"`;
}

/** Any value as it goes into a message. Unlike `String`, this runs none of the value's own code. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value === null) return 'null';
  if (value === undefined) return 'undefined';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** A count and its noun: "1 bomb", "3 bombs". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** The text of a file, within the size limit and without a byte-order mark or outer spaces. */
export function readText(text: unknown, code: ErrorCode, noun: string): Result<string> {
  if (typeof text !== 'string') return fail(code, `The ${noun} must be text.`);
  if (text.length > limits.fileBytes) {
    return fail('too-large', `A ${noun} may be at most ${limits.fileBytes / (1 << 20)} MiB.`);
  }
  const trimmed = text.trim();
  return trimmed === '' ? fail(code, `The ${noun} is empty.`) : succeed(trimmed);
}

/** Whether JSON has more than `most` values, going by the marks that come before them. */
function hasMoreValues(json: string, most: number): boolean {
  let values = 0;
  for (const mark of '[{,') {
    for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) {
      if (++values > most) return true;
    }
  }
  return false;
}

/**
 * The JSON value in a file's text. Small lists take ten times the memory of their text, so the values
 * are counted before they are built. By default there is room for the longest record that fits a file.
 */
export function readJson(
  text: unknown,
  code: ErrorCode,
  noun: string,
  mostValues = 1 << 23,
): Result<unknown> {
  const body = readText(text, code, noun);
  if (failed(body)) return body;
  if (body.right.length > mostValues && hasMoreValues(body.right, mostValues)) {
    return fail('too-large', `A ${noun} may hold at most ${mostValues} values.`);
  }
  try {
    return succeed<unknown>(JSON.parse(body.right));
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(unprintable, ' ');
    return fail(code, `The ${noun} is not valid JSON, and may have been cut off (${detail}).`);
  }
}
