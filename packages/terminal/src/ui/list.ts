import { bind, type Binding } from './page';
import { textOf, type Area, type Canvas, type Line } from '../tty/canvas';
import { theme } from './theme';

/** A row of a list. Without `choose`, it is a heading or a gap, which the selection passes over. */
export interface Row {
  readonly line: Line;
  /** Tells a row apart from the others, so that it stays selected as they come and go. */
  readonly id?: string;
  readonly choose?: () => void;
}

/** Rows to choose from, by keys or by mouse. They scroll if they do not fit. */
export class List<R extends Row = Row> {
  #selected: string | undefined;
  #top = 0;

  constructor(private readonly rows: () => readonly R[]) {}

  get selected(): R | undefined {
    const choices = this.rows().filter(({ choose }) => choose);
    return choices.find(({ id }) => id === this.#selected) ?? choices.at(0);
  }

  #move(by: number, around: boolean): void {
    const ids = this.rows().flatMap(({ id, choose }) => (choose ? [id] : []));
    const next = Math.max(ids.indexOf(this.#selected), 0) + by;
    this.#selected = ids.at(
      around ? next % ids.length : Math.min(Math.max(next, 0), ids.length - 1),
    );
  }

  bindings(effect: string): Binding[] {
    const steps = { UP: -1, k: -1, SHIFT_TAB: -1, DOWN: 1, j: 1, TAB: 1 };
    const leaps = { PAGEUP: -10, PAGEDOWN: 10, HOME: -Infinity, END: Infinity };
    return [
      {
        keys: ['DOWN', ...Object.keys(steps)],
        hint: ['↑↓', 'choose'],
        run: (key) => this.#move(steps[key as keyof typeof steps], true),
      },
      {
        keys: Object.keys(leaps),
        run: (key) => this.#move(leaps[key as keyof typeof leaps], false),
      },
      bind(['ENTER', ' '], effect, () => this.selected?.choose?.()),
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    const rows = this.rows();
    const selected = this.selected?.id;
    const index = rows.findIndex(({ id, choose }) => choose && id === selected);
    // One row more than the selection is kept in view, which brings its heading along.
    this.#top = Math.min(this.#top, index - 1, rows.length - area.height);
    this.#top = Math.max(this.#top, Math.min(index + 2, rows.length) - area.height, 0);

    for (const [offset, row] of rows.slice(this.#top, this.#top + area.height).entries()) {
      const strip = { ...area, y: area.y + offset, height: 1 };
      if (this.#top + offset === index) {
        canvas.fill(strip, theme.selected);
        canvas.write(strip.x, strip.y, `▸ ${textOf(row.line)}`, theme.selected);
      } else canvas.write(strip.x + (row.choose ? 2 : 0), strip.y, row.line);
      canvas.onClick(strip, ({ button }) => {
        if (button.startsWith('wheel')) this.#move(button === 'wheel-up' ? -1 : 1, false);
        if (button !== 'left' || !row.choose) return;
        this.#selected = row.id;
        row.choose();
      });
    }
    const edge = area.x + area.width - 1;
    if (this.#top > 0) canvas.write(edge, area.y, '▴', theme.key);
    if (this.#top + area.height < rows.length)
      canvas.write(edge, area.y + area.height - 1, '▾', theme.key);
  }
}
