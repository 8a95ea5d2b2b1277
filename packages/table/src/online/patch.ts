/**
 * A change to a JSON value. A one-element list replaces the value with its element. An object holds a
 * patch for each key, or list index, that changed.
 */
export type Patch = readonly [unknown] | { readonly [key: string]: Patch };

type Container = Readonly<Record<string, unknown>>;

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

/** What turns `before` into `after`, or `undefined` if nothing need. Views share rows, which makes it quick. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after))
    return [after];
  const lists = Array.isArray(before) && Array.isArray(after);
  if (lists ? before.length > after.length : Object.keys(before).some((key) => !(key in after)))
    return [after];
  let changes: Record<string, Patch> | undefined;
  for (const key of lists ? after.keys() : Object.keys(after)) {
    const patch = diff(before[key], after[key]);
    if (patch) (changes ??= {})[key] = patch;
  }
  return changes;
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
