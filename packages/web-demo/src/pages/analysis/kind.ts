import type { BoardConfig } from '@gridops/board';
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
}
