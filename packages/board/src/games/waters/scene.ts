import { failed, sameCell, type Cell, type Face as EngineFace, type Line } from '@gridops/engine';
import {
  diagramOf,
  type Fleet,
  type FleetConfig,
  type Piece,
  type TargetView,
} from '@gridops/engine/battleship';
import { shotAt } from '@gridops/table';
import { forEachCell, hasCell, sizeOf, wholeOf } from '../../area';
import { shipFigure } from '../../art/heat';
import { markersOn } from '../../art/markers';
import type { BoardConfig } from '../../config';
import { path, svg } from '../../dom';
import type { Face, Scene } from '../../chart/scene';
import { pieceOutlines } from './pieces';

export interface Waters extends Scene {
  readonly target: TargetView;
  readonly islands: readonly Cell[];
  /** The lines whose counts a proof rests on. */
  readonly proof: readonly Line[];
  /** The ships being arranged, and the rules that they must keep. */
  readonly placing?: { readonly fleet: Fleet; readonly rules: FleetConfig };
}

/** A cell's symbol. `ruled-out` is the player's pencil mark. */
type Shown = EngineFace['kind'];

/** The path of each part of a symbol, by its class. */
type Symbols = Partial<Record<Shown, Record<string, string>>>;

const ring = (radius: number): string =>
  `M16 ${16 - radius}a${radius} ${radius} 0 1 0 0 ${2 * radius}a${radius} ${radius} 0 1 0 0 ${-2 * radius}`;

const wave = 'M7 16q3-4 6 0t6 0t6 0';

const gunSymbols: Symbols = {
  aimed: { crosshair: `${ring(9)}M16 3v8M16 21v8M3 16h8M21 16h8` },
  'ruled-out': { pencil: wave },
  'marked-water': { spray: wave },
  miss: { spray: ring(8) + ring(3) },
  hit: {
    fire: 'M16 2.5l3.2 6 6.6-2.3-1.6 6.6 5.3 3.7-6 3 1.5 7-6.4-2.6-3.1 5.6-3-6-6.7 1.8 2.2-6.4L2.5 15l6.2-2.7L7 5.7l6.2 2.6z',
    heart: ring(4.5),
  },
};

const sonarSymbols: Symbols = {
  ...gunSymbols,
  miss: { echo: 'M11 11l10 10M21 11L11 21' },
  hit: { echo: ring(8) + ring(1.5) },
};

const drawSymbol = (parts: Record<string, string>): SVGElement =>
  svg(
    'svg',
    { viewBox: '0 0 32 32', 'aria-hidden': 'true' },
    ...Object.entries(parts).map(([className, d]) => path(className, d)),
  );

const clueFace = (piece: Piece): Face => ({
  className: 'given',
  words: `clue: ${piece}`,
  content: () => drawSymbol(piece === 'water' ? { pencil: wave } : { piece: pieceOutlines[piece] }),
});

/** The faces of cells that have not been fired at. The artwork draws ships, and a line is dimmed. */
const untouched: readonly Shown[] = ['unknown', 'ruled-out', 'afloat'];

/** A Battleship board: one fleet and the shots fired at it. */
export function waters(
  subject: Pick<Waters, 'target' | 'islands' | 'label' | 'open' | 'placing'>,
  { odds, pending = [], pencil = [], clues = [], highlights, onMove, onDecline }: BoardConfig,
): Waters {
  const { target, islands } = subject;
  const size = sizeOf(target.marks);
  const sonar = target.counts !== null;
  const { faces } = diagramOf({ game: 'battleship', target });
  const sent = pending.flatMap((move) => (move.type === 'fire' ? move.cell : []));

  const chanceAt = ({ row, column }: Cell): number | null => odds?.at(row)?.[column] ?? null;
  const shownAt = (cell: Cell): Shown => {
    if (hasCell(islands, cell)) return 'island';
    const { kind } = faces[cell.row][cell.column];
    if (!untouched.includes(kind)) return kind === 'sunk' ? 'hit' : kind;
    if (hasCell(sent, cell)) return 'aimed';
    return hasCell(pencil, cell) ? 'ruled-out' : 'unknown';
  };
  let best = 0;
  forEachCell(wholeOf(size), (cell) => {
    if (target.marks[cell.row][cell.column] === 'unknown')
      best = Math.max(best, chanceAt(cell) ?? 0);
  });

  return {
    ...subject,
    proof: highlights?.lines ?? [],
    style: sonar ? 'waters sonar' : 'waters',
    size,
    hasLongPress: sonar,
    markers: sonar ? [] : markersOn(target.rounds.at(-1)?.shots, 'latest'),

    faceAt(cell, withOdds) {
      const clue = clues.find((given) => sameCell(given, cell));
      if (clue) return clueFace(clue.piece);
      const shown = shownAt(cell);
      const { kind, ship } = faces[cell.row][cell.column];
      const dimmed = kind === 'ruled-out' && shown !== 'island';
      const chance = withOdds && shown === 'unknown' && !dimmed ? chanceAt(cell) : null;
      const figure = chance === null ? undefined : shipFigure(chance, best);
      const symbol = (sonar ? sonarSymbols : gunSymbols)[shown];
      const words = [
        shown === 'unknown' ? 'not fired at' : shown.replace('-', ' '),
        ship !== undefined && target.fleet?.[ship].name,
        dimmed && shown === 'unknown' && 'line complete',
        figure && `${figure.percent}% chance of a ship`,
      ];
      return {
        className: dimmed ? `${shown} dimmed` : shown,
        words: words.filter(Boolean).join(', '),
        content: symbol && ((): SVGElement => drawSymbol(symbol)),
        figure,
      };
    },

    preview: ({ cell, intent }) => (intent === 'secondary' ? markersOn([cell], 'pending') : []),

    // A pencil mark is the player's own note, which the game never hears of. Any click rubs it out.
    act({ cell, intent }, _tool, change) {
      const shown = shownAt(cell);
      if (shown === 'island') return;
      if (shown === 'ruled-out')
        change({ pencil: pencil.filter((noted) => !sameCell(noted, cell)) });
      else if (shown === 'unknown' && intent !== 'primary') change({ pencil: [...pencil, cell] });
      else {
        const move = shotAt(target, cell, intent);
        if (failed(move)) onDecline?.(move.left.message);
        else if (move.right) onMove?.(move.right);
      }
    },
  };
}
