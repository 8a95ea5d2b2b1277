import { limits } from './limits';
import { fail, failed, succeed, type ErrorCode, type Result } from './result';

const unprintable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Whether text is free of control characters and direction overrides, and so safe to show. */
export function isPrintable(text: string): boolean {
  return text.search(unprintable) < 0;
}

/** Someone's text as it goes into a message: short, in quotes, and harmless to a terminal. */
export function quote(text: string): string {
  const short = text.length > 40 ? `${text.slice(0, 39)}…` : text;
  return `"${short.replace(unprintable, '\uFFFD')}"`;
}

/** A count and its noun: "1 bomb", "3 bombs". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** The text of a file, within the size limit and without a byte-order mark or outer spaces. */
export function readText(text: unknown, code: ErrorCode, noun: string): Result<string> {
  if (typeof text !== 'string') return fail(code, `The ${noun} must be text.`);
  if (text.length > limits.fileBytes) {
    return fail('too-large', `A ${noun} may be at most ${limits.fileBytes / 2 ** 20} MiB.`);
  }
  const trimmed = text.trim();
  return trimmed === '' ? fail(code, `The ${noun} is empty.`) : succeed(trimmed);
}

/** The JSON value in a file's text. */
export function readJson(text: unknown, code: ErrorCode, noun: string): Result<unknown> {
  const body = readText(text, code, noun);
  if (failed(body)) return body;
  try {
    return succeed<unknown>(JSON.parse(body.right));
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(unprintable, ' ');
    return fail(code, `The ${noun} is not valid JSON, and may have been cut off (${detail}).`);
  }
}
