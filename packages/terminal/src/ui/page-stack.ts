import { failed, type Result } from '@gridops/engine';
import { bodyOf, drawFoot, drawTitleBar, drawTooSmall, smallestWindow } from './frame';
import type { Page, Status } from './page';
import { Canvas } from '../tty/canvas';
import type { Click, Key } from '../tty/input';
import type { Terminal } from '../tty/terminal';
import { theme } from './theme';
import { asError } from '../error-cause';

const mostQueued = 1000;

/**
 * One player's stack of pages on one terminal. The top page is shown, and gets the input.
 * The session ends when there is no page left, and none on its way.
 */
export class PageStack {
  /** Settles when the player has left, once the terminal is restored. A bug in a page rejects it. */
  readonly finished: Promise<void>;
  /** Who the title bar says is playing. */
  player = '';
  /** The player's choice: whether a number flags its neighbours when they must all be bombs. */
  flagChord = false;
  /** What Ctrl-Z does, where there is a process to suspend. */
  onSuspend: (() => void) | undefined;

  readonly #pages: Page[] = [];
  #settle: ((error?: Error) => void) | null = null;
  #notice: Status | null = null;
  /** The frame as things stand, or `null` if they have changed since it was composed. */
  #frame: Canvas | null = null;
  #scheduled = false;
  #waits = 0;
  readonly #queued: (Key | Click)[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(readonly terminal: Terminal) {
    this.finished = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
  }

  get top(): Page | undefined {
    return this.#pages.at(-1);
  }

  /** Takes over the terminal: at the start, and again after a suspension. */
  open(): void {
    if (!this.#settle) return;
    this.terminal.open({
      input: (input) => this.act(() => this.#dispatch(input)),
      stale: () => this.redraw(),
      hungUp: () => this.quit(),
    });
  }

  push(page: Page): void {
    if (this.#settle) this.#pages.push(page);
    else page.close?.();
    this.redraw();
  }

  /** Closes a page and all above it. */
  dismiss(page: Page, successor?: Page): void {
    const index = this.#pages.indexOf(page);
    if (index >= 0) for (const gone of this.#pages.splice(index).reverse()) gone.close?.();
    if (successor) this.push(successor);
    this.redraw();
  }

  /** Shows a message in the status line, until the next key or click. */
  notify(notice: Status | null): void {
    this.#notice = notice;
    this.redraw();
  }

  refuse(reason: string): void {
    this.notify({ text: reason, style: theme.bad });
  }

  /** Does something that may change what is shown. A throw ends this session, and no other. */
  act(work: () => void): void {
    if (!this.#settle) return;
    try {
      work();
      this.redraw();
    } catch (error) {
      this.#crash(error);
    }
  }

  /** Acts on a promise's value when it comes. */
  after<T>(promise: Promise<T>, work: (value: T) => void = () => undefined): void {
    promise.then(
      (value) => this.act(() => work(value)),
      (error: unknown) => this.#crash(error),
    );
  }

  /** Like `after`, but keys and clicks wait their turn, so that typing ahead meets the right page. */
  waitFor<T>(promise: Promise<T>, work: (value: T) => void): void {
    this.#waits++;
    this.after(promise, (value) => {
      this.#waits--;
      work(value);
      for (const input of this.#queued.splice(0)) this.#dispatch(input);
    });
  }

  /** Waits for something that may be refused, and shows the reason if it is. */
  attempt<T>(promise: Promise<Result<T>>, work?: (value: T) => void): void {
    this.waitFor(promise, (result) => {
      if (failed(result)) this.refuse(result.left.message);
      else work?.(result.right);
    });
  }

  /** Asks for a new frame. However much happens in one turn of the event loop, it draws once. */
  redraw(): void {
    this.#frame = null;
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      try {
        if (!this.#settle) return;
        if (this.top) this.#show(this.#compose());
        else if (this.#waits === 0) this.quit();
      } catch (error) {
        this.#crash(error);
      }
    });
  }

  quit(error?: Error): void {
    const settle = this.#settle;
    if (!settle) return;
    this.#settle = null;
    clearTimeout(this.#timer);
    try {
      this.terminal.close();
      for (const page of this.#pages.splice(0).reverse()) page.close?.();
      settle(error);
    } catch (fault) {
      settle(error ?? (fault as Error));
    }
  }

  #crash(error: unknown): void {
    this.quit(asError(error));
  }

  #show(frame: Canvas): void {
    this.terminal.show(frame);
    clearTimeout(this.#timer);
    if (frame.staleIn < Infinity) this.#timer = setTimeout(() => this.redraw(), frame.staleIn);
  }

  #fits(): boolean {
    const { width, height } = this.terminal.size;
    return width >= smallestWindow.width && height >= smallestWindow.height;
  }

  #compose(): Canvas {
    if (this.#frame) return this.#frame;
    const { width, height } = this.terminal.size;
    const canvas = (this.#frame = new Canvas(width, height, this.terminal.abilities.unicode));
    const { top } = this;
    if (!top || !this.#fits()) {
      drawTooSmall(canvas);
      return canvas;
    }
    const titled = this.#pages.findLastIndex(({ title }) => title !== undefined);
    drawTitleBar(canvas, this.#pages.at(titled)?.title ?? '', this.player);
    for (const page of this.#pages.slice(Math.max(titled, 0))) {
      // Only the top page may answer the mouse.
      canvas.onClick({ x: 0, y: 0, width, height }, () => undefined);
      page.draw(canvas, bodyOf(canvas));
    }
    drawFoot(canvas, this.#notice ?? top.status?.() ?? { text: '' }, top.bindings());
    return canvas;
  }

  #dispatch(input: Key | Click): void {
    if (input === 'CTRL_C') this.quit();
    else if (input === 'CTRL_Z') this.onSuspend?.();
    else if (input === 'CTRL_L') this.terminal.forget();
    else if (this.#waits > 0) {
      if (this.#queued.length < mostQueued) this.#queued.push(input);
    } else if (this.#settle && this.#fits()) {
      // A hand that slips during a click must not wipe what the click had to say.
      if (typeof input === 'string' || input.button !== 'drag') this.#notice = null;
      if (typeof input === 'string') this.press(input);
      else this.#compose().click(input);
      this.redraw();
    }
  }

  /** Gives a key to the top page. */
  press(key: Key): void {
    const { top } = this;
    if (!top || top.type?.(key)) return;
    top
      .bindings()
      .find(({ keys }) => keys.includes(key))
      ?.run(key);
  }
}
