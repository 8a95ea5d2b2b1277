import { mostNeighbours } from '../../core/adjacency';
import { cellAt, indexOf, toRows, type Cell } from '../../core/grid';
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

/** Moves bombs out of the deducer's way, on one dealt board. */
class Repair {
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

    let searched = 0;
    while (board.hidden > 0) {
      let blocker = this.blockerAtFrontier();
      if (blocker === undefined) {
        while (!board.isHidden(board.cells[searched % board.cells.length])) searched++;
        blocker = this.wallAround(board.cells[searched % board.cells.length]);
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
      const beside = board.around.map((offset) => clue + offset);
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
    const { stride, revealed, mines } = this.board;
    const start = cellAt(stride, this.keptClear[0]);
    let wall = pocket;
    for (let cell = pocket; !revealed[cell]; this.board.work++) {
      if (mines[cell] > 0) wall = cell;
      const { row, column } = cellAt(stride, cell);
      cell += Math.sign(start.row - row) * stride + Math.sign(start.column - column);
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
    const { cells, mines, around } = board;
    let best: number | undefined;
    let bestCrowd = -1;
    for (let tries = 0, compared = 0; tries < mostDraws && compared < placesToCompare; tries++) {
      board.work += cost.drawnPlace;
      const cell = cells[random.below(cells.length)];
      // A free slot is drawn, not a cell, as in an ordinary deal.
      const taken = random.below(this.rules.maxPerCell) < mines[cell];
      if (taken || cell === from || this.keptClear.includes(cell)) continue;
      compared++;
      const crowd = around.reduce(
        (sum, offset) => sum + mines[cell + offset],
        mostNeighbours * mines[cell],
      );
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
  const start = cellAt(rules.width, random.below(rules.width * rules.height));
  const clear = protectedCells({ ...rules, firstClick: 'opening' }, start);
  return { start, clear, mines: fillSlots(rules, clear, random) };
}

export function dealNoGuess(
  rules: Rules,
  seed: string,
  purpose = 'no-guess',
): Result<NoGuessBoard> {
  const { width, height } = rules;
  const random = randomStream(seed, purpose);
  let workLeft = budget.base + budget.perCell * width * height;

  while (workLeft > 0) {
    const { start, clear, mines: drawn } = drawBoard(rules, random);
    const board = new Deducer(rules, rules.maxPerCell, drawn);
    const keptClear = clear.map((cell) => board.cells[indexOf(width, cell)]);
    const repair = new Repair(board, rules, keptClear, random);

    for (let round = 0; round < roundsPerDeal; round++) {
      const result = repair.playRound(1 + Math.floor(round / 6), workLeft);
      if (result === 'hopeless') break;
      if (result === 'repaired') continue;
      const mines = board.cells.map((cell) => board.mines[cell]);
      return succeed({ layout: toRows(width, mines), start });
    }
    workLeft -= board.work + cost.deal;
  }
  const board = `${width}×${height} board with ${counted(rules.mines, 'bomb')}`;
  return fail('no-board-found', `Found no ${board} that needs no guess. Try fewer bombs.`, 'mines');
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
