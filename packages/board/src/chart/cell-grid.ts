import { cellName, type Cell, type Size } from '@gridops/engine';
import { html } from '../dom';
import type { Face } from './scene';

const placeOf = (child: Element): number =>
  [...(child.parentElement?.children ?? [])].indexOf(child);

/** An ARIA grid with one tab stop, the cursor. */
export class CellGrid {
  readonly element = html('div', { role: 'grid' });
  readonly #cells: HTMLElement[][];
  readonly #faces: (Face | undefined)[][];
  #cursor: HTMLElement;

  constructor({ width, height }: Size) {
    const cell = html('div', { role: 'gridcell' });
    this.#cells = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => cell.cloneNode() as HTMLElement),
    );
    this.#faces = this.#cells.map(() => []);
    this.element.append(...this.#cells.map((cells) => html('div', { role: 'row' }, ...cells)));
    this.#cursor = this.#cells[height >> 1][width >> 1];
    this.#cursor.tabIndex = 0;
  }

  shows({ row, column }: Cell, face: Face): boolean {
    const shown = this.#faces[row][column];
    return face === shown || (face.className === shown?.className && face.words === shown.words);
  }

  draw(cell: Cell, face: Face): void {
    const before = this.#faces[cell.row][cell.column];
    this.#faces[cell.row][cell.column] = face;
    const element = this.#cells[cell.row][cell.column];
    if (face.className !== before?.className) element.className = face.className;
    if (face.words !== before?.words)
      element.setAttribute('aria-label', `${cellName(cell)}, ${face.words}`);
    if (face.content) element.replaceChildren(face.content());
    else if (before?.content) element.replaceChildren();
  }

  /** Only names the state, which the artwork draws. */
  press({ row, column }: Cell, pressed: boolean): void {
    this.#cells[row][column].classList.toggle('pressed', pressed);
  }

  /** The cell that an event happened on, even if it is heard outside the shadow root. */
  cellOf(event: Event): Cell | null {
    const target = this.#targetOf(event);
    const row = target instanceof Element ? target.parentElement : null;
    return target instanceof Element && row?.parentElement === this.element
      ? { row: placeOf(row), column: placeOf(target) }
      : null;
  }

  /** Chrome hands a touch to a focusable cell nearby, which here would play the wrong one. */
  #targetOf(event: Event): EventTarget | null {
    const root = this.element.getRootNode();
    return event instanceof PointerEvent &&
      event.type === 'pointerdown' &&
      root instanceof ShadowRoot
      ? root.elementFromPoint(event.clientX, event.clientY)
      : event.composedPath()[0];
  }

  /** Moves the tab stop, and the focus with it if it was there. */
  placeCursor({ row, column }: Cell): void {
    const [before, element] = [this.#cursor, this.#cells[row][column]];
    if (element === before) return;
    this.#cursor = element;
    element.tabIndex = 0;
    // Taking the tab stop from a focused element would drop the focus.
    if (this.hasFocus()) element.focus({ preventScroll: true });
    before.removeAttribute('tabindex');
  }

  hasFocus(): boolean {
    const root = this.element.getRootNode();
    return root instanceof ShadowRoot && this.element.contains(root.activeElement);
  }

  /** Takes the focus without drawing the cursor, which appears at the first key. */
  focusQuietly(): void {
    this.element.classList.toggle('pointing', true);
    if (!this.hasFocus()) this.#cursor.focus({ preventScroll: true });
  }

  showCursor(): void {
    this.element.classList.toggle('pointing', false);
    this.#cursor.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
