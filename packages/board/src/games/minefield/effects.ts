import type { Cell, Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { drawBurst, drawMarker } from '../../art/markers';
import { outline } from '../../art/outline';
import { html, svg, withVariables } from '../../dom';
import { isLand, shoreRounding } from './brush';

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
function drawFlood({ before, after }: BeforeAndAfter, opened: Cell[], from: Cell): HTMLElement {
  const distance = ({ row, column }: Cell): number =>
    Math.hypot(row - from.row, column - from.column);
  const furthest = opened.reduce((most, cell) => Math.max(most, distance(cell)), 0);
  const radius = Math.min(Math.ceil(furthest), reach);
  const side = 2 * radius + 1;
  const area = { top: from.row - radius, left: from.column - radius, width: side, height: side };
  const isOpened = (row: number, column: number): boolean =>
    row in after &&
    column in after[row] &&
    isLand(before[row][column]) &&
    !isLand(after[row][column]);
  const land = svg(
    'svg',
    { viewBox: `${area.left} ${area.top} ${side} ${side}` },
    svg('path', { d: outline(area, isOpened, shoreRounding / 2) }),
  );
  const flood = drawMarker({ cell: from, className: 'flood motion', content: () => land });
  return withVariables(flood, { cells: radius });
}

/** The ring that spreads from a dug cell. One element serves every dig, so none is laid out or painted. */
export function createRipple(layer: HTMLElement): { start(cell: Cell): void; stop(): void } {
  const ring = layer.appendChild(html('div', { class: 'drop motion' }));
  let running: Animation | undefined;
  const stop = (): void => running?.cancel();
  return {
    start({ row, column }) {
      const at = `translate(${100 * column}%, ${100 * row}%)`;
      stop();
      running = ring.animate(
        { opacity: [1, 0], transform: [`${at} scale(0.12)`, `${at} scale(1.1)`] },
        { duration: 300, easing: 'ease-out' },
      );
    },
    stop,
  };
}

/** Animations of whatever a step did, whoever made it. They spread from `played`, if it is near. */
export function drawEffects(
  step: BeforeAndAfter,
  changed: readonly Cell[],
  played: Cell | null,
): { effects: HTMLElement[]; blast: boolean; drop?: Cell | null } {
  const changedTo = (kind: Square['kind']): Cell[] =>
    changed.filter(
      ({ row, column }) =>
        step.after[row][column].kind === kind && step.before[row][column].kind !== kind,
    );
  const blasts = changedTo('exploded').map((cell) => drawBurst(cell, 'great-blast'));
  const opened = changedTo('clue');
  const isNear = ({ row, column }: Cell): boolean =>
    played !== null && Math.abs(row - played.row) <= 1 && Math.abs(column - played.column) <= 1;
  const from = opened.some(isNear) ? played : opened.at(opened.length >> 1);
  const blast = blasts.length > 0;
  if (from && opened.length >= leastFlood)
    return { effects: [drawFlood(step, opened, from), ...blasts], blast };
  return { effects: blasts, blast, drop: from };
}
