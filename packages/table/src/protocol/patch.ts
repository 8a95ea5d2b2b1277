/**
 * A change to a JSON value. A one-element list replaces the value with its element. An object holds a
 * patch for each key, or list index, that changed.
 */
export type Patch = readonly [unknown] | { readonly [key: string]: Patch };

type Container = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// Lists and objects have a loop each, since one that takes both kinds of key is slower.

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (before.length > after.length) return [after];
  let changes: Record<number, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    const patch = diff(before[index], after[index]);
    if (patch) (changes ??= {})[index] = patch;
  }
  return changes;
}

function diffObjects(before: Container, after: Container): Patch | undefined {
  for (const key in before) if (!(key in after)) return [after];
  let changes: Record<string, Patch> | undefined;
  for (const key in after) {
    const patch = diff(before[key], after[key]);
    if (patch) (changes ??= {})[key] = patch;
  }
  return changes;
}

/** What turns `before` into `after`, or `undefined` if nothing need. Views share rows, which makes it quick. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  return isObject(before) && isObject(after) ? diffObjects(before, after) : [after];
}

/** The patched value, which shares all that did not change, so that a screen can skip those rows. */
export function applyPatch<T>(before: T, patch: Patch | undefined): T {
  if (!patch) return before;
  if (Array.isArray(patch)) return patch[0] as T;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch as Record<string, Patch>))
    after[key] = applyPatch(after[key], change);
  return after as T;
}
