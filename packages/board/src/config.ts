import type { AnyView, Cell, Grid, Line, Move, Player, ShapeSettings } from '@gridops/engine';
import type { Clue, Fleet, SoloView } from '@gridops/engine/battleship';
import type { View } from '@gridops/engine/minesweeper';

/** A minefield alone. With no `shape` it is a rectangle of squares. A config or a position will do for one. */
export type MinefieldDiagram = Pick<View, 'game' | 'board'> & { readonly shape?: ShapeSettings };
/** Battleship's waters alone. */
export type WatersDiagram = Pick<SoloView, 'game' | 'target'> & {
  readonly islands?: readonly Cell[];
};

/** A view of any game. For a diagram, a game for one needs only its name and its board. */
export type BoardView = AnyView | MinefieldDiagram | WatersDiagram;

/** A move made on a board, ready for the engine. */
export type BoardMove =
  | { readonly type: 'reveal' | 'chord' | 'flag' | 'fire' | 'back'; readonly cell: Cell }
  | Extract<Move, { type: 'mark' }>;

/** A step in a defusal, ready for the engine: a wire is cut, or the fuse has burnt down. */
export type DefusalMove =
  { readonly type: 'cut'; readonly wire: number } | { readonly type: 'tick' };

/** Cells to draw attention to. The board scrolls to the first `played`, `pointed` or `start`. */
export interface Highlights {
  /** A gold ring: the cells that a hint would play. */
  readonly pointed?: readonly Cell[];
  /** A dashed ring: the clues that prove it. */
  readonly proof?: readonly Cell[];
  /** A gold band: the rows and columns of a puzzle whose counts prove it. */
  readonly lines?: readonly Line[];
  /** A plain ring: the cells that a player chose. */
  readonly played?: readonly Cell[];
  /** A cross on the cell to dig first. By default, the one that a no-guess view names. */
  readonly start?: Cell;
}

/** What a tap does: the same as a click, or as a right click. */
export type Tool = 'dig' | 'flag';

/** The built-in looks. CSS variables such as `--gridops-water` change any of them. */
export type Theme = 'light' | 'dark' | 'classic' | 'contrast';

/** What a board shows, and whom it tells of what the player does. Only `view` is required. */
export interface BoardConfig {
  readonly view: BoardView;
  /**
   * In a game for two, the player whose minefield or whose waters to draw. By default, the board
   * that the viewer plays on.
   */
  readonly side?: Player;
  /** The grid's accessible name, such as "Minefield". */
  readonly label?: string;
  /** `light` by default. */
  readonly theme?: Theme;
  /** Each cell's chance of a bomb or a ship, from 0 to 1: the `cells` of the engine's odds. */
  readonly odds?: Grid<number | null>;
  readonly highlights?: Highlights;
  /** On a Battleship diagram, the cells that are shown as in a solitaire puzzle. */
  readonly clues?: readonly Clue[];
  /** Moves that a server has yet to answer, which are drawn at once. */
  readonly pending?: readonly Move[];
  /** On a minefield, whether the last flag turns to a question mark, which is kept in `pencil`. */
  readonly questionMarks?: boolean;
  /** On a minefield, whether a click on a number flags its neighbours when they must all be bombs. */
  readonly flagChord?: boolean;
  /**
   * The cells pencilled in as water, or with a question mark. The board changes this itself, and calls
   * `onPencil`.
   */
  readonly pencil?: readonly Cell[];
  /**
   * The ships to arrange, while the viewer has a fleet to place. The board changes this itself, and
   * calls `onFleet`. Ships that break a rule are marked.
   */
  readonly fleet?: Fleet;

  /** A cell's side in pixels, in place of fitting the page. Zooming changes it, and calls `onZoom`. */
  readonly cellSize?: number;
  /** Where the switch of tools stands, `dig` by default. The switch changes it, and calls `onTool`. */
  readonly tool?: Tool;
  /** Takes the keyboard's focus when there is a move to make, if nothing else has it. */
  readonly autofocus?: boolean;
  /** `false` hides the switch of tools, such as Dig and Flag, and the zoom buttons. */
  readonly controls?: boolean;
  /** An element of your own to show above the board. It keeps your page's styles. */
  readonly head?: Element;
  /** The same, below the board and between its controls. */
  readonly foot?: Element;
  /** The same, laid over the board. */
  readonly cover?: Element;

  /** Without it the board is read-only, as it is whenever the view gives the viewer no move. */
  readonly onMove?: (move: BoardMove) => void;
  /**
   * Offers the wires of a struck bomb. Without it the fuse just burns down, and `onMove` then hears a
   * `reveal` of that cell, which comes after the deadline and so sets the bomb off.
   */
  readonly onDefuse?: (move: DefusalMove) => void;
  /**
   * Makes the board an editor: it reports a click on any cell here, and makes no moves. `secondary` is a
   * right-click, a long press or F. Once it is in use, the cursor follows only the `played` highlight.
   */
  readonly onCell?: (cell: Cell, secondary: boolean) => void;
  /** A key typed on a cell, F included. If it returns true, the cursor goes on to the next cell, and that is all. */
  readonly onType?: (cell: Cell, key: string) => boolean;
  /** A click that was not made a move, such as on a line whose ships are all found, and why. */
  readonly onDecline?: (reason: string) => void;
  /** Whether a button or finger is down on a cell that it would dig. */
  readonly onPress?: (pressed: boolean) => void;
  readonly onPencil?: (pencil: readonly Cell[]) => void;
  readonly onFleet?: (fleet: Fleet) => void;
  readonly onTool?: (tool: Tool) => void;
  readonly onZoom?: (cellSize: number) => void;
}

/** A board in a page. */
export interface Board {
  /** Changes the settings given and keeps the rest; `undefined` clears one. Drawn by the next frame. */
  readonly set: (changes: Partial<BoardConfig>) => void;
  /** Removes the board, and all its listeners and timers. */
  readonly destroy: () => void;
}
