import { stepsIn, type ShapeSettings } from './board-shape';
import { cellAt, indexOf, type Cell, type Grid, type Size } from './grid';

/** The indices of the cells that a shape's steps or links lead to from one cell, in reading order. */
function reachedFrom({ width, height }: Size, shape: ShapeSettings, cell: number): number[] {
  const { row, column } = cellAt(width, cell);
  const along = (line: number, lines: number): number =>
    shape.wrap ? ((line % lines) + lines) % lines : line >= 0 && line < lines ? line : NaN;
  const reached =
    shape.links?.[cell] ??
    stepsIn(shape, row).map(
      ([rows, columns]) => along(row + rows, height) * width + along(column + columns, width),
    );
  return [...new Set(reached)].filter((near) => near >= 0 && near !== cell).sort((a, b) => a - b);
}

/**
 * Every cell's neighbours, in reading order, on which no-guess deals depend. A cell is its index in
 * that order, and its list holds offsets from it, so that the cells far from any edge share one:
 *
 * ```ts
 * for (let at = first[cell]; offsets[at] !== 0; at++) visit(cell + offsets[at]);
 * ```
 *
 * Holes stay in the lists. They hold no bomb and never open, so most loops need not look out for them.
 */
export class NeighbourTable implements Size {
  readonly width: number;
  readonly height: number;
  /** Where each cell's list begins. A list ends at an offset of 0. */
  readonly first: Int32Array;
  readonly offsets: Int32Array;
  /** The same offsets as rows down and columns right, for reading a grid. A list's end is below them all. */
  readonly down: Int32Array;
  readonly right: Int32Array;
  /** Each offset times 32, plus the place that the cell has in that neighbour's own list: one read for both. */
  readonly waysBack: Int32Array;
  /** 1 for each hole. */
  readonly isHole: Uint8Array;
  /** How many cells are not holes. */
  readonly cellCount: number;
  /** No cell has more neighbours than this. */
  readonly mostNeighbours: number;
  /** Whether a cell's neighbours are the squares that touch it, with no wrapping. */
  readonly isSquare: boolean;

  constructor(size: Size, shape: ShapeSettings) {
    const { width, height } = size;
    const { links, holes = [] } = shape;
    const steps = stepsIn(shape, 0);
    // This far from the edges, a cell's list and its neighbours' lists are the same everywhere.
    const margin = links ? Infinity : 2 * Math.max(0, ...steps.flat());
    const first = new Int32Array(width * height);
    const lists: number[] = [];
    const owners: number[] = [];
    for (let row = 0, cell = 0; row < height; cell = ++row * width) {
      if (row >= margin + 2 && row < height - margin) {
        // From two rows up, since hexagons lean one way and the other in turn.
        first.copyWithin(cell, cell - 2 * width, cell - width);
        continue;
      }
      for (let column = 0; column < width; column++, cell++) {
        const isLikeLast = column > margin && column < width - margin;
        first[cell] = isLikeLast ? first[cell - 1] : lists.length;
        if (isLikeLast) continue;
        owners.push(cell);
        for (const near of reachedFrom(size, shape, cell)) lists.push(near - cell);
        lists.push(0);
      }
    }

    this.width = width;
    this.height = height;
    this.first = first;
    this.offsets = new Int32Array(lists);
    this.down = new Int32Array(lists.length).fill(height);
    this.right = new Int32Array(lists.length);
    this.waysBack = new Int32Array(lists.length);
    for (const cell of owners) {
      for (let at = first[cell]; lists[at] !== 0; at++) {
        const near = cell + lists[at];
        this.right[at] = (near % width) - (cell % width);
        this.down[at] = (lists[at] - this.right[at]) / width;
        this.waysBack[at] = 32 * lists[at] + this.placeOf(cell, near);
      }
    }
    this.isHole = new Uint8Array(first.length);
    for (const hole of holes) this.isHole[indexOf(width, hole)] = 1;
    this.cellCount = first.length - holes.length;
    this.mostNeighbours =
      links?.reduce((most, { length }) => Math.max(most, length), 0) ?? steps.length;
    this.isSquare = !(links ?? shape.neighbourhood ?? shape.wrap);
  }

  /** The place that a cell has in the list of `owner`, or -1 if they are not neighbours. */
  placeOf(cell: number, owner: number): number {
    const { first, offsets } = this;
    for (let at = first[owner]; offsets[at] !== 0; at++) {
      if (owner + offsets[at] === cell) return at - first[owner];
    }
    return -1;
  }

  /** The indices of a cell's neighbours, without the holes. */
  around(cell: number): number[] {
    const { first, offsets, isHole } = this;
    const found: number[] = [];
    if (isHole[cell] !== 0) return found;
    for (let at = first[cell]; offsets[at] !== 0; at++) {
      if (isHole[cell + offsets[at]] === 0) found.push(cell + offsets[at]);
    }
    return found;
  }

  /** A cell's neighbours, without the holes. */
  neighbours(cell: Cell): Cell[] {
    return this.around(indexOf(this.width, cell)).map((near) => cellAt(this.width, near));
  }

  /** The total of a cell's neighbours in a grid. */
  sumAround(grid: Grid<number>, row: number, column: number): number {
    const { offsets, down, right } = this;
    let sum = 0;
    for (let at = this.first[row * this.width + column]; offsets[at] !== 0;) {
      // Neighbours in one row come together, and finding the row is half of the work.
      const rows = down[at];
      const line = grid[row + rows];
      do sum += line[column + right[at++]];
      while (down[at] === rows);
    }
    return sum;
  }
}

const mostKept = 12;
const kept: { readonly table: NeighbourTable; readonly spelled: readonly unknown[] }[] = [];
const spellings = /* @__PURE__ */ new WeakMap<object, string>();

/** A setting in a form that `===` compares. A list is read only the first time that it is seen. */
function spell(setting: object | string | undefined): string | undefined {
  if (typeof setting !== 'object') return setting;
  if (!spellings.has(setting)) spellings.set(setting, JSON.stringify(setting));
  return spellings.get(setting);
}

/** The table of a board. The latest few are kept, so asking again takes next to no time. */
export function tableOf(size: Size & ShapeSettings, shape: ShapeSettings = size): NeighbourTable {
  const neighbourhood = spell(shape.neighbourhood);
  const wrap = shape.wrap === true;
  const holes = spell(shape.holes);
  const links = spell(shape.links);
  for (const { table, spelled } of kept) {
    if (table.width !== size.width || table.height !== size.height) continue;
    if (spelled[0] !== neighbourhood || spelled[1] !== wrap) continue;
    if (spelled[2] === holes && spelled[3] === links) return table;
  }
  const table = new NeighbourTable(size, shape);
  kept.unshift({ table, spelled: [neighbourhood, wrap, holes, links] });
  kept.splice(mostKept);
  return table;
}
