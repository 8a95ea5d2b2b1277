import { drawBox } from './frame';
import type { Binding, Page } from './page';
import type { PageStack } from './page-stack';
import { centred, lineWidth, type Area, type Canvas, type Line } from '../tty/canvas';
import type { Key } from '../tty/input';
import { widthOf, wrap } from '../tty/text';
import { theme } from './theme';

export interface Choice {
  readonly key: Key;
  readonly label: string;
  readonly run: () => void;
}

export interface Question {
  readonly title: string;
  readonly text: string;
  /** Enter picks the first. Without any, the dialog only informs. */
  readonly choices?: readonly Choice[];
  /** What Esc is called. */
  readonly refusal?: string;
  /** Keys that close the dialog, and go on to the page beneath. */
  readonly passes?: RegExp;
}

/** A question or a notice, in a box over the current page. */
export class Dialog implements Page {
  #top = 0;
  #overflow = 0;

  constructor(
    private readonly pages: PageStack,
    private readonly question: Question,
  ) {}

  type(key: Key): boolean {
    if (!this.question.passes?.test(key)) return false;
    this.pages.dismiss(this);
    this.pages.press(key);
    return true;
  }

  #answers(): Required<Binding>[] {
    const { choices = [], refusal = 'close' } = this.question;
    const answers = choices.map(({ key, label, run }, index) => ({
      keys: index === 0 ? [key, 'ENTER'] : [key],
      hint: [key, label] as const,
      run: () => {
        this.pages.dismiss(this);
        run();
      },
    }));
    const keys = ['ESCAPE', 'n', ...(choices.length > 0 ? [] : ['ENTER', ' ', 'q', '?'])];
    return [...answers, { keys, hint: ['Esc', refusal], run: () => this.pages.dismiss(this) }];
  }

  bindings(): Binding[] {
    const scroll = (key: Key): void => this.#scroll(['UP', 'k'].includes(key) ? -1 : 1);
    const scrolling = {
      keys: ['DOWN', 'UP', 'j', 'k'],
      hint: ['↑↓', 'scroll'] as const,
      run: scroll,
    };
    return [...this.#answers(), ...(this.#overflow > 0 ? [scrolling] : [])];
  }

  #scroll(by: number): void {
    this.#top = Math.min(Math.max(this.#top + by, 0), this.#overflow);
  }

  draw(canvas: Canvas, body: Area): void {
    const { title, text } = this.question;
    const buttons = this.#answers().map((answer) => {
      const line: Line = [[` ${answer.hint[0]}`, theme.key], ` ${answer.hint[1]} `];
      return { answer, line, width: lineWidth(line) };
    });
    const buttonsWidth = buttons.reduce((sum, { width }) => sum + width + 1, -1);
    const lines = wrap(text, Math.min(body.width - 6, text.length > 240 ? 72 : 52));
    const width = Math.max(widthOf(title) + 2, buttonsWidth, ...lines.map(widthOf)) + 4;
    const height = Math.min(lines.length + 4, body.height);
    canvas.fade(body);
    const inside = drawBox(canvas, centred(body, { width, height }), title);

    this.#overflow = lines.length + 4 - height;
    this.#scroll(0);
    canvas.writeLines(inside.x, inside.y, lines.slice(this.#top, this.#top + height - 4));
    canvas.onClick(inside, ({ button }) => {
      if (button.startsWith('wheel')) this.#scroll(button === 'wheel-up' ? -1 : 1);
    });

    let x = inside.x + inside.width - buttonsWidth;
    const y = inside.y + inside.height - 1;
    for (const { answer, line } of buttons)
      x = canvas.button(x, y, line, { paper: 'raised' }, () => answer.run(answer.keys[0])) + 1;
  }
}
