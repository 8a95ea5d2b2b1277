import { cellName } from '../../core/cell-names';
import { cellAt, indexOf, sameCell, sizeOf } from '../../core/grid';
import { counted } from '../../core/text';
import { Clues, type Clue } from '../proof/clues';
import type { Explanation } from '../proof/explain';
import { joined, listed, named } from '../proof/sentence';
import type { Position } from '../solver';

// A hint only names the numbers of a long proof. A drill teaches, so it tells how they are used.

/** So many bombs lie in these cells: a clue, or the bomb count. */
interface Fact extends Pick<Clue, 'need' | 'covered'> {
  readonly name: string;
}

/** A fact, less what has been supposed of its cells. */
interface Tally {
  readonly fact: Fact;
  readonly open: readonly number[];
  readonly left: number;
}

/** What one fact or two say of some cells. With no cells, they say that the supposition fails. */
interface Inference {
  readonly facts: readonly Fact[];
  readonly cells: readonly number[];
  readonly says: 'flag' | 'clear' | 'have too many' | 'have too few' | 'disagree';
}

/** More steps than this are not read. */
const mostSteps = 5;

function fromOne({ fact, open, left }: Tally): Inference | [] {
  const facts = [fact];
  if (left < 0) return { facts, cells: [], says: 'have too many' };
  if (left > open.length) return { facts, cells: [], says: 'have too few' };
  if (open.length === 0 || (left > 0 && left < open.length)) return [];
  return { facts, cells: open, says: left > 0 ? 'flag' : 'clear' };
}

/** What `a` needs beyond `b` must lie in the cells that `b` does not touch. */
function fromTwo(a: Tally, b: Tally): Inference | [] {
  const only = (one: Tally, other: Tally): number[] =>
    one.open.filter((cell) => !other.open.includes(cell));
  const [facts, own, theirs] = [[a.fact, b.fact], only(a, b), only(b, a)];
  const spare = own.length - (a.left - b.left);
  if (spare > 0) return [];
  if (spare < 0) return { facts, cells: [], says: 'disagree' };
  if (own.length > 0) return { facts, cells: own, says: 'flag' };
  return theirs.length > 0 ? { facts, cells: theirs, says: 'clear' } : [];
}

/** Supposes something of a cell, and takes the easiest step each time until the supposition fails. */
function follow(facts: readonly Fact[], cell: number, mined: boolean): Inference[] | undefined {
  const supposed = new Map([[cell, mined]]);
  const steps: Inference[] = [];
  for (;;) {
    const tallies = facts.map((fact) => ({
      fact,
      open: fact.covered.filter((other) => !supposed.has(other)),
      left: fact.need - fact.covered.filter((other) => supposed.get(other)).length,
    }));
    const singles = tallies.flatMap(fromOne);
    const choices =
      singles.length > 0 ? singles : tallies.flatMap((a) => tallies.flatMap((b) => fromTwo(a, b)));
    const step = choices.find(({ cells }) => cells.length === 0) ?? choices.at(0);
    if (!step) return undefined;
    steps.push(step);
    if (step.cells.length === 0) return steps;
    for (const other of step.cells) supposed.set(other, step.says === 'flag');
  }
}

/** The steps that lead to the last, each with only the cells that a later one uses. */
function stepsNeeded(steps: readonly Inference[]): Inference[] {
  return steps.reduceRight<Inference[]>((later, step) => {
    const used = later.flatMap(({ facts }) => facts).flatMap(({ covered }) => covered);
    const cells = step.cells.filter((cell) => used.includes(cell));
    return later.length > 0 && cells.length === 0 ? later : [{ ...step, cells }, ...later];
  }, []);
}

function asChain(facts: Fact[], cell: number, safe: boolean, width: number): string | undefined {
  const steps = stepsNeeded(follow(facts, cell, safe) ?? []);
  if (steps.length === 0 || steps.length > mostSteps) return undefined;
  const links = steps.map(({ facts, cells, says }) => {
    const subject = `${joined(facts.map(({ name }) => name))} would ${says}`;
    const names = cells.map((other) => cellName(cellAt(width, other)));
    return names.length > 0 ? `${subject} ${joined(names)}` : subject;
  });
  return `${safe ? 'with a bomb there' : 'without one'}, ${links.join('; then ')}`;
}

/** Clues that share no cell hold a known number of the bombs, and the other cells hold the rest. */
function asSum(clues: Clue[], count: Fact, cell: number, safe: boolean): string | undefined {
  const inside = clues.flatMap(({ covered }) => covered);
  if (clues.length === 0 || new Set([...inside, cell]).size <= inside.length) return undefined;
  const needed = clues.reduce((sum, { need }) => sum + need, 0);
  const rest = count.need - needed;
  if (rest !== (safe ? 0 : count.covered.length - inside.length)) return undefined;
  const subject = `${listed(clues)} ${clues.length > 1 ? 'share no cell, so they need' : 'needs'}`;
  return safe
    ? `${subject} ${counted(needed, 'bomb')}, and no more are left`
    : `${subject} ${needed} of the ${count.need} bombs left, which leaves ${rest} for ${counted(rest, 'other cell')}`;
}

/** A long proof as a sum or as a chain of steps, or as it was if it is neither. */
export function spellOut(position: Position, proof: Explanation): string {
  const { rows, known = [], mines, maxPerCell = 1 } = position;
  if (maxPerCell > 1) return proof.sentence;
  const { width } = sizeOf(rows);
  const [cell, safe] = [indexOf(width, proof.cell), proof.verdict === 'safe'];
  const clues = new Clues(position).all.filter((clue) =>
    proof.clues.some((used) => sameCell(used, clue)),
  );
  const given = new Set(known.map((flag) => indexOf(width, flag)));
  const count: Fact = {
    name: 'the bomb count',
    need: known.reduce((left, flag) => left - flag.mines, mines),
    covered: rows
      .flat()
      .flatMap((clue, other) => (clue === null && !given.has(other) ? other : [])),
  };
  const facts = clues.map((clue): Fact => ({ ...clue, name: named(clue) }));
  const reason = proof.usesMineCount
    ? (asSum(clues, count, cell, safe) ?? asChain([...facts, count], cell, safe, width))
    : asChain(facts, cell, safe, width);
  if (!reason) return proof.sentence;
  return `${cellName(proof.cell)} ${safe ? 'is safe' : 'holds a bomb'}: ${reason}.`;
}
