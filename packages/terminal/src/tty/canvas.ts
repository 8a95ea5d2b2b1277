import type { Size } from '@gridops/engine';
import type { Click } from './input';
import { layOn, penOf, type Pen, type Style } from './style';
import { glyphsOf, isSimple, widthOf } from './text';

/** A rectangle of the screen, counted from 0 at the top left. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export type Span = readonly [text: string, style: Style];

/** Text in one style, or pieces of text that each have their own. */
export type Line = string | readonly (string | Span)[];

export function textOf(line: Line): string {
  if (typeof line === 'string') return line;
  return line.map((span) => (typeof span === 'string' ? span : span[0])).join('');
}

export const lineWidth = (line: Line): number => widthOf(textOf(line));

/** An area of the given size in the middle of another. */
export function centred(outer: Area, { width, height }: Size): Area {
  const x = outer.x + Math.max(Math.floor((outer.width - width) / 2), 0);
  const y = outer.y + Math.max(Math.floor((outer.height - height) / 2), 0);
  return { x, y, width, height };
}

/**
 * One frame: what each cell shows, what a click on it does, and when the frame goes stale.
 * A cell holds a string, as a letter in Thai or Hindi may take several code points.
 */
export class Canvas {
  /** In reading order. The cell to the right of a wide glyph holds the empty string. */
  readonly glyphs: string[];
  readonly pens: Int32Array;
  /** The milliseconds until something on show, such as a clock, will have changed. */
  staleIn = Infinity;
  readonly #targets: { area: Area; react: (click: Click) => void; drags: boolean }[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    /** Without it, glyphs get ASCII stand-ins, which will do for all but large lettering. */
    readonly unicode: boolean,
  ) {
    this.glyphs = new Array<string>(width * height).fill(' ');
    this.pens = new Int32Array(width * height).fill(penOf({ paper: 'night' }));
  }

  #put(x: number, y: number, glyph: string, pen: Pen): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const index = y * this.width + x;
    // Writing over either half of a wide glyph erases the other.
    if (this.glyphs[index] === '' && glyph !== '') this.glyphs[index - 1] = ' ';
    if (this.glyphs[index + 1] === '') this.glyphs[index + 1] = ' ';
    this.glyphs[index] = glyph;
    this.pens[index] = layOn(this.pens[index], pen);
  }

  /** Writes a line, cut off at the canvas's edge, and returns the column after it. */
  write(x: number, y: number, line: Line, style: Style = {}): number {
    const pen = penOf(style);
    let column = x;
    if (typeof line !== 'string') {
      for (const span of line) {
        column =
          typeof span === 'string'
            ? this.write(column, y, span, style)
            : this.write(column, y, span[0], { ...style, ...span[1] });
      }
    } else if (isSimple(line)) {
      for (const character of line) this.#put(column++, y, character, pen);
    } else {
      for (const { text, width } of glyphsOf(line)) {
        if (column >= 0 && column + width <= this.width) {
          this.#put(column, y, text, pen);
          if (width === 2) this.#put(column + 1, y, '', pen);
        }
        column += width;
      }
    }
    return column;
  }

  writeLines(x: number, y: number, lines: readonly Line[]): void {
    lines.forEach((line, row) => this.write(x, y + row, line));
  }

  /** Writes a line in the middle of one row of an area, and returns the column where it begins. */
  centre({ x, width }: Pick<Area, 'x' | 'width'>, y: number, line: Line, style?: Style): number {
    const start = x + Math.max(Math.floor((width - lineWidth(line)) / 2), 0);
    this.write(start, y, line, style);
    return start;
  }

  fill({ x, y, width, height }: Area, style: Style): void {
    const pen = penOf(style);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.#put(column, row, ' ', pen);
    }
  }

  /** Takes the colour out of all that is in some rows, so that what is drawn next stands out. */
  fade({ y, height }: Pick<Area, 'y' | 'height'>): void {
    const pen = penOf({ ink: 'faint', paper: 'night', mono: 'dim' });
    this.pens.fill(pen, y * this.width, (y + height) * this.width);
  }

  /** Makes an area answer the mouse. Of areas that overlap, the last one given wins. */
  onClick(area: Area, react: (click: Click) => void, { drags = false } = {}): void {
    this.#targets.push({ area, react, drags });
  }

  onLeftClick(area: Area, react: () => void): void {
    this.onClick(area, ({ button }) => {
      if (button === 'left') react();
    });
  }

  /** Writes a line that answers a left click, and returns the column after it. */
  button(x: number, y: number, line: Line, style: Style, react: () => void): number {
    const end = this.write(x, y, line, style);
    this.onLeftClick({ x, y, width: end - x, height: 1 }, react);
    return end;
  }

  click(click: Click): void {
    const within = ({ x, y, width, height }: Area): boolean =>
      click.x >= x && click.x < x + width && click.y >= y && click.y < y + height;
    const target = this.#targets.findLast(({ area }) => within(area));
    if (target && (target.drags || click.button !== 'drag')) target.react(click);
  }

  redrawIn(milliseconds: number): void {
    this.staleIn = Math.min(this.staleIn, milliseconds);
  }
}
