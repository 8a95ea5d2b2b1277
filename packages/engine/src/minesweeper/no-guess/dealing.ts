import { cellName } from '../../core/cell-names';
import { cellAt, indexOf, toRows, type Cell } from '../../core/grid';
import { tableOf, type NeighbourTable } from '../../core/neighbour-table';
import { randomStream, readSeed, type Random } from '../../core/random';
import { fail, failed, succeed, type Result } from '../../core/result';
import { counted } from '../../core/text';
import { checkConfig, type Config, type Layout, type Rules } from '../config';
import { fillSlots, protectedCells } from '../dealing';
import { Deducer } from './deducer';

/** The draws after which the search for a bomb's new place ends. */
const mostDraws = 1000;

// Like the deducer, this file decides what a seed deals, and so must keep its behaviour for ever.

/** A board that logic alone can clear, from its start cell. */
export interface NoGuessBoard {
  readonly layout: Layout;
  readonly start: Cell;
}

/** Clues to examine before giving up: a base for small boards, and some for each cell of big ones. */
const budget = { base: 4_000_000, perCell: 40 };

/** What other steps cost, in clues examined. */
const cost = { deal: 5000, repair: 100, drawnPlace: 5 };

/** Rounds of repair after which a fresh deal is likelier to succeed. */
const roundsPerDeal = 200;

/** In judging how crowded a place is, a bomb in it counts as this many beside it. */
const ownCrowding = 8;

/** For each cell, one more than the fewest steps to it from `start`, or 0 if none lead there. */
function distancesFrom(table: NeighbourTable, start: number): Int32Array {
  const { first, offsets, isHole } = table;
  const distances = new Int32Array(first.length);
  distances[start] = 1;
  const queue = [start];
  for (const cell of queue) {
    for (let at = first[cell]; offsets[at] !== 0; at++) {
      const near = cell + offsets[at];
      if (distances[near] > 0 || isHole[near] === 1) continue;
      distances[near] = distances[cell] + 1;
      queue.push(near);
    }
  }
  return distances;
}

/** Moves bombs out of the deducer's way, on one dealt board. */
class Repair {
  private distances?: Int32Array;

  constructor(
    private readonly board: Deducer,
    private readonly rules: Rules,
    private readonly keptClear: readonly number[],
    private readonly random: Random,
  ) {}

  /**
   * Plays from the start, moving a bomb whenever deduction gets stuck. A move may spoil an earlier
   * deduction, so the board is good only when a round needs none.
   *
   * @param placesToCompare - How many places to compare for each bomb that is moved.
   */
  playRound(placesToCompare: number, workLimit: number): 'clean' | 'repaired' | 'hopeless' {
    const { board } = this;
    board.restart(this.keptClear[0]);
    board.deduce();
    if (board.hidden === 0) return 'clean';

    let pocket = 0;
    while (board.hidden > 0) {
      let blocker = this.blockerAtFrontier();
      if (blocker === undefined) {
        while (!board.isHidden(pocket)) pocket = (pocket + 1) % board.mines.length;
        blocker = this.wallAround(pocket);
      }
      if (board.work > workLimit || !this.relocate(blocker, placesToCompare)) return 'hopeless';
      board.deduce();
    }
    return 'repaired';
  }

  /** A mined cell that keeps some clue from proving a safe neighbour. */
  private blockerAtFrontier(): number | undefined {
    const { board, random } = this;
    const { stuck } = board;
    while (stuck.length > 0) {
      board.work++;
      const pick = random.below(stuck.length);
      const clue = stuck[pick];
      const beside = board.table.around(clue);
      const blockers = beside.filter((cell) => board.hidesMines(cell));
      if (
        board.revealed[clue] &&
        blockers.length > 0 &&
        beside.some((cell) => board.isHidden(cell))
      ) {
        return blockers[random.below(blockers.length)];
      }
      stuck[pick] = stuck[stuck.length - 1];
      stuck.pop();
    }
    return undefined;
  }

  /** The last bomb on the way from a walled-in safe cell toward the start, before revealed ground. */
  private wallAround(pocket: number): number {
    const { table, revealed, mines } = this.board;
    const distances = (this.distances ??= distancesFrom(table, this.keptClear[0]));
    const start = cellAt(table.width, this.keptClear[0]);
    const asCrowFlies = (cell: number): number => {
      const { row, column } = cellAt(table.width, cell);
      return Math.abs(row - start.row) + Math.abs(column - start.column);
    };
    let wall = pocket;
    for (let cell = pocket; distances[cell] > 1 && !revealed[cell]; this.board.work++) {
      if (mines[cell] > 0) wall = cell;
      const nearer = table.around(cell).filter((near) => distances[near] < distances[cell]);
      cell = nearer.reduce((best, near) => (asCrowFlies(near) < asCrowFlies(best) ? near : best));
    }
    return wall;
  }

  /**
   * Moves a cell's bombs elsewhere. Comparing more places packs them closer, which helps dense
   * boards.
   */
  private relocate(from: number, placesToCompare: number): boolean {
    const { board } = this;
    const count = board.mines[from];
    board.work += cost.repair;
    if (count === 0) return false;
    for (let moved = 0; moved < count; moved++) {
      const to = this.pickPlace(from, placesToCompare);
      if (to === undefined) return false;
      board.rewrite(to, board.mines[to] + 1);
    }
    board.rewrite(from, 0);
    return true;
  }

  private pickPlace(from: number, placesToCompare: number): number | undefined {
    const { board, random } = this;
    const { table, mines } = board;
    let best: number | undefined;
    let bestCrowd = -1;
    for (let tries = 0, compared = 0; tries < mostDraws && compared < placesToCompare; tries++) {
      board.work += cost.drawnPlace;
      const cell = random.below(mines.length);
      // A free slot is drawn, not a cell, as in an ordinary deal.
      const taken = random.below(this.rules.maxPerCell) < mines[cell];
      if (taken || cell === from || table.isHole[cell] === 1 || this.keptClear.includes(cell))
        continue;
      compared++;
      const crowd = table
        .around(cell)
        .reduce((sum, near) => sum + mines[near], ownCrowding * mines[cell]);
      if (crowd > bestCrowd) [best, bestCrowd] = [cell, crowd];
    }
    return best;
  }
}

/** A start, the cells that it keeps clear, and bombs around them, before any repair. */
export function drawBoard(
  rules: Rules,
  random: Random,
): { start: Cell; clear: Cell[]; mines: Uint8Array } {
  const { isHole } = tableOf(rules);
  let place = random.below(isHole.length);
  while (isHole[place] === 1) place = random.below(isHole.length);
  const start = cellAt(rules.width, place);
  const clear = protectedCells({ ...rules, firstClick: 'opening' }, start);
  return { start, clear, mines: fillSlots(rules, clear, random) };
}

export function dealNoGuess(
  rules: Rules,
  seed: string,
  purpose = 'no-guess',
): Result<NoGuessBoard> {
  const { width, height } = rules;
  const table = tableOf(rules);
  const random = randomStream(seed, purpose);
  let workLeft = budget.base + budget.perCell * width * height;

  while (workLeft > 0) {
    const { start, clear, mines } = drawBoard(rules, random);
    const board = new Deducer(table, rules.maxPerCell, mines);
    const keptClear = clear.map((cell) => indexOf(width, cell));
    const repair = new Repair(board, rules, keptClear, random);

    for (let round = 0; round < roundsPerDeal; round++) {
      const result = repair.playRound(1 + Math.floor(round / 6), workLeft);
      if (result === 'hopeless') break;
      if (result === 'repaired') continue;
      return succeed({ layout: toRows(width, mines), start });
    }
    workLeft -= board.work + cost.deal;
  }
  const board = `${width}×${height} board with ${counted(rules.mines, 'bomb')}`;
  const advice = whyCutOff(table) ?? 'Try fewer bombs.';
  return fail('no-board-found', `Found no ${board} that needs no guess. ${advice}`, 'mines');
}

/** No clue can tell of a cell that no chain of neighbours leads to. */
function whyCutOff(table: NeighbourTable): string | undefined {
  const start = table.isHole.indexOf(0);
  const apart = distancesFrom(table, start).findIndex(
    (steps, cell) => steps === 0 && table.isHole[cell] === 0,
  );
  const [one, other] = [start, apart].map((cell) => cellName(cellAt(table.width, cell)));
  return apart < 0 ? undefined : `No chain of neighbours joins ${one} to ${other}.`;
}

/**
 * The no-guess board that a seed deals: the one that `create` uses when `noGuess` is set. Where none
 * is found within the work budget, that is a `no-board-found` error and never an ordinary board.
 */
export function placeMinesNoGuess(config: Config, seed: string): Result<NoGuessBoard> {
  const rules = checkConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  return failed(normalSeed) ? normalSeed : dealNoGuess(rules.right, normalSeed.right);
}
