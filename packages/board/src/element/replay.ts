import type { GameRecord } from '@gridops/engine';
import type { ReplayTable } from '@gridops/table';
import type { Theme } from '../config';
import { html } from '../dom';
import { button } from '../widgets/button';
import { Sheet, type Showing } from './sheet';

/** A recorded game, which opens at its end, with a slider and buttons to step through it. */
export class Replay implements Showing {
  readonly #controls: HTMLElement;
  #sheet: Sheet | undefined;

  constructor(private readonly table: ReplayTable) {
    const slider = html('input', { type: 'range', 'aria-label': 'Move', max: table.length });
    const seek = (position: number): void => {
      table.seek(position);
      slider.valueAsNumber = table.position;
    };
    slider.addEventListener('input', () => seek(slider.valueAsNumber));
    this.#controls = html(
      'div',
      { class: 'steps' },
      button('Previous move', 'back', () => seek(table.position - 1), 'square'),
      slider,
      button('Next move', 'forward', () => seek(table.position + 1), 'square'),
    );
    seek(table.length);
  }

  get record(): GameRecord | null {
    return this.table.snapshot().record;
  }

  open(frame: HTMLElement, theme: Theme): void {
    const { table } = this;
    const caption = (): string => `Move ${table.position} of ${table.length}.`;
    this.#sheet = new Sheet(frame, table, { theme, caption, controls: [this.#controls] });
  }

  setTheme(theme: Theme): void {
    this.#sheet?.setTheme(theme);
  }

  close(): void {
    this.#sheet?.destroy();
  }
}
