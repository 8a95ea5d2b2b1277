import type { Cell, Size } from '@gridops/engine';
import type { Area } from '../area';
import type { Figure } from '../art/heat';
import type { Marker } from '../art/markers';
import type { Sight } from './cell-canvas';
import type { BoardConfig, BoardView, Tool } from '../config';
import type { Geometry, Tiling } from '../geometry';
import type { Press } from '../press';

/** How one cell looks and reads. Faces with the same `words` and `className` have the same content. */
export interface Face {
  readonly className: string;
  /** What a screen reader says after the cell's name. */
  readonly words: string;
  readonly content?: () => Node | string;
  /** Its odds, which are painted under it. */
  readonly figure?: Figure;
}

/** Changes a setting that the board looks after itself. */
export type Change = (changes: Pick<BoardConfig, 'pencil' | 'fleet'>) => void;

/** What a config comes to on one board: its look, and what input means. It holds no state. */
export interface Scene {
  /** Its CSS classes. A scene of another style, game or size gets a new chart. */
  readonly style: string;
  readonly size: Size;
  /** A scene of another tiling must have another style. */
  readonly tiling?: Tiling;
  /** The grid's name, unless the config gives one. */
  readonly label: string;
  /** Whether the viewer has a move to make on it. */
  readonly open: boolean;
  /** The label and the icon's path of each tool, where there is a choice. */
  readonly tools?: Readonly<Record<Tool, readonly [label: string, icon: string]>>;
  /** Whether holding a finger down means something. If not, a slow tap is still a tap. */
  readonly hasLongPress: boolean;
  /** Whether a drag along a row or column is one press, on all of its cells. */
  readonly hasStrokes?: boolean;
  readonly markers: readonly Marker[];
  /** A cell to keep in sight. */
  readonly start?: Cell | null;
  /** The cell to show first, where that is not the corner. */
  readonly opening?: () => Cell | undefined;
  /** Something that stays the same (`===`) for as long as a row's faces do, which lets the row be skipped. */
  rowKey?(row: number): unknown;
  /** The keyboard's cursor jumps over holes. */
  isHole?(cell: Cell): boolean;
  /** The cells that a number counts, where the eye could not tell. */
  readonly countedBy?: (cell: Cell) => readonly Cell[];
  faceAt(cell: Cell, withOdds: boolean): Face;
  /** What letting go would do. A marker of the class `pressed` is a cell about to be dug, which the artwork draws. */
  preview(press: Press, tool: Tool): Marker[];
  act(press: Press, tool: Tool, change: Change): void;
}

/** Where artwork goes. */
export interface Layers {
  readonly geometry: Geometry;
  /** Below and above the cells, each a box the size of the board. */
  readonly under: HTMLElement;
  readonly over: HTMLElement;
  /** The grid of rulers and board, which has room along the right and bottom edges. */
  readonly viewport: HTMLElement;
}

/** The cells that are held down, and the one under the mouse, if any. */
export interface Touched {
  readonly pressed: readonly Cell[];
  readonly hovered: readonly Cell[];
}

/** All that is drawn besides the cells. It remembers what it has drawn, and redraws what differs. */
export interface Artwork<Drawn extends Scene = Scene> {
  /** Only the area need be drawn. It is called again when more comes into sight. */
  draw(scene: Drawn, area: Area, lastPlayed: Cell | null): void;
  /** For artwork on a canvas: the sight, the colours or the font have changed. */
  look?(sight: Sight): void;
  touch?(touched: Touched): void;
}

/** How the views of one game are drawn. Methods, so that any drawing widens to the general one. */
export interface Drawing<View extends BoardView = BoardView, Drawn extends Scene = Scene> {
  sceneOf(view: View, config: BoardConfig): Drawn;
  createArtwork(first: Drawn, layers: Layers, change: Change): Artwork<Drawn>;
}
