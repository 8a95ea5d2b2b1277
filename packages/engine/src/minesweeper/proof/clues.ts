import { indexOf, type Cell } from '../../core/grid';
import type { Position } from '../solver';
import { tableOfPosition } from '../solver/position';

/** A revealed number that still borders covered cells. */
export interface Clue extends Cell {
  readonly shows: number;
  /** The bombs in `covered`: what it shows, less those defused. */
  readonly need: number;
  /** Its covered neighbours, by their place in reading order. */
  readonly covered: readonly number[];
}

/** The clues of a position, in reading order and by the covered cells that they touch. */
export class Clues {
  readonly all: Clue[] = [];
  readonly #touching = new Map<number, Clue[]>();

  constructor(position: Position) {
    const { rows, known = [] } = position;
    const table = tableOfPosition(position);
    const defused = new Map(known.map((cell) => [indexOf(table.width, cell), cell.mines]));
    rows.forEach((values, row) => {
      values.forEach((shows, column) => {
        if (shows === null) return;
        const around = table
          .neighbours({ row, column })
          .filter((cell) => rows[cell.row][cell.column] === null)
          .map((cell) => indexOf(table.width, cell));
        const covered = around.filter((cell) => !defused.has(cell));
        const need = around.reduce((left, cell) => left - (defused.get(cell) ?? 0), shows);
        if (covered.length > 0) this.#add({ row, column, shows, need, covered });
      });
    });
  }

  #add(clue: Clue): void {
    this.all.push(clue);
    for (const cell of clue.covered) this.#touching.set(cell, [...this.touching(cell), clue]);
  }

  touching(cell: number): readonly Clue[] {
    return this.#touching.get(cell) ?? [];
  }

  /** The clues linked to a cell through shared covered cells, nearest first. */
  linkedTo(cell: number, most: number): Clue[] {
    const linked = new Set(this.touching(cell));
    for (const { covered } of linked) {
      if (linked.size >= most) break;
      for (const other of covered) for (const clue of this.touching(other)) linked.add(clue);
    }
    return [...linked];
  }
}

/** The position with its other numbers withheld. Their cells are still known to be safe. */
export function withOnly(
  position: Position,
  all: readonly Clue[],
  some: readonly Clue[],
): Position {
  const kept = new Set(some);
  const withheld = all
    .filter((clue) => !kept.has(clue))
    .map(({ row, column }) => ({ row, column, mines: 0 }));
  const rows = position.rows.map((values) => [...values]);
  for (const { row, column } of withheld) rows[row][column] = null;
  return { ...position, rows, known: [...(position.known ?? []), ...withheld] };
}
