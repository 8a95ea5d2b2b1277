import { cellName } from '../../core/cell-names';
import { sameCell, sizeOf, type Cell } from '../../core/grid';
import { prune } from '../../core/prune';
import { failed, succeed, type Result } from '../../core/result';
import { counted } from '../../core/text';
import { probabilities, type Position } from '../solver';
import { readPosition, tableOfPosition } from '../solver/position';
import { Clues, withOnly, type Clue } from './clues';
import { Prover } from './prover';

/** Numbers that no layout fits, so that one of them, or the bomb count, must be wrong. */
export interface Conflict {
  /** Empty where the bombs do not fit in the covered cells at all. */
  readonly clues: readonly Cell[];
  /** Whether the number of bombs on the board takes part. */
  readonly usesMineCount: boolean;
  /** The conflict in words. */
  readonly sentence: string;
}

const budget = { circles: [8, 64], searchSteps: 2_000_000, countedCells: 400_000 };
const mostNamed = 6;

/** A number that is wrong whatever the others show. */
function loneConflict(position: Position): Conflict | undefined {
  const { rows, known = [], maxPerCell = 1 } = position;
  const table = tableOfPosition(position);
  for (const [row, values] of rows.entries()) {
    for (const [column, shows] of values.entries()) {
      if (shows === null) continue;
      const bombs = table
        .neighbours({ row, column })
        .filter((near) => rows[near.row][near.column] === null)
        .map((near) => known.find((cell) => sameCell(cell, near))?.mines);
      const [least, most] = [0, maxPerCell].map((unknown) =>
        bombs.reduce<number>((total, mines) => total + (mines ?? unknown), 0),
      );
      if (shows >= least && shows <= most) continue;
      const room = most === 0 ? 'has no room' : `has room for only ${counted(most, 'bomb')}`;
      const fault = shows > most ? room : `already has ${counted(least, 'bomb')}`;
      const sentence = `The ${shows} at ${cellName({ row, column })} ${fault} around it.`;
      return { clues: [{ row, column }], usesMineCount: false, sentence };
    }
  }
  return undefined;
}

/** Numbers that conflict whatever the bomb count, from the smallest circle that holds any. */
function localConflict({ maxPerCell = 1 }: Position, clues: Clues): readonly Clue[] | undefined {
  const prover = new Prover(maxPerCell, budget.searchSteps);
  // Only a contradiction proves anything of a cell that no clue touches.
  const conflicts = (some: readonly Clue[]): boolean => prover.proves(some, -1, 'safe');
  for (const most of budget.circles) {
    for (const { covered } of clues.all) {
      const circle = clues.linkedTo(covered[0], most);
      if (conflicts(circle)) return prune(circle, conflicts);
    }
  }
  return undefined;
}

function conflictWithCount(position: Position, { all }: Clues): readonly Clue[] {
  const { width, height } = sizeOf(position.rows);
  let callsLeft = budget.countedCells / (width * height);
  return prune(
    all,
    (some) => callsLeft-- >= 1 && failed(probabilities(withOnly(position, all, some))),
  );
}

function named(clues: readonly Clue[]): string {
  if (clues.length > mostNamed) return `These ${clues.length} numbers`;
  const each = clues.map((clue, at) => `${at ? 'the' : 'The'} ${clue.shows} at ${cellName(clue)}`);
  return [each.slice(0, -1).join(', '), each.at(-1)].filter(Boolean).join(' and ');
}

function describe(clues: readonly Clue[], mines: number | undefined): string {
  const bombs = counted(mines ?? 0, 'bomb');
  if (clues.length === 0) return `The covered cells cannot hold exactly ${bombs}.`;
  const all = ['', 'both '].at(clues.length - 1) ?? 'all ';
  return `${named(clues)} cannot ${all}be right${mines === undefined ? '' : ` on a board with ${bombs}`}.`;
}

/**
 * Points at what is wrong with a position that no layout fits: a small set of its numbers that cannot
 * all be true. It is `null` for a position that the solver can answer.
 *
 * @example
 * ```ts
 * const conflict = orThrow(findConflict({ mines: 1, rows: [[1, null, 0]] }));
 * // conflict.sentence: The 1 at A1 and the 0 at C1 cannot both be right.
 * ```
 */
export function findConflict(given: Position): Result<Conflict | null> {
  const read = readPosition(given);
  if (failed(read)) return read;
  const position = read.right;
  if (!failed(probabilities(position))) return succeed(null);
  const lone = loneConflict(position);
  if (lone) return succeed(lone);

  const clues = new Clues(position);
  const local = localConflict(position, clues);
  const found = new Set(local ?? conflictWithCount(position, clues));
  const inOrder = clues.all.filter((clue) => found.has(clue));
  return succeed({
    clues: inOrder.map(({ row, column }) => ({ row, column })),
    usesMineCount: !local,
    sentence: describe(inOrder, local ? undefined : position.mines),
  });
}
