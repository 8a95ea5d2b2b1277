import * as v from 'valibot';
import { Refused } from './refused';

/** A value that fits its schema. A refusal names the field, and never repeats what was sent: it may be a password. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  noun: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new Refused('bad-request', `The ${noun} must be a JSON object.`);
  if (issue.input === undefined) throw new Refused('bad-request', `The ${noun} lacks ${field}.`);
  const expected = issue.expected === null ? '' : `: expected ${issue.expected}`;
  throw new Refused('bad-request', `The ${noun}'s ${field} is not valid${expected}.`);
}
