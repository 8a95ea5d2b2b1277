import { homeOf } from '../dom';
import { onLeaving, type GestureHandlers, type Press } from '../press';
import { isStray } from '../stray-presses';

const longPressTime = 350;
/** A finger that has rested this long draws a stroke in any direction, and does not scroll. */
const restTime = 200;
/** How far a finger may slip, in pixels, before it is scrolling rather than pressing. */
const slip = 10;

/**
 * A touch is a move only once it is lifted, since until then it may yet become a drag or a pinch. So
 * a long press only shows what it will do.
 */
export function listenToTouch(
  viewport: HTMLElement,
  on: GestureHandlers,
  signal: AbortSignal,
): void {
  const home = homeOf(viewport);
  let finger: { press: Press; x: number; y: number; since: number } | null = null;
  let timer: number | undefined;

  const letGo = (): void => {
    clearTimeout(timer);
    if (finger) on.press(null);
    finger = null;
  };
  const hold = (): void => {
    if (!finger) return;
    // The finger hides the cell, so a buzz says that it can let go.
    if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(15);
    finger.press = { cell: finger.press.cell, intent: 'secondary' };
    on.press(finger.press);
  };
  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    // A second finger, wherever it lands, makes a pinch of the first.
    letGo();
    const cell = on.cellOf(event);
    if (!cell) return;
    // Stops the mouse events that a browser makes up after a tap.
    event.preventDefault();
    if (!event.isPrimary || isStray(event)) return;
    finger = {
      press: { cell, intent: 'primary' },
      x: event.clientX,
      y: event.clientY,
      since: event.timeStamp,
    };
    on.press(finger.press);
    if (on.hasLongPress()) timer = window.setTimeout(hold, longPressTime);
  };
  const move = (event: PointerEvent): void => {
    if (!finger) return;
    const { press, x, y, since } = finger;
    const [across, down] = [Math.abs(event.clientX - x), Math.abs(event.clientY - y)];
    if (!press.from && Math.hypot(across, down) <= slip) return;
    // A swipe that might be meant to scroll is left to do so.
    const cannotScroll = across > 2 * down && viewport.scrollWidth <= viewport.clientWidth;
    if (press.from ?? (on.hasStrokes() && (cannotScroll || event.timeStamp - since > restTime))) {
      const from = press.from ?? press.cell;
      on.press((finger.press = { ...press, from, cell: on.endOf(from, event) }));
    } else letGo();
  };
  const holdStill = (event: TouchEvent): void => {
    if (finger?.press.from && event.cancelable) event.preventDefault();
  };
  const up = (event: PointerEvent): void => {
    move(event);
    const press = finger?.press;
    letGo();
    if (press) on.act(press);
  };
  // A browser does not let a page cancel a touch that stops a glide, its own or the board's.
  const start = ({ cancelable }: TouchEvent): void => {
    if (!cancelable) letGo();
  };

  viewport.addEventListener('touchstart', start, { signal, passive: false });
  viewport.addEventListener('touchmove', holdStill, { signal, passive: false });
  home.addEventListener('pointerdown', down, { signal, capture: true });
  viewport.addEventListener('pointermove', move, { signal });
  viewport.addEventListener('pointerup', up, { signal });
  viewport.addEventListener('pointercancel', letGo, { signal });
  onLeaving(home, letGo, signal);
  signal.addEventListener('abort', letGo);
}
