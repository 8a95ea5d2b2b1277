import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyPatch, diff } from './patch';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a', true),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('value'), { noNullPrototype: true }),
  ),
}));

describe('a patch', () => {
  it('turns any JSON value into any other, after a trip as JSON', () => {
    const turns = fc.property(value, value, (before, after) => {
      const { patch } = JSON.parse(JSON.stringify({ patch: diff(before, after) }));
      expect(applyPatch(before, patch)).toEqual(after);
      expect(diff(after, structuredClone(after))).toBeUndefined();
    });
    fc.assert(turns, { numRuns: 1000 });
  });

  it('holds only what changed, and leaves the other rows shared', () => {
    const before = {
      rows: [
        [0, 0],
        [0, 0],
      ],
    };
    const patch = diff(before, {
      rows: [
        [0, 0],
        [0, 7],
      ],
    });
    expect(patch).toEqual({ rows: { 1: { 1: [7] } } });
    expect(applyPatch(before, patch).rows[0]).toBe(before.rows[0]);
  });
});
