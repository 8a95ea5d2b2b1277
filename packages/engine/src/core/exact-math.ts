// ECMAScript leaves the last digits of `Math.exp`, `Math.log`, `Math.pow` and `**` to each runtime,
// and a last digit can break a tie. These use only the four operations, whose rounding it specifies.

/** ln 2 in two parts. The first has so few digits that its product with an exponent is exact. */
const ln2High = 0.6931471803691238;
const ln2Low = 1.9082149292705877e-10;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** 2 to a whole power from -1022 to 1023, written straight into a double's exponent. */
function twoTo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** e to the power of `x`, within two units in the last place. */
export function exp(x: number): number {
  if (x < -746) return 0;
  if (x > 710) return Infinity;
  // e^x = 2^doublings × e^rest, where the rest is small enough for 13 terms of Taylor's series.
  const doublings = Math.round(x * Math.LOG2E);
  const r = x - doublings * ln2High - doublings * ln2Low;
  const last = 1 / 3628800 + r * (1 / 39916800 + r * (1 / 479001600 + r / 6227020800));
  const middle = 1 / 720 + r * (1 / 5040 + r * (1 / 40320 + r * (1 / 362880 + r * last)));
  const first = 1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r * middle)));
  // In two halves, since the whole may be past what a double's exponent holds.
  const half = doublings >> 1;
  return (1 + (r + r * r * first)) * twoTo(half) * twoTo(doublings - half);
}

/** The natural logarithm of `x`, within two units in the last place. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return x;
  // The smallest doubles keep part of their exponent among their digits.
  const lift = x < 1e-300 ? 100 : 0;
  const lifted = lift === 0 ? x : x * twoTo(lift);
  // x = 2^doublings × rest, with the rest between √½ and √2.
  bits.setFloat64(0, lifted * Math.SQRT1_2);
  const exponent = (bits.getUint32(0) >>> 20) - 1022;
  const excess = lifted * 0.25 * twoTo(2 - exponent) - 1;
  // ln((1 + s) / (1 - s)) = 2s + 2s³/3 + 2s⁵/5 + …
  const s = excess / (2 + excess);
  const q = s * s;
  const last = 2 / 13 + q * (2 / 15 + q * (2 / 17 + q * (2 / 19 + q * (2 / 21))));
  const tail = q * (2 / 3 + q * (2 / 5 + q * (2 / 7 + q * (2 / 9 + q * (2 / 11 + q * last)))));
  const doublings = exponent - lift;
  return doublings * ln2High + (excess - s * (excess - tail) + doublings * ln2Low);
}

/** `base` to a power. A whole power is found by multiplying, so it is exact wherever a double can be. */
export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return exp(exponent * log(base));
  let product = 1;
  for (let left = Math.abs(exponent), factor = base; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) product *= factor;
    factor *= factor;
  }
  return exponent < 0 ? 1 / product : product;
}

export const squared = (x: number): number => x * x;
