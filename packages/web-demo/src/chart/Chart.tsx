import { columnName, type Cell, type Size } from '@gridops/engine';
import {
  memo,
  useEffect,
  useEffectEvent,
  useRef,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button } from '../design/Button';
import './chart.css';
import type { Area } from './coastline';
import { cellOfElement, focusQuietly, moveCursor, placeCursor } from './cursor';
import { listenForGestures, type Intent, type Press } from './gestures';
import { useSight } from './sight';
import { useZoom } from './useZoom';

/** What surrounds a board on its sheet. */
export interface SheetProps {
  /** The grid's accessible name. */
  readonly label: string;
  /** Instruments, above the board. */
  readonly head?: ReactNode;
  /** Controls, below it. */
  readonly foot?: ReactNode;
  /** Laid over the board's frame, such as a stamp. */
  readonly cover?: ReactNode;
}

interface Props extends SheetProps {
  readonly size: Size;
  readonly className: string;
  /** The grid's rows: elements with the role `row`, of elements with the role `gridcell`. */
  readonly children: ReactNode;
  /** Drawn below and above the cells, in a box the size of the board. */
  readonly under?: ReactNode;
  readonly over?: ReactNode;
  /** Strips along the right and bottom edges. */
  readonly margins?: ReactNode;
  /** A cell to scroll to and put the cursor on, whenever it changes. */
  readonly spotlight?: Cell | null;
  /** Without it the board is read-only. */
  readonly onAct?: (cell: Cell, intent: Intent) => void;
  readonly onPress?: (press: Press | null) => void;
  readonly longPress?: boolean;
  /** Told which cells are in sight, on a board too large to draw whole. */
  readonly onSight?: (area: Area) => void;
}

const keyIntents: Partial<Record<string, Intent>> = {
  enter: 'primary',
  ' ': 'primary',
  f: 'secondary',
};
/** Boards up to this side are comfortable on any screen, and get no zoom buttons. */
const smallSide = 10;
const nearest = { block: 'nearest', inline: 'nearest' } as const;

const Rulers = memo(function Rulers({ width, height }: Size) {
  return (
    <>
      <div className="ruler corner" />
      <div className="ruler columns" aria-hidden="true">
        {Array.from({ length: width }, (_, column) => (
          <span key={column}>{columnName(column)}</span>
        ))}
      </div>
      <div className="ruler rows" aria-hidden="true">
        {Array.from({ length: height }, (_, row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
    </>
  );
});

/** A board on a sheet of chart paper: an ARIA grid with rulers, zoom, and mouse, touch and key input. */
export function Chart(props: Props): ReactElement {
  const { size, spotlight, onAct } = props;
  const { width, height } = size;
  const viewport = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const { cellSize, zoomBy } = useZoom(viewport, grid, width, props.label);

  useSight(viewport, grid, size, props.onSight);

  const pointAt = (cell: Cell): void => {
    if (grid.current) focusQuietly(grid.current, placeCursor(grid.current, cell));
  };
  const act = useEffectEvent((cell: Cell, intent: Intent) => {
    pointAt(cell);
    onAct?.(cell, intent);
  });
  const press = useEffectEvent((held: Press | null) => {
    // Moving the focus forces a layout, which is better done while the button is still down.
    if (held) pointAt(held.cell);
    props.onPress?.(held);
  });
  const hasLongPress = useEffectEvent(() => props.longPress ?? false);

  useEffect(() => {
    const element = grid.current;
    if (!element) return undefined;
    placeCursor(element, { row: height >> 1, column: width >> 1 });
    const cellAt = ({ clientX, clientY }: { clientX: number; clientY: number }): Cell | null => {
      const under = document.elementFromPoint(clientX, clientY);
      return under && element.contains(under) ? cellOfElement(under) : null;
    };
    const stop = new AbortController();
    listenForGestures(element, { cellAt, act, press, hasLongPress }, stop.signal);
    return () => stop.abort();
  }, [width, height]);

  // A board that can be played takes the focus if nothing has it, so that the keys work at once.
  const playable = onAct !== undefined;
  useEffect(() => {
    if (!playable || !grid.current || document.activeElement !== document.body) return;
    focusQuietly(grid.current, grid.current.querySelector('[tabindex]'));
  }, [playable]);

  const { row, column } = spotlight ?? {};
  useEffect(() => {
    if (!grid.current || row === undefined || column === undefined) return;
    const element = placeCursor(grid.current, { row, column });
    // Only the board scrolls: the page stays where the player's controls are.
    element?.scrollIntoView({ ...nearest, container: 'nearest' } as ScrollIntoViewOptions);
  }, [row, column]);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const cell = cellOfElement(event.target);
    if (!cell || event.altKey || event.metaKey) return;
    const next = moveCursor(cell, event, size);
    const intent = event.ctrlKey ? undefined : keyIntents[event.key.toLowerCase()];
    if (next ?? intent) event.preventDefault();
    if (intent && !event.repeat) onAct?.(cell, intent);
    const element = next && placeCursor(event.currentTarget, next);
    if (next ?? intent) delete event.currentTarget.dataset.pointing;
    element?.focus({ preventScroll: true });
    element?.scrollIntoView(nearest);
  };

  const zoomable = Math.max(width, height) > smallSide;
  return (
    <div className="chart-room">
      <div
        className={`chart card ${props.className}`}
        data-wide={width > 16 || undefined}
        style={{
          '--columns': width,
          '--rows': height,
          '--zoom': cellSize ? `${cellSize}px` : undefined,
        }}
      >
        {props.head && <div className="chart-head">{props.head}</div>}
        <div className="chart-frame">
          <div className="chart-viewport" ref={viewport}>
            <Rulers width={width} height={height} />
            <div className="chart-surface">
              <div className="chart-layer" aria-hidden="true">
                {props.under}
              </div>
              <div
                ref={grid}
                role="grid"
                aria-label={props.label}
                aria-readonly={!onAct}
                onKeyDown={onKeyDown}
                onKeyUp={({ key, currentTarget }) =>
                  key === 'Tab' && delete currentTarget.dataset.pointing
                }
                onClick={(event) => {
                  // Assistive technology clicks without pressing anything.
                  const cell = event.detail === 0 ? cellOfElement(event.target) : null;
                  if (cell) onAct?.(cell, 'primary');
                }}
              >
                {props.children}
              </div>
              <div className="chart-layer">{props.over}</div>
            </div>
            {props.margins}
          </div>
          {props.cover}
        </div>
        {(zoomable || props.foot) && (
          <div className="chart-foot">
            {props.foot}
            {zoomable && (
              <div className="chart-zoom">
                <Button icon="minus" tone="quiet" label="Zoom out" onClick={() => zoomBy(0.8)} />
                <Button icon="plus" tone="quiet" label="Zoom in" onClick={() => zoomBy(1.25)} />
              </div>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
