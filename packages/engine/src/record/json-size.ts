import { fail, succeed, type Result } from '../core/result';

/** Far more than any game needs, and far less than would overflow a stack. */
const mostLevels = 100;

/**
 * A lower bound on the length of a record as JSON, or an error if JSON cannot hold it. The count stops
 * once it has passed `most`, so a huge record is never read whole.
 */
export function leastJsonLength(record: unknown, most: number): Result<number> {
  let length = 0;
  const pending = [{ value: record, level: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { value, level } = next;
    if (typeof value === 'bigint') {
      return fail('invalid-record', 'The record holds a bigint, which JSON cannot.');
    }
    if (level > mostLevels) {
      return fail('too-large', `A record may be nested at most ${mostLevels} levels deep.`);
    }
    const isObject = typeof value === 'object' && value !== null;
    const parts: unknown[] = Array.isArray(value) ? value : isObject ? Object.values(value) : [];
    length += typeof value === 'string' ? value.length : parts.length;
    if (length > most) break;
    for (const part of parts) pending.push({ value: part, level: level + 1 });
  }
  return succeed(length);
}
