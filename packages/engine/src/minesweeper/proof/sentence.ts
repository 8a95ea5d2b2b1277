import { cellName } from '../../core/cell-names';
import type { Cell } from '../../core/grid';
import { counted } from '../../core/text';
import type { Clue } from './clues';

interface Claim {
  readonly cell: Cell;
  /** The cell's place in reading order. */
  readonly index: number;
  readonly verdict: 'safe' | 'mined';
}

export const named = (clue: Clue): string => `the ${clue.shows} at ${cellName(clue)}`;

const needOf = ({ need, shows }: Clue): string =>
  counted(need, need < shows ? 'more bomb' : 'bomb');

export const joined = (names: readonly string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names[names.length - 1]}` : names[0];

export function listed(clues: readonly Clue[]): string {
  if (clues.length > 5)
    return `${clues.slice(0, 3).map(named).join(', ')} and ${clues.length - 3} more numbers`;
  return joined(clues.map(named));
}

const cannotHold = (facts: number): string => `could not ${facts === 2 ? 'both' : 'all'} be right`;

function fromOne(clue: Clue, { verdict }: Claim): string {
  if (verdict === 'safe') return `${named(clue)} has no bomb left to find`;
  return `${named(clue)} needs ${needOf(clue)} and has only ${counted(clue.covered.length, 'covered neighbour')}`;
}

/** The usual argument from two clues, where only one of them touches the cell. */
function fromTwo(clues: readonly Clue[], { index, verdict }: Claim): string | undefined {
  const near = clues.find(({ covered }) => covered.includes(index));
  const far = clues.find(({ covered }) => !covered.includes(index));
  if (!near || !far) return undefined;
  return verdict === 'safe'
    ? `${named(far)} puts ${counted(near.need, 'bomb')} in cells that ${named(near)} also touches, which is all that one needs`
    : `${named(near)} needs ${needOf(near)}, and ${named(far)} allows only ${far.need} in the cells that they share`;
}

function reasonFor(claim: Claim, clues: readonly Clue[], usesMineCount: boolean): string {
  const supposing = claim.verdict === 'safe' ? 'with a bomb there' : 'without one';
  if (usesMineCount) {
    return clues.length === 0
      ? `${supposing}, the bomb count would not add up`
      : `${supposing}, the bomb count${clues.length === 1 ? ' and' : ','} ${listed(clues)} ${cannotHold(clues.length + 1)}`;
  }
  if (clues.length === 1) return fromOne(clues[0], claim);
  const pairwise = clues.length === 2 ? fromTwo(clues, claim) : undefined;
  return pairwise ?? `${supposing}, ${listed(clues)} ${cannotHold(clues.length)}`;
}

/** A proof in words. */
export function describeProof(
  claim: Claim,
  clues: readonly Clue[],
  usesMineCount: boolean,
): string {
  const conclusion = `${cellName(claim.cell)} ${claim.verdict === 'safe' ? 'is safe' : 'holds a bomb'}`;
  return `${conclusion}: ${reasonFor(claim, clues, usesMineCount)}.`;
}
