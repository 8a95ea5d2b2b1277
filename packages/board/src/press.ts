import type { Cell } from '@gridops/engine';
import type { Home } from './dom';

/** A click or tap; a right click or long press; the middle button or both buttons. */
export type Intent = 'primary' | 'secondary' | 'chord';

/** A button or finger that is down on a cell, and what letting go would mean. */
export interface Press {
  readonly cell: Cell;
  readonly intent: Intent;
  /** Where a stroke began, in the same row or column. */
  readonly from?: Cell;
}

export interface GestureHandlers {
  readonly cellOf: (event: Event) => Cell | null;
  readonly press: (press: Press | null) => void;
  readonly act: (press: Press) => void;
  readonly hasLongPress: () => boolean;
  readonly hasStrokes: () => boolean;
  /** Where a stroke ends that has been drawn as far as a pointer. */
  readonly endOf: (from: Cell, pointer: MouseEvent) => Cell;
}

/** Calls back when the player turns to another window, tab or app, from which no release will come. */
export function onLeaving(home: Home, letGo: () => void, signal: AbortSignal): void {
  home.addEventListener('blur', letGo, { signal });
  home.document.addEventListener('visibilitychange', letGo, { signal });
}
