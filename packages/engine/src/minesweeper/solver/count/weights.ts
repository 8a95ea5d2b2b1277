import { exp, log } from '../../../core/exact-math';
import { limits } from '../../../core/limits';

// Layout counts outgrow a double, so they are kept as weights: counts divided by a common scale.
// A weight is 0 only where the count is, which is what keeps "unlikely" apart from "certain".

/** The least positive weight, 2^-500. The product of two is still a normal double. */
const leastWeight = 3.054936363499605e-151;

/**
 * A sum under 2^-150 is not trusted: much of it may come from weights rounded up to `leastWeight`.
 */
export const leastTrustedTotal = 7.006492321624085e-46;

/** The largest double below 1. */
const nearlyCertain = 0.9999999999999999;

/** Scales a stretch of weights so that the largest is 1, and returns what it divided by. */
export function normalise(weights: Float64Array, start: number, end: number): number {
  let largest = 0;
  for (let index = start; index < end; index++) {
    if (weights[index] > largest) largest = weights[index];
  }
  const factor = 1 / largest;
  for (let index = start; index < end; index++) {
    if (weights[index] > 0) weights[index] = Math.max(weights[index] * factor, leastWeight);
  }
  return largest;
}

/** Turns logarithms into normalised weights, and returns the logarithm of the scale. */
export function exponentiate(logs: Float64Array, start: number, end: number): number {
  let largest = -Infinity;
  for (let index = start; index < end; index++) {
    if (logs[index] > largest) largest = logs[index];
  }
  for (let index = start; index < end; index++) {
    logs[index] = logs[index] === -Infinity ? 0 : Math.max(exp(logs[index] - largest), leastWeight);
  }
  return largest;
}

/** Multiplies the nth weight by e^(n × slope), normalises, and returns the log of the scale. */
export function weighByBombs(
  weights: Float64Array,
  start: number,
  end: number,
  slope: number,
): number {
  if (slope === 0) return log(normalise(weights, start, end));
  for (let index = start; index < end; index++) {
    weights[index] = log(weights[index]) + (index - start) * slope;
  }
  return exponentiate(weights, start, end);
}

/** A chance moved off 0 and 1, for what is not known to be certain. */
function uncertain(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), nearlyCertain);
}

/** The chance of a bomb, from the weights of the layouts with one and of those without. */
export function riskOf(mined: number, empty: number): number {
  if (mined === 0) return 0;
  return empty === 0 ? 1 : uncertain(mined / (mined + empty));
}

/** The length of a row of {@link binomials}: from no bombs to the most that can surround a clue. */
export const binomialRow = limits.neighbours * limits.minesPerCell + 1;

let pascal: Float64Array | undefined;

/** Pascal's triangle: the ways to choose `k` of `n` are at `n * binomialRow + k`. */
export function binomials(): Float64Array {
  if (pascal) return pascal;
  pascal = new Float64Array(binomialRow * binomialRow);
  for (let row = 0; row < pascal.length; row += binomialRow) {
    pascal[row] = 1;
    for (let at = row + 1; row > 0 && at < row + binomialRow; at++) {
      pascal[at] = pascal[at - binomialRow - 1] + pascal[at - binomialRow];
    }
  }
  return pascal;
}

function logFactorial(n: number): number {
  if (n < 20) {
    let product = 1;
    for (let factor = 2; factor <= n; factor++) product *= factor;
    return log(product);
  }
  // Stirling's series, which from 20 on is right to about twelve decimal places.
  const square = n * n;
  const correction = (1 / 12 - (1 / 360 - 1 / (1260 * square)) / square) / n;
  return (n + 0.5) * log(n) - n + 0.9189385332046728 + correction;
}

export function logChoose(n: number, k: number): number {
  return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}
