import { cellName, type Cell } from '@gridops/engine';
import { drawMarker } from '../art/markers';
import { html, setAttribute } from '../dom';
import type { Geometry } from '../geometry';
import type { Face } from './scene';

const placeOf = (child: Element): number =>
  [...(child.parentElement?.children ?? [])].indexOf(child);

/** An ARIA grid with one tab stop, the cursor. */
export class CellGrid {
  readonly element = html('div', { role: 'grid' });
  /** What stands on the cells of a wrapped board's edges, again in its rim. */
  readonly rim = html('div', { class: 'layer rim', 'aria-hidden': 'true' });
  readonly #echoes = new Map<HTMLElement, HTMLElement[]>();
  readonly #cells: HTMLElement[][];
  readonly #faces: (Face | undefined)[][];
  #cursor: HTMLElement;

  constructor(private readonly geometry: Geometry) {
    const { width, height } = geometry.size;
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
    if (this.geometry.wrap && (face.content ?? before?.content)) this.#echo(cell, face);
  }

  #echo(cell: Cell, { className, content }: Face): void {
    const element = this.#cells[cell.row][cell.column];
    for (const echo of this.#echoes.get(element) ?? []) echo.remove();
    const centres = this.geometry.centresOf(cell).slice(1);
    const echoes = content ? centres.map((at) => drawMarker(at, className, content())) : [];
    this.rim.append(...echoes);
    this.#echoes.set(element, echoes);
  }

  /** Tells a screen reader which cells a number counts. */
  describe({ row, column }: Cell, counted: readonly Cell[]): void {
    const words = counted.length > 0 ? `Counts ${counted.map(cellName).join(', ')}` : null;
    setAttribute(this.#cells[row][column], 'aria-description', words);
  }

  /** Only names the state, which the artwork draws. */
  press({ row, column }: Cell, pressed: boolean): void {
    this.#cells[row][column].classList.toggle('pressed', pressed);
  }

  /** The cell that an event happened on, even if it is heard outside the shadow root. */
  cellOf(event: Event | MouseEvent): Cell | null {
    const target = this.#targetOf(event);
    if (!target?.nodeType || !this.element.contains(target)) return null;
    // A click is heard only from assistive technology, which aims at an element and not at a point.
    if (!this.geometry.isPlain && 'clientX' in event && event.type !== 'click') {
      const { x, y, width } = this.element.getBoundingClientRect();
      const scale = this.geometry.extent.width / width;
      return this.geometry.cellAt({
        x: (event.clientX - x) * scale,
        y: (event.clientY - y) * scale,
      });
    }
    const row = target.parentElement;
    return row?.parentElement === this.element
      ? { row: placeOf(row), column: placeOf(target) }
      : null;
  }

  /** Chrome hands a touch to a focusable cell nearby, which here would play the wrong one. */
  #targetOf(event: Event | MouseEvent): Element | null {
    return event.type === 'pointerdown' && 'clientX' in event
      ? (this.#root.elementFromPoint?.(event.clientX, event.clientY) ?? null)
      : (event.composedPath()[0] as Element);
  }

  /** The card's shadow root, once the grid is in it. `instanceof` would not know one in an iframe. */
  get #root(): Node & Partial<DocumentOrShadowRoot> {
    return this.element.getRootNode();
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
    return this.element.contains(this.#root.activeElement ?? null);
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
