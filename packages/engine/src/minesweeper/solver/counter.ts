import { BombTotal, type CountResult } from './count/bomb-total';
import type { SolverBoard } from './solver-board';
import { Frontier, outside } from './count/frontier';
import { Route, type Part } from './count/route';
import { StateGraph } from './count/state-graph';
import { Sweep } from './count/sweep';
import type { Work } from './work';

/** The steps that it takes to group and route one cell of the frontier. */
const cellSteps = 40;

/** Takes a settled board through the stages of an exact count, and holds the result. */
export class Counter {
  readonly frontier = new Frontier();
  readonly route = new Route(this.frontier);
  readonly graph = new StateGraph(this.frontier, this.route);
  readonly sweep = new Sweep(this.frontier, this.route, this.graph);
  readonly #total = new BombTotal();
  parts: Part[] = [];
  /** For each group, the chance that a given cell of it holds a bomb. */
  risks = new Float64Array(0);

  /** The natural logarithm of the number of layouts, counting a cell's slots as distinct. */
  get logLayouts(): number {
    return this.#total.logLayouts;
  }

  /** The risk of an undecided cell. */
  riskAt(cell: number): number {
    return this.risks[this.frontier.groupOf[cell]];
  }

  count(board: SolverBoard, work: Work): CountResult {
    this.divide(board);
    const { parts, sweep, risks } = this;
    work.spend(cellSteps * this.frontier.cellCount);
    for (const part of parts) {
      if (!this.countPart(board, part, work)) return 'too-hard';
      if (part.totals === 0) return 'impossible';
    }

    const total = this.#total;
    const perCell = board.slots;
    const outsideSlots = this.frontier.size[outside] * perCell;
    const result = total.weigh(
      parts,
      sweep.counts,
      { mines: board.minesLeft, outsideSlots, perCell },
      work,
    );
    if (result !== 'counted') return result;
    risks[outside] = total.outsideRisk;
    for (let leaf = 0; leaf < parts.length; leaf++) {
      if (!sweep.writeRisks(parts[leaf], perCell, total.rest, total.start[leaf], risks))
        return 'too-hard';
    }
    return 'counted';
  }

  /** Starts afresh on a board, and finds its groups and parts. */
  divide(board: SolverBoard): void {
    if (board.area > this.risks.length) this.risks = new Float64Array(board.area);
    this.frontier.build(board);
    this.parts = this.route.split(board);
    this.graph.reset(board);
    this.sweep.reset();
  }

  /** Counts one part's layouts by their number of bombs. Returns false if that does not fit. */
  countPart(board: SolverBoard, part: Part, work: Work): boolean {
    this.route.improve(board, part, work);
    return this.graph.addPart(board, part, work) && this.sweep.count(part, board.slots, work);
  }
}
