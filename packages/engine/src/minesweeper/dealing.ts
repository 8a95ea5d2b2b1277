import { neighbours } from '../core/adjacency';
import { indexOf, toRows, type Cell } from '../core/grid';
import { tableOf } from '../core/neighbour-table';
import { randomStream, readSeed, type Random } from '../core/random';
import { readBoardCell } from '../core/read-shape';
import { failed, succeed, type Result } from '../core/result';
import { checkConfig, type Config, type Layout, type Rules } from './config';

/** The cells that a first click keeps clear: an opening if the rules ask and there is room. */
export function protectedCells(rules: Rules, first: Cell): Cell[] {
  if (rules.firstClick === 'unprotected') return [];
  const opening = [first, ...neighbours(rules, first)];
  const room = (tableOf(rules).cellCount - opening.length) * rules.maxPerCell;
  return rules.firstClick === 'opening' && rules.mines <= room ? opening : [first];
}

/**
 * Each cell has a slot for each bomb that it may hold. The slots are shuffled, and the bombs take
 * the first that are not protected. The shuffle does not depend on `clear`, so one seed gives nearly
 * the same board wherever the player starts.
 */
export function fillSlots(rules: Rules, clear: readonly Cell[], random: Random): Uint8Array {
  const { width, height, maxPerCell } = rules;
  const { isHole } = tableOf(rules);
  const keptClear = new Set(clear.map((cell) => indexOf(width, cell)));
  const mines = new Uint8Array(width * height);
  // How far the slot now in each place has come, so that places the shuffle never reaches cost nothing.
  const moved = new Int32Array(mines.length * maxPerCell);

  // A Fisher-Yates shuffle, taken only as far as it is needed.
  for (let next = 0, placed = 0; placed < rules.mines; next++) {
    const pick = next + random.below(moved.length - next);
    const cell = Math.floor((pick - moved[pick]) / maxPerCell);
    moved[pick] = pick - next + moved[next];
    if (keptClear.has(cell) || isHole[cell] === 1) continue;
    mines[cell]++;
    placed++;
  }
  return mines;
}

export function dealAround(rules: Rules, seed: string, first: Cell): Layout {
  const mines = fillSlots(rules, protectedCells(rules, first), randomStream(seed, 'mines'));
  return toRows(rules.width, mines);
}

/**
 * The bombs that a seed deals when the first click is on `first`. It ignores `noGuess` and `layout`;
 * for the first of those, see `placeMinesNoGuess`.
 *
 * @example
 * ```ts
 * const layout = orThrow(placeMines({ width: 9, height: 9, mines: 10 }, 'lunch', { row: 4, column: 4 }));
 * ```
 */
export function placeMines(config: Config, seed: string, first: Cell): Result<Layout> {
  const rules = checkConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;
  const cell = readBoardCell(first, rules.right);
  return failed(cell) ? cell : succeed(dealAround(rules.right, normalSeed.right, cell.right));
}
