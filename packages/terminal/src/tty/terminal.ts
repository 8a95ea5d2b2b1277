import type { Readable, Writable } from 'node:stream';
import type { Size } from '@gridops/engine';
import { abilitiesOf, type Abilities, type Environment } from './abilities';
import type { Canvas } from './canvas';
import { bell, changePen, clearScreen, fullScreen, moveTo } from './escape-codes';
import { readInput, type Click, type Key } from './input';
import { InputSplitter } from './input-splitter';
import type { Pen } from './style';
import { isSimple, toAscii } from './text';

/** The two ends of a terminal in raw mode: the process's own, or an SSH channel. */
export interface Streams {
  readonly input: Readable;
  /** Like a TTY, it knows the window's size, and emits `resize` when that changes. */
  readonly output: Writable & { readonly columns: number; readonly rows: number };
  /** `TERM`, `NO_COLOR` and the locale say what the terminal can show. */
  readonly env: Environment;
}

export interface TerminalListener {
  input(input: Key | Click): void;
  /** The window was resized, or can take a frame again. */
  stale(): void;
  hungUp(): void;
}

/** A full screen on a pair of streams. Of each frame, it writes only the cells that changed. */
export class Terminal {
  #abilities: Abilities;
  #shown: Canvas | null = null;
  #release: (() => void) | null = null;

  constructor(private readonly streams: Streams) {
    this.#abilities = abilitiesOf(streams.env);
  }

  get size(): Size {
    const { columns, rows } = this.streams.output;
    // A terminal that does not know its size reports 0.
    return { width: columns || 80, height: rows || 24 };
  }

  get abilities(): Abilities {
    return this.#abilities;
  }

  set abilities(abilities: Abilities) {
    this.#abilities = abilities;
    this.forget();
  }

  /** Takes over the screen, keyboard and mouse. */
  open(listener: TerminalListener): void {
    this.close();
    const { input, output } = this.streams;
    const splitter = new InputSplitter((token) => {
      const meaning = readInput(token);
      if (meaning !== null && this.#release) listener.input(meaning);
    });
    const resized = (): void => {
      this.forget();
      listener.stale();
    };
    const hooks = [
      [input, 'data', (chunk: Buffer) => splitter.push(chunk)],
      [input, 'end', () => listener.hungUp()],
      [input, 'close', () => listener.hungUp()],
      [output, 'resize', resized],
      [output, 'drain', () => listener.stale()],
    ] as const;
    for (const [stream, event, hook] of hooks) stream.on(event, hook);
    this.#release = () => {
      for (const [stream, event, hook] of hooks) stream.off(event, hook);
      splitter.clear();
      input.pause();
    };
    input.resume();
    this.#write(fullScreen(true));
    resized();
  }

  /** Puts the terminal back as it was found. */
  close(): void {
    if (!this.#release) return;
    this.#write(fullScreen(false));
    this.#release();
    this.#release = null;
  }

  /** Has the next frame written whole. */
  forget(): void {
    this.#shown = null;
  }

  bell(): void {
    if (this.#release) this.#write(bell);
  }

  /** Shows a frame. While the far end is not keeping up, frames are skipped rather than queued. */
  show(frame: Canvas): void {
    if (!this.#release || this.streams.output.writableNeedDrain) return;
    const shown = this.#shown;
    const comparable = shown?.width === frame.width && shown.height === frame.height;
    this.#write(comparable ? this.#changes(frame, shown) : clearScreen + this.#changes(frame));
    this.#shown = frame;
  }

  #changes({ glyphs, pens, width }: Canvas, shown?: Canvas): string {
    const { colours, unicode } = this.#abilities;
    let output = '';
    let cursor = -1;
    let pen: Pen | null = null;
    for (let index = 0; index < glyphs.length; index++) {
      const text = glyphs[index];
      const same = shown?.glyphs[index] === text && shown.pens[index] === pens[index];
      if (same || text === '') continue;

      const [x, y] = [index % width, Math.floor(index / width)];
      if (index !== cursor || x === 0) output += moveTo(x, y);
      if (pens[index] !== pen) output += changePen(pen, pens[index], colours);
      pen = pens[index];

      const columns = glyphs[index + 1] === '' ? 2 : 1;
      cursor = index + columns;
      if (!unicode) output += toAscii({ text, width: columns });
      else if (isSimple(text)) output += text;
      else {
        // Terminals disagree on the width of rare glyphs, so nothing is left to depend on it.
        output += ' '.repeat(columns) + moveTo(x, y) + text;
        cursor = -1;
      }
    }
    return output;
  }

  #write(text: string): void {
    const { output } = this.streams;
    if (text !== '' && output.writable) output.write(text);
  }
}
