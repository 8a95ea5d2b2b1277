import { diagramOf as watersDiagram } from '../battleship/diagram';
import type { Fleet } from '../battleship/fleet/fleet';
import type { AnyView } from '../catalogue';
import type { Diagram, Face } from '../core/diagram';
import type { Player } from '../core/game';
import { sizeOf } from '../core/grid';
import { guard } from '../core/guard';
import { limits } from '../core/limits';
import { fail, failed, succeed, type Result } from '../core/result';
import type { Layout } from '../minesweeper/config';
import { diagramOf as minefieldDiagram, layoutFaces } from '../minesweeper/diagram';
import { readLayout } from '../minesweeper/layout';
import { drawPicture } from '../picture/picture';
import { diagramOf as markedDiagram } from '../solitaire/board-text';
import type { Puzzle } from '../solitaire/puzzle';
import { puzzleDiagram } from '../solitaire/svg';
import { readOptions, type SvgOptions } from './options';

const diagrams: {
  readonly [View in AnyView as View['game']]: (view: View, player?: Player) => Diagram;
} = {
  minesweeper: minefieldDiagram,
  duel: minefieldDiagram,
  battleship: watersDiagram,
  versus: watersDiagram,
  solitaire: markedDiagram,
};

function diagramIn(board: AnyView | Puzzle | Diagram, player?: Player): Diagram | undefined {
  if (Object(board) !== board) return undefined;
  if ('faces' in board) return board;
  if ('lengths' in board) return puzzleDiagram(board);
  if (!Object.hasOwn(diagrams, board.game)) return undefined;
  return (diagrams[board.game] as (view: AnyView, player?: Player) => Diagram)(board, player);
}

function solved(diagram: Diagram, solution: Layout | Fleet): Result<Diagram> {
  if (diagram.kind === 'minefield') {
    const shape = readLayout(solution, diagram.shape);
    if (failed(shape)) return shape;
    return succeed({ ...diagram, faces: layoutFaces(solution as Layout, shape.right) });
  }
  // Shots are facts and stay, but a player's marks in a puzzle may be wrong.
  const faces = diagram.faces.map((row) =>
    row.map((face): Face =>
      diagram.kind === 'puzzle' && !face.given ? { kind: 'unmarked' } : face,
    ),
  );
  for (const [ship, { cells }] of (solution as Fleet).entries())
    for (const { row, column } of cells) faces[row][column] = { ...faces[row][column], ship };
  return succeed({ ...diagram, faces });
}

/**
 * A picture of a board, as an SVG document. The board is a view of any of the engine's games, a
 * solitaire puzzle, or a diagram, which is how a game of your own is drawn.
 *
 * @example
 * ```ts
 * const seen = viewOf(match, 0);
 * const svg = orThrow(toSvg(seen, { odds: orThrow(oddsFor(seen)), labels: true }));
 * ```
 */
export function toSvg(board: AnyView | Puzzle | Diagram, options: SvgOptions = {}): Result<string> {
  return guard('view', () => {
    // The other options are checked against the board that this one picks.
    const player = [0, 1].includes((options as SvgOptions | null)?.player ?? -1)
      ? options.player
      : undefined;
    const seen = diagramIn(board, player);
    if (!seen)
      return fail(
        'invalid-position',
        'Only a view of a built-in game, a puzzle or a diagram can be drawn.',
      );
    const size = sizeOf(seen.faces);
    if (size.width * size.height > limits.pictureCells)
      return fail('too-large', `A picture may have at most ${limits.pictureCells} cells.`);
    const checked = readOptions(options, size, seen.kind === 'minefield');
    if (failed(checked)) return checked;
    const { odds, solution, caption = '' } = checked.right;
    const diagram = solution ? solved(seen, solution) : succeed(seen);
    if (failed(diagram)) return diagram;

    const puzzle = 'puzzle' in board ? board.puzzle : board;
    return succeed(
      drawPicture(diagram.right, {
        ...checked.right,
        chances: odds?.cells,
        caption: odds?.exact === false ? `${caption}\nThe odds are estimated.` : caption,
        lengths: 'lengths' in puzzle && !solution ? puzzle.lengths : [],
      }),
    );
  });
}
