import { cellName, failed, placeFleet, type Cell, type Size } from '@gridops/engine';
import {
  checkFleet,
  type Fleet,
  type PlacedShip,
  type TargetView,
  type VersusView,
} from '@gridops/engine/battleship';
import { boundsOf, freshSeed, isFouled, movedTo, turned, withShip } from '@gridops/table';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { moveCursor } from '../chart/cursor';
import { Button } from '../design/Button';
import { announce } from '../design/notices';
import { playCue } from '../sound/cues';
import { Hull } from './Hull';
import { ShipBoard } from './ShipBoard';

interface ShipProps {
  readonly ship: PlacedShip;
  readonly board: Size;
  readonly fouled: boolean;
  readonly onMove: (corner: Cell) => void;
  readonly onTurn: () => void;
}

const whereIs = ({ name, cells }: PlacedShip): string =>
  `${name}, ${cellName(cells[0])} to ${cellName(cells[cells.length - 1])}`;

function MovableShip({ ship, fouled, onMove, onTurn, board }: ShipProps): ReactElement {
  const { top, left, width, height } = boundsOf(ship.cells);
  const grip = useRef<{ x: number; y: number; from: Cell } | null>(null);
  const dragged = useRef(false);

  const onPointerDown = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, from: { row: top, column: left } };
    dragged.current = false;
  };
  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    if (!grip.current) return;
    const { x, y, from } = grip.current;
    const cellSize = event.currentTarget.offsetWidth / width;
    const row = from.row + Math.round((event.clientY - y) / cellSize);
    const column = from.column + Math.round((event.clientX - x) / cellSize);
    dragged.current ||= row !== from.row || column !== from.column;
    onMove({ row, column });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const corner = moveCursor({ row: top, column: left }, event, board);
    if (corner) {
      event.preventDefault();
      onMove(corner);
    } else if (event.key.toLowerCase() === 'r' && !event.ctrlKey && !event.metaKey) onTurn();
  };

  return (
    <button
      type="button"
      className="movable"
      aria-label={whereIs(ship)}
      aria-description="Arrow keys move it, and R turns it."
      data-fouled={fouled || undefined}
      style={{ '--row': top, '--column': left, '--wide': width, '--high': height }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => (grip.current = null)}
      onKeyDown={onKeyDown}
      onClick={(event) => (event.detail === 0 || !dragged.current) && onTurn()}
    >
      <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
        <Hull {...ship} />
      </svg>
    </button>
  );
}

interface Props {
  readonly view: VersusView;
  /** The player's own waters, still empty. */
  readonly target: TargetView;
  readonly onReady: (fleet: Fleet) => void;
}

/** Placing a fleet. It starts out dealt at random, so that one click is enough to sail. */
export function Dockyard({ view, target, onReady }: Props): ReactElement {
  const config = { ...view.config, ships: view.ships };
  const deal = (): Fleet => {
    const dealt = placeFleet(config, freshSeed());
    return failed(dealt) ? [] : dealt.right;
  };
  const [fleet, setFleet] = useState(deal);
  const checked = checkFleet(config, fleet);

  const berth = (ship: PlacedShip): void => {
    if (fleet.some((other) => whereIs(other) === whereIs(ship))) return;
    playCue('unflag');
    announce(whereIs(ship));
    setFleet(withShip(fleet, ship));
  };

  const head = (
    <div className="side">
      <div>
        <h2>Deploy your fleet</h2>
        <p className={failed(checked) ? 'fault' : 'muted'} aria-live="polite">
          {failed(checked)
            ? checked.left.message
            : 'Drag a ship to move it. Click or tap to turn it.'}
        </p>
      </div>
    </div>
  );
  const foot = (
    <>
      <Button icon="dice" onClick={() => setFleet(deal())}>
        Shuffle
      </Button>
      <Button
        icon="anchor"
        tone="primary"
        className="sail"
        disabled={failed(checked)}
        onClick={() => onReady(fleet)}
      >
        Set sail
      </Button>
    </>
  );
  return (
    <ShipBoard label="Your waters" target={target} head={head} foot={foot}>
      {fleet.map((ship) => (
        <MovableShip
          key={ship.name}
          ship={ship}
          board={config}
          fouled={isFouled(ship, fleet, config)}
          onMove={(corner) => berth(movedTo(ship, corner, config))}
          onTurn={() => berth(turned(ship, fleet, config))}
        />
      ))}
    </ShipBoard>
  );
}
