import type { Cell, Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { around, grown, overlap } from '../../area';
import { drawBurst, drawMarker } from '../../art/markers';
import { outline } from '../../art/outline';
import { html, svg, withVariables } from '../../dom';
import type { Geometry, Point } from '../../geometry';
import { isLand, shoreRounding, squareAt } from './ground';

/** A board on either side of a move. */
export interface BeforeAndAfter {
  readonly before: Grid<Square>;
  readonly after: Grid<Square>;
}

/** A flood is animated this many cells out from where it began; the rest is off most screens. */
const reach = 20;
/** Fewer cells than this open at once, since a quick player is already reading them. */
export const leastFlood = 6;

/** The cells whose squares a step has replaced. */
export function changedBy({ before, after }: BeforeAndAfter): Cell[] {
  const cells: Cell[] = [];
  after.forEach((squares, row) => {
    if (squares === before[row]) return;
    squares.forEach((square, column) => {
      if (square !== before[row][column]) cells.push({ row, column });
    });
  });
  return cells;
}

/** The cells that have just opened, uncovered by a widening circle. */
function drawFlood(
  geometry: Geometry,
  { before, after }: BeforeAndAfter,
  opened: Cell[],
  from: Cell,
): HTMLElement {
  const centre = geometry.centreOf(from);
  const distance = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y);
  const furthest = opened.reduce(
    (most, cell) => Math.max(most, distance(geometry.centreOf(cell))),
    0,
  );
  const radius = Math.min(Math.ceil(furthest), reach);
  const side = 2 * radius + 1;
  const area = overlap(
    grown(around([from]), Math.ceil(radius / geometry.tile.pitch)),
    geometry.whole,
  );
  const isOpened = (row: number, column: number): boolean =>
    isLand(squareAt(geometry, before, row, column)) &&
    !isLand(squareAt(geometry, after, row, column));
  const land = svg(
    'svg',
    { viewBox: `${centre.x - side / 2} ${centre.y - side / 2} ${side} ${side}` },
    svg('path', { d: area && outline(geometry, area, isOpened, shoreRounding / 2) }),
  );
  const flood = drawMarker(centre, 'flood motion', land);
  return withVariables(flood, { cells: radius });
}

/** The ring that spreads from a dug cell. One element serves every dig, so none is laid out or painted. */
export function createRipple(layer: HTMLElement): { start(centre: Point): void; stop(): void } {
  const ring = layer.appendChild(html('div', { class: 'drop motion' }));
  let running: Animation | undefined;
  const stop = (): void => running?.cancel();
  return {
    start({ x, y }) {
      const at = `translate(${100 * x - 50}%, ${100 * y - 50}%)`;
      stop();
      running = ring.animate(
        { opacity: [1, 0], transform: [`${at} scale(0.12)`, `${at} scale(1.1)`] },
        { duration: 300, easing: 'ease-out' },
      );
    },
    stop,
  };
}

/** Animations of whatever a step did, whoever made it. They spread from the cell played, if it or a neighbour opened. */
export function drawEffects(
  geometry: Geometry,
  step: BeforeAndAfter,
  changed: readonly Cell[],
  playedAndNeighbours: readonly Cell[],
): { effects: HTMLElement[]; blast: boolean; drop?: Cell } {
  const changedTo = (kind: Square['kind'], among = changed): Cell[] =>
    among.filter(
      ({ row, column }) =>
        step.after[row][column].kind === kind && step.before[row][column].kind !== kind,
    );
  const blasts = changedTo('exploded').map((cell) =>
    drawBurst(geometry.centreOf(cell), 'great-blast'),
  );
  const opened = changedTo('clue');
  const isNear = changedTo('clue', playedAndNeighbours).length > 0;
  const from = isNear ? playedAndNeighbours[0] : opened.at(opened.length >> 1);
  const blast = blasts.length > 0;
  if (from && opened.length >= leastFlood)
    return { effects: [drawFlood(geometry, step, opened, from), ...blasts], blast };
  return { effects: blasts, blast, drop: from };
}
