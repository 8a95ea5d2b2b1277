import type { Cell } from '@gridops/engine';
import { homeOf } from '../dom';
import { onLeaving, type GestureHandlers, type Intent, type Press } from '../press';
import { isStray } from '../stray-presses';

const [leftButton, middleButton, rightButton] = [0, 1, 2];
const leftAndRight = 0b11;

/** Mouse events, unlike pointer events, report a second button going down. */
export function listenToMouse(grid: HTMLElement, on: GestureHandlers, signal: AbortSignal): void {
  const home = homeOf(grid);
  let held: Intent | null = null;
  let from: Cell | undefined;
  const pressAt = (event: MouseEvent, intent: Intent): Press | null => {
    const cell = from ? on.endOf(from, event) : on.cellOf(event);
    return cell && { cell, intent, from };
  };
  const follow = (event: MouseEvent): void => {
    if (held) on.press(pressAt(event, held));
  };
  const letGo = (): void => {
    if (held) on.press(null);
    held = null;
  };
  const down = (event: MouseEvent): void => {
    // No text selection, and no scrolling by the middle button.
    event.preventDefault();
    const cell = on.cellOf(event);
    if (!cell || isStray(event)) return;
    const isSecondary = event.button === rightButton || event.ctrlKey;
    from = on.hasStrokes() ? cell : undefined;
    if (event.button === middleButton || event.buttons === leftAndRight) held = 'chord';
    else if (isSecondary && from) held = 'secondary';
    else if (isSecondary) on.act({ cell, intent: 'secondary' });
    else if (event.button === leftButton) held = 'primary';
    follow(event);
  };
  const up = (event: MouseEvent): void => {
    if (!held) return;
    const press = pressAt(event, held);
    letGo();
    if (press) on.act(press);
  };
  const click = (event: MouseEvent): void => {
    // Assistive technology clicks without pressing anything.
    const cell = event.detail === 0 ? on.cellOf(event) : null;
    if (cell) on.act({ cell, intent: 'primary' });
  };
  grid.addEventListener('mousedown', down, { signal });
  grid.addEventListener('click', click, { signal });
  grid.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  home.addEventListener('mousemove', follow, { signal, capture: true });
  home.addEventListener('mouseup', up, { signal, capture: true });
  onLeaving(home, letGo, signal);
}
