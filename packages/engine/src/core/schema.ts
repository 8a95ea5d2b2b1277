import * as v from 'valibot';
import { fail, succeed, type ErrorCode, type Result } from './result';
import { describe, quote } from './text';

/** A whole number within a range. */
export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
    `must be a whole number from ${least} to ${most}`,
  );
}

/** A whole number whose upper bound is one of the engine's limits, so that more is `too-large`. */
export function limitedNumber(least: number, limit: number): v.GenericSchema<number> {
  const expected = `must be a whole number from ${least} to ${limit}`;
  return v.pipe(v.number(expected), v.maxValue(limit, expected), wholeNumber(least, limit));
}

/** A list whose length is checked first, so that a huge one is refused without being read. */
export function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
  entries = 'entries',
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, 'must be a list'),
    v.maxLength(most, `must have at most ${most} ${entries}`),
    v.array(item),
  );
}

/** Names a field as it is written in code: `ships[2].cells`. */
function fieldName({ path }: v.BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  return steps.join('').replace(/^\./, '');
}

/**
 * Turns unchecked input into a valid value, or an error that names the first bad field. A schema's
 * own messages complete the sentence "The width …". Passing a `maxValue` or `maxLength` is taken
 * as passing a limit.
 */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  code: ErrorCode,
  noun: string,
): Result<v.InferOutput<Schema>> {
  const parsed = v.safeParse(schema, input, {
    abortEarly: true,
    message: ({ type, expected }) =>
      `must be ${type.endsWith('object') ? 'an object' : type === 'array' ? 'a list' : (expected ?? 'valid')}`,
  });
  if (parsed.success) return succeed(parsed.output);

  const [issue] = parsed.issues;
  const field = fieldName(issue);
  if (issue.expected === 'never') return fail(code, `The ${noun} has no setting ${quote(field)}.`);
  if (field !== '' && issue.input === undefined)
    return fail(code, `The ${noun} lacks ${field}.`, field);
  const subject = field === '' ? `The ${noun}` : `The ${noun}'s ${field}`;
  const pastLimit = issue.type === 'max_value' || issue.type === 'max_length';
  return fail(
    pastLimit ? 'too-large' : code,
    `${subject} ${issue.message}, not ${describe(issue.input)}.`,
    field,
  );
}
