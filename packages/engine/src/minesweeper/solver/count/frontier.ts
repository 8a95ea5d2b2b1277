import { lowestBit } from '../../../core/bits';
import { withRoom } from '../../../core/buffers';
import type { SolverBoard } from '../solver-board';

/** The group of the undecided cells that touch no clue. */
export const outside = 0;

/**
 * Stage 2, group: cells that touch the same clues are interchangeable, so they are counted as one
 * group. Groups are numbered from 1, and clues by their place in the board's list. A group touches
 * no more clues than a cell has neighbours, nor a clue more groups.
 */
export class Frontier {
  /** The places that each group has in `cluesOfGroup`, and each clue in `groupsOfClue`. */
  stride = 0;
  /** One more than the last group. */
  groupEnd = 1;
  /** The undecided cells that touch a clue. */
  cells = new Int32Array(0);
  cellCount = 0;
  groupOf = new Int32Array(0);
  /** For each group, how many cells it has, and one of them. */
  size = new Int32Array(0);
  firstCell = new Int32Array(0);
  cluesOfGroup = new Int32Array(0);
  groupDegree = new Uint8Array(0);
  groupsOfClue = new Int32Array(0);
  clueDegree = new Uint8Array(0);

  // A tree of sets of clues: each node is its parent's set with one more clue.
  #parent = new Int32Array(0);
  #lastClue = new Int32Array(0);
  #newestChild = new Int32Array(0);
  #groupOfNode = new Int32Array(0);

  build(board: SolverBoard): void {
    for (let index = 0; index < this.cellCount; index++) this.groupOf[this.cells[index]] = outside;
    this.#reserve(board);
    this.#sortCellsByClues(board);
    this.#linkGroups();
    this.size[outside] = board.undecidedCells - this.cellCount;
  }

  /** Each clue moves its cells one level down the tree, leaving their nodes in `groupOf`. */
  #sortCellsByClues({ clues, clueCount, around, table }: SolverBoard): void {
    const { first, offsets } = table;
    const { groupOf, cells, clueDegree } = this;
    const parent = this.#parent;
    const lastClue = this.#lastClue;
    const newestChild = this.#newestChild;
    const groupOfNode = this.#groupOfNode;
    let nodes = 1;
    let cellCount = 0;
    newestChild[0] = 0;
    for (let clue = 0; clue < clueCount; clue++) {
      const firstNew = nodes;
      const centre = clues[clue];
      const list = first[centre];
      clueDegree[clue] = 0;
      for (let mask = around[centre]; mask !== 0; mask &= mask - 1) {
        const cell = centre + offsets[list + lowestBit(mask)];
        const node = groupOf[cell];
        if (node === 0) cells[cellCount++] = cell;
        if (newestChild[node] < firstNew) {
          parent[nodes] = node;
          lastClue[nodes] = clue;
          newestChild[nodes] = 0;
          groupOfNode[nodes] = outside;
          newestChild[node] = nodes++;
        }
        groupOf[cell] = newestChild[node];
      }
    }
    this.cellCount = cellCount;
  }

  /** Makes a group of each node that has cells. The path to the root lists its clues. */
  #linkGroups(): void {
    const { groupOf, cells, size, cluesOfGroup, groupsOfClue, clueDegree, stride } = this;
    const groupOfNode = this.#groupOfNode;
    let groupEnd = 1;
    for (let index = 0; index < this.cellCount; index++) {
      const cell = cells[index];
      const leaf = groupOf[cell];
      if (groupOfNode[leaf] === outside) {
        const group = (groupOfNode[leaf] = groupEnd++);
        let degree = 0;
        for (let node = leaf; node !== 0; node = this.#parent[node]) {
          const clue = this.#lastClue[node];
          cluesOfGroup[stride * group + degree++] = clue;
          groupsOfClue[stride * clue + clueDegree[clue]++] = group;
        }
        this.groupDegree[group] = degree;
        this.firstCell[group] = cell;
        size[group] = 0;
      }
      groupOf[cell] = groupOfNode[leaf];
      size[groupOf[cell]]++;
    }
    this.groupEnd = groupEnd;
  }

  #reserve({ area, clueCount, table }: SolverBoard): void {
    const stride = (this.stride = table.mostNeighbours);
    if (area > this.groupOf.length) {
      this.groupOf = new Int32Array(area);
      this.cells = new Int32Array(area);
      this.size = new Int32Array(area);
      this.firstCell = new Int32Array(area);
      this.groupDegree = new Uint8Array(area);
      this.clueDegree = new Uint8Array(area);
    }
    if (stride * area > this.cluesOfGroup.length) this.cluesOfGroup = new Int32Array(stride * area);
    const links = stride * clueCount + 1;
    if (links <= this.#parent.length) return;
    this.groupsOfClue = withRoom(this.groupsOfClue, links);
    this.#parent = withRoom(this.#parent, links);
    this.#lastClue = withRoom(this.#lastClue, links);
    this.#newestChild = withRoom(this.#newestChild, links);
    this.#groupOfNode = withRoom(this.#groupOfNode, links);
  }
}
