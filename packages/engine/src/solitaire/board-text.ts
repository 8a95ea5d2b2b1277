import { pieces } from '../battleship/solver/clues';
import { writeDiagram } from '../core/board-text';
import { faceText, type Diagram } from '../core/diagram';
import type { TextOptions } from '../core/game';
import type { Piece } from './puzzle';
import type { View } from './view';

/** The ASCII character for each piece. */
export const symbols = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ pieces.map((kind) => [kind, faceText({ kind })]),
) as Readonly<Record<Piece, string>>;

/** What each cell and each count of a puzzle shows. */
export function diagramOf({ squares, lines }: Pick<View, 'squares' | 'lines'>): Diagram {
  const faces = squares.map((row) =>
    row.map(({ piece, given, clash }) => ({ kind: piece ?? ('unmarked' as const), given, clash })),
  );
  return { kind: 'puzzle', faces, counts: lines };
}

/**
 * The board and its counts, as text. In the plain style . is unknown, ~ water, O a ship of one cell,
 * ^ v < and > a ship's ends, # its middle, and X a piece whose shape is not known yet. The
 * `spoilers` style hides all but the clues.
 *
 * @example
 * ```ts
 * console.log(toText(view(state)));
 * ```
 */
export function toText(view: View, options: TextOptions = {}): string {
  return writeDiagram(diagramOf(view), options);
}
