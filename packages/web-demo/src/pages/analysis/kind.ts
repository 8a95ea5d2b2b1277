import type { BoardConfig } from '@gridops/board';
import type { Figure } from '@gridops/board/drawing';
import type { Cell } from '@gridops/engine';
import type { FamilyName, Report, Study } from '@gridops/table';
import type { ReactNode } from 'react';

/** One thing that a click can put in a cell. */
export interface Brush {
  /** As the game's editor names it. */
  readonly name: string;
  readonly label: string;
  readonly face: ReactNode;
  /** The caption of the row of brushes that it stands in. */
  readonly group?: string;
  /** The keys that paint it, in lower case. */
  readonly keys: readonly string[];
}

/** How one cell is drawn in a saved picture. */
export interface Tile {
  readonly isOpen: boolean;
  readonly text?: string;
  /** A path on a 32-unit square, and its colour. */
  readonly shape?: readonly [outline: string, fill: string];
}

/** All that the screen knows of one game. Methods, so that any kind widens to the general one. */
export interface Kind<Each extends Study = Study> {
  readonly family: FamilyName;
  /** What the odds are of. */
  readonly hidden: string;
  /** How to fill in a board. */
  readonly help: string;
  /** The link's query for a position that shows what the screen does. */
  readonly example: string;
  /** What a right-click or a long press paints. */
  readonly secondary: string;
  brushes(study: Each): readonly Brush[];
  diagram(
    study: Each,
    report: Report | null,
  ): Pick<BoardConfig, 'view' | 'clues'> & { readonly label: string };
  /** What is needed besides the cells to read a saved picture. */
  caption(study: Each): string;
  tile(brush: string): Tile | undefined;
  figure(chance: number, best: number): Figure;
  /** What stands past the end of a row or a column. */
  margin?(study: Each, axis: keyof Cell): readonly string[] | undefined;
}
