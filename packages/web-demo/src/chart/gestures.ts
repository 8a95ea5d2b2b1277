import type { Cell } from '@gridops/engine';

/** A click or tap; a right click or long press; the middle button or both buttons. */
export type Intent = 'primary' | 'secondary' | 'chord';

/** A button or finger that is down on a cell, and what letting go would do. */
export interface Press {
  readonly cell: Cell;
  readonly intent: Intent;
}

export interface GestureHandlers {
  readonly cellAt: (point: { clientX: number; clientY: number }) => Cell | null;
  readonly press: (press: Press | null) => void;
  readonly act: (cell: Cell, intent: Intent) => void;
  /** Whether holding a finger down means something. If not, a slow tap is still a tap. */
  readonly hasLongPress: () => boolean;
}

const longPressTime = 350;
/** How far a finger may slip, in pixels, before it is scrolling rather than pressing. */
const slip = 10;
const [leftButton, middleButton, rightButton] = [0, 1, 2];
const leftAndRight = 0b11;

/** Mouse events, unlike pointer events, report a second button going down. */
function listenToMouse(grid: HTMLElement, on: GestureHandlers, signal: AbortSignal): void {
  let held: Intent | null = null;
  const follow = (event: MouseEvent): void => {
    if (!held) return;
    const cell = on.cellAt(event);
    on.press(cell && { cell, intent: held });
  };
  const letGo = (): void => {
    held = null;
    on.press(null);
  };
  const down = (event: MouseEvent): void => {
    // No text selection, and no scrolling by the middle button.
    event.preventDefault();
    const cell = on.cellAt(event);
    if (!cell) return;
    if (event.button === middleButton || event.buttons === leftAndRight) held = 'chord';
    else if (event.button === rightButton || event.ctrlKey) on.act(cell, 'secondary');
    else if (event.button === leftButton) held = 'primary';
    follow(event);
  };
  const up = (event: MouseEvent): void => {
    if (!held) return;
    const intent = held;
    const cell = on.cellAt(event);
    letGo();
    if (cell) on.act(cell, intent);
  };
  grid.addEventListener('mousedown', down, { signal });
  window.addEventListener('mousemove', follow, { signal });
  window.addEventListener('mouseup', up, { signal });
  window.addEventListener('blur', letGo, { signal });
}

function listenToTouch(grid: HTMLElement, on: GestureHandlers, signal: AbortSignal): void {
  let finger: { cell: Cell; x: number; y: number } | null = null;
  let timer: number | undefined;
  const letGo = (): void => {
    clearTimeout(timer);
    if (finger) on.press(null);
    finger = null;
  };
  const finish = (intent: Intent): void => {
    const cell = finger?.cell;
    letGo();
    if (cell) on.act(cell, intent);
  };
  const hold = (): void => {
    // The finger hides the cell, so a buzz says that it can let go.
    if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(15);
    finish('secondary');
  };
  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    // Stops the mouse events that a browser makes up after a tap.
    event.preventDefault();
    letGo();
    const cell = event.isPrimary ? on.cellAt(event) : null;
    if (!cell) return;
    finger = { cell, x: event.clientX, y: event.clientY };
    on.press({ cell, intent: 'primary' });
    if (on.hasLongPress()) timer = window.setTimeout(hold, longPressTime);
  };
  const move = ({ clientX, clientY }: PointerEvent): void => {
    if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) > slip) letGo();
  };
  grid.addEventListener('pointerdown', down, { signal });
  grid.addEventListener('pointermove', move, { signal });
  grid.addEventListener('pointerup', () => finish('primary'), { signal });
  grid.addEventListener('pointercancel', letGo, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Turns mouse and touch input on a grid into presses and acts, until the signal aborts. */
export function listenForGestures(
  grid: HTMLElement,
  on: GestureHandlers,
  signal: AbortSignal,
): void {
  listenToMouse(grid, on, signal);
  listenToTouch(grid, on, signal);
  grid.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
