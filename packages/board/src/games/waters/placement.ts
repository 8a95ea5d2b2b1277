import { cellName, type Cell } from '@gridops/engine';
import {
  boundsOf,
  canPlace,
  moveShip,
  replaceShip,
  turnShip,
  type PlacedShip,
} from '@gridops/engine/battleship';
import { html, svg, withVariables } from '../../dom';
import { moveCursor } from '../../input/keys';
import type { Change } from '../../chart/scene';
import type { Waters } from './scene';
import { drawShip } from './ship-drawing';

type Placing = NonNullable<Waters['placing']>;

const whereIs = ({ name, cells }: PlacedShip): string =>
  `${name}, ${cellName(cells[0])} to ${cellName(cells[cells.length - 1])}`;

interface MovableShip {
  readonly button: HTMLElement;
  readonly draw: (ship: PlacedShip, placing: Placing) => void;
}

/** A ship that is dragged or steered to move it, and clicked to turn it. */
function createMovableShip(
  ship: PlacedShip,
  placing: Placing,
  onPlace: (ship: PlacedShip, among: Placing) => void,
): MovableShip {
  const button = html('button', {
    type: 'button',
    class: 'movable-ship',
    'aria-description': 'Arrow keys move it, and R turns it.',
  });
  let grip: { x: number; y: number; from: Cell } | null = null;
  let dragged = false;

  const corner = (): Cell => ({ row: boundsOf(ship.cells).top, column: boundsOf(ship.cells).left });
  const place = (next: PlacedShip): void => {
    if (JSON.stringify(next.cells) !== JSON.stringify(ship.cells)) onPlace(next, placing);
  };
  const move = (to: Cell): void => place(moveShip(ship, to, placing.rules));
  const turn = (): void => place(turnShip(ship, placing.fleet, placing.rules));

  button.addEventListener('pointerdown', ({ pointerId, clientX, clientY }) => {
    button.setPointerCapture(pointerId);
    grip = { x: clientX, y: clientY, from: corner() };
    dragged = false;
  });
  button.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (!grip) return;
    const cellSize = button.offsetWidth / boundsOf(ship.cells).width;
    const down = Math.round((clientY - grip.y) / cellSize);
    const across = Math.round((clientX - grip.x) / cellSize);
    dragged ||= down !== 0 || across !== 0;
    move({ row: grip.from.row + down, column: grip.from.column + across });
  });
  button.addEventListener('lostpointercapture', () => (grip = null));
  button.addEventListener('click', ({ detail }) => {
    if (detail === 0 || !dragged) turn();
  });
  button.addEventListener('keydown', (event) => {
    const to = moveCursor(corner(), event, placing.rules);
    if (to) {
      event.preventDefault();
      move(to);
    } else if (event.key.toLowerCase() === 'r' && !event.ctrlKey && !event.metaKey) turn();
  });

  const draw = (next: PlacedShip, among: Placing): void => {
    const moved = next !== ship || !button.hasChildNodes();
    [ship, placing] = [next, among];
    button.classList.toggle('illegal', !canPlace(ship, placing.fleet, placing.rules));
    if (!moved) return;
    const { top, left, width, height } = boundsOf(ship.cells);
    const viewBox = `${left} ${top} ${width} ${height}`;
    withVariables(button, { row: top, column: left, wide: width, high: height });
    button.ariaLabel = whereIs(ship);
    button.replaceChildren(svg('svg', { viewBox, 'aria-hidden': 'true' }, drawShip(ship)));
  };
  return { button, draw };
}

/** Shows a fleet being arranged. Each ship keeps its button, and so the focus and the pointer. */
export function createPlacement(layer: HTMLElement, change: Change): (placing?: Placing) => void {
  const ships = new Map<string, MovableShip>();
  const announcer = layer.appendChild(
    html('div', { class: 'visually-hidden', 'aria-live': 'polite' }),
  );
  const onPlace = (ship: PlacedShip, { fleet }: Placing): void => {
    announcer.textContent = whereIs(ship);
    change({ fleet: replaceShip(fleet, ship) });
  };
  return (placing) => {
    for (const [name, { button }] of ships) {
      if (placing?.fleet.some((ship) => ship.name === name)) continue;
      button.remove();
      ships.delete(name);
    }
    placing?.fleet.forEach((ship) => {
      const movable = ships.get(ship.name) ?? createMovableShip(ship, placing, onPlace);
      if (!ships.has(ship.name)) layer.append(movable.button);
      ships.set(ship.name, movable);
      movable.draw(ship, placing);
    });
  };
}
