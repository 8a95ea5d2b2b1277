import { cellsBetween, type Cell, type Line } from '@gridops/engine';
import type { LineTally, Piece, Square, View } from '@gridops/engine/solitaire';
import { fillLine, strokeMove, withPendingMarks } from '@gridops/table';
import { markersOn, type Marker } from '../../art/markers';
import type { BoardConfig, Tool } from '../../config';
import { path, svg } from '../../dom';
import type { Press } from '../../press';
import type { Scene } from '../../chart/scene';

export interface Puzzle extends Scene {
  readonly view: View;
  /** The lines that a hint rests on. */
  readonly proof: readonly Line[];
  /** Whether a click on a line's count would fill it with water. */
  canFill(line: Line): boolean;
  fill(line: Line): void;
}

const waves = 'M3 9q3-4 6 0t6 0t6 0M3 15q3-4 6 0t6 0t6 0';

const pieceWords: Partial<Record<Piece, string>> = {
  single: 'ship of one cell',
  middle: 'middle of a ship',
  ship: 'ship',
  water: 'water',
};

const drawWaves = (): SVGElement =>
  svg('svg', { viewBox: '-8 -8 40 40', 'aria-hidden': 'true' }, path('waves', waves));

export const tallyOf = ({ lines }: View, { axis, index }: Line): LineTally =>
  lines[`${axis}s`][index];

/** A solitaire puzzle, and the player's marks on it. */
export function puzzle(view: View, { pending = [], highlights, onMove }: BoardConfig): Puzzle {
  const sheet = withPendingMarks(view, pending);
  const open = view.status === 'playing';
  const squareAt = ({ row, column }: Cell): Square => sheet.squares[row][column];
  const strokeOf = (
    { cell, from = cell, intent }: Press,
    tool: Tool,
  ): ReturnType<typeof strokeMove> =>
    intent === 'chord'
      ? null
      : strokeMove(
          sheet,
          cellsBetween(from, cell),
          (intent === 'primary') === (tool === 'dig') ? 'primary' : 'secondary',
        );
  const fillOf = (line: Line): ReturnType<typeof fillLine> =>
    open && onMove && tallyOf(view, line).state === 'met' ? fillLine(sheet, line) : null;

  return {
    view,
    proof: highlights?.lines ?? [],
    style: 'puzzle',
    label: 'Puzzle',
    size: view.puzzle,
    open,
    tools: {
      dig: ['Water', waves],
      flag: ['Ship', 'M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7M12 7v10'],
    },
    hasLongPress: false,
    hasStrokes: true,
    markers: [],

    faceAt(cell) {
      const { mark, piece, given, clash } = squareAt(cell);
      const counts = (['row', 'column'] as const).map((axis) => {
        const { marked, total } = tallyOf(view, { axis, index: cell[axis] });
        return `${axis} has ${marked} of ${total}`;
      });
      const words = [
        piece ? (pieceWords[piece] ?? `${piece} end of a ship`) : 'unmarked',
        given && 'given',
        clash && 'breaks a rule',
        ...counts,
      ];
      const classes = [`as-${mark}`, piece && `piece-${piece}`, given && 'given', clash && 'clash'];
      return {
        className: classes.filter(Boolean).join(' '),
        words: words.filter(Boolean).join(', '),
        content: mark === 'water' ? drawWaves : undefined,
      };
    },

    preview(press, tool): Marker[] {
      const move = strokeOf(press, tool);
      return markersOn(move?.cells, `stroke to-${move?.mark}`);
    },
    act(press, tool) {
      const move = strokeOf(press, tool);
      if (move) onMove?.(move);
    },
    canFill: (line) => fillOf(line) !== null,
    fill(line) {
      const move = fillOf(line);
      if (move) onMove?.(move);
    },
  };
}
