import type { battleship, Cell, Line, minesweeper, Result, Size } from '@gridops/engine';
import type { Setting } from '../settings/setting';

export interface MineStudy {
  readonly game: 'minesweeper';
  readonly position: minesweeper.Position;
  /** The player's own notes, which are no evidence. */
  readonly flags: readonly Cell[];
}

export interface ShipStudy {
  readonly game: 'battleship' | 'solitaire';
  readonly position: battleship.Position;
  /** The salvo and scoring of the game that the position is from. An edit leaves the game behind. */
  readonly aim?: battleship.SuggestOptions;
}

/** A position that is being looked into. It is always well formed, though no layout may fit it. */
export type Study = MineStudy | ShipStudy;

/** What can be done with one game's studies. Methods, so that any editor widens to the general one. */
export interface Editor<Each extends Study = Study> {
  readonly blank: Each;
  /** Its size and its rules. */
  readonly settings: readonly Setting<Each>[];
  sizeOf(study: Each): Size;
  /** The brush that would paint a cell as it is. Every game has `clear`. */
  brushAt(study: Each, cell: Cell): string;
  paint(study: Each, cell: Cell, brush: string): Result<Each>;
  /** Keeps its shape and rules. */
  cleared(study: Each): Each;
  /** As `readAny` reads it. */
  toText(study: Each): string;
  toParameters(study: Each): [name: string, value: string][];
  fromParameters(query: URLSearchParams): Result<Each>;
}

/** Something to say of a position, and where to point while saying it. */
export interface Finding {
  readonly kind: 'good' | 'guess' | 'bad' | 'plain';
  readonly headline: string;
  readonly sentence: string;
  readonly cell?: Cell;
  readonly clues?: readonly Cell[];
  readonly lines?: readonly Line[];
  /** Figures for the best guess and the next, each row led by its title. The first names the cells. */
  readonly comparison?: readonly (readonly string[])[];
}

/** All that the solvers make of a study. */
export interface Report {
  /** Absent where no layout fits. */
  readonly odds?: { readonly exact: boolean; readonly cells: (number | null)[][] };
  /** The best move, or what is wrong with the position. */
  readonly advice: Finding;
  /** The ships of a puzzle that has one solution. */
  readonly solution?: battleship.Fleet;
  /** A line on the position as a whole. */
  readonly note?: string;
}
