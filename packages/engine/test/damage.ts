// Random input almost never gets past a parser's first check. Valid input with a little damage
// reaches the later checks, and is often still valid.

import fc from 'fast-check';
import { expect } from 'vitest';
import { failed } from '../src/core/result';
import { isPrintable } from '../src/core/text';

/** A list with a short stretch removed, and a few items put in its place: new ones, or its own. */
function spliced(items, strangers) {
  const added = items.length > 0 ? fc.oneof(strangers, fc.constantFrom(...items)) : strangers;
  return fc
    .tuple(fc.nat(items.length), fc.nat(2), fc.array(added, { maxLength: 2 }))
    .map(([start, count, inserted]) => items.toSpliced(start, count, ...inserted));
}

const cutOff = (items) => fc.nat(items.length).map((length) => items.slice(0, length));

const damagedList = (items, strangers) =>
  fc.oneof(
    { weight: 4, arbitrary: spliced(items, strangers) },
    { weight: 1, arbitrary: cutOff(items) },
  );

const character = fc.string({ unit: 'binary', minLength: 1, maxLength: 1 });

export const damagedText = (text) =>
  damagedList([...text], character).map((characters) => characters.join(''));

export const damagedBytes = (bytes) =>
  damagedList([...bytes], fc.nat(255)).map((list) => Uint8Array.from(list));

/** A copy of some JSON in which one value, at any depth, is removed, nudged, or replaced by junk. */
export function damagedJson(json, junk = fc.jsonValue({ maxDepth: 1 })) {
  const text = JSON.stringify(json);
  const values = [];
  JSON.parse(text, (_, value) => (values.push(value), value));
  return fc.nat(values.length - 2).chain((place) => {
    const old = values[place];
    const nudged = typeof old === 'number' ? [old - 1, old + 1] : [!old];
    return fc.oneof(junk, fc.constantFrom(undefined, ...nudged)).map((value) => {
      let seen = 0;
      return JSON.parse(text, (_, each) => (seen++ === place ? value : each));
    });
  });
}

/** The text of some JSON, with damage to a value or to the text itself. */
export const damagedJsonText = (json) =>
  fc.oneof(
    damagedJson(json).map((value) => JSON.stringify(value)),
    damagedText(JSON.stringify(json)),
  );

const leastShare = 0.15;

/**
 * Gives a parser valid input, which it must accept, with damaged input and junk, which it must accept
 * or refuse in printable words. Good shares of the runs must go each way.
 *
 * @param damage - Makes an arbitrary of damaged copies of one valid input.
 * @param check - What must hold of each value that is accepted.
 */
export function checkParser({ parse, valid, damage, junk, check, numRuns = 400 }) {
  const tagged = (kind, weight, inputs) => ({
    weight,
    arbitrary: inputs.map((input) => ({ kind, input })),
  });
  const cases = fc.oneof(
    tagged('valid', 3, valid),
    tagged('damaged', 6, valid.chain(damage)),
    tagged('junk', 1, junk),
  );
  let accepted = 0;
  fc.assert(
    fc.property(cases, ({ kind, input }) => {
      const result = parse(input);
      if (failed(result)) {
        expect(kind, result.left.message).not.toBe('valid');
        expect(result.left.message).toMatch(/\w+ /);
        expect(result.left.message).toSatisfy(isPrintable);
      } else {
        accepted++;
        check(result.right, input);
      }
    }),
    { numRuns, unbiased: true },
  );
  expect(accepted / numRuns, 'the share accepted').toBeGreaterThan(leastShare);
  expect(1 - accepted / numRuns, 'the share refused').toBeGreaterThan(leastShare);
}
