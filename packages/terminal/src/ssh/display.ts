import type { Socket } from 'node:net';
import { Writable } from 'node:stream';
import type { SshLimits } from './limits';

export interface WindowSize {
  readonly cols: number;
  readonly rows: number;
}

/** Dragging a window's edge sends many sizes, and each would redraw the whole screen. */
const resizeInterval = 100;

/**
 * A client's screen. A write is done only once the client has room for it, so the game can skip
 * frames for a slow client rather than queue them. It emits `stalled` if no room ever comes.
 */
export class Display extends Writable {
  columns = 0;
  rows = 0;
  #resizing: NodeJS.Timeout | undefined;
  #stall: NodeJS.Timeout | undefined;

  constructor(
    private readonly channel: Writable,
    private readonly socket: Socket,
    size: WindowSize,
    private readonly limits: SshLimits,
  ) {
    super();
    this.#fit(size);
  }

  #fit({ cols, rows }: WindowSize): void {
    this.columns = Math.min(cols, this.limits.columns);
    this.rows = Math.min(rows, this.limits.rows);
  }

  resize(size: WindowSize): void {
    this.#fit(size);
    this.#resizing ??= setTimeout(() => {
      this.#resizing = undefined;
      this.emit('resize');
    }, resizeInterval);
  }

  override _write(chunk: Buffer, _encoding: string, written: (error?: Error) => void): void {
    this.#stall = setTimeout(() => this.emit('stalled'), this.limits.stallTime);
    const done = (): void => {
      clearTimeout(this.#stall);
      written();
    };
    try {
      // The channel waits for SSH's own window, but never for the socket beneath it.
      this.channel.write(chunk, () => {
        if (this.socket.writableNeedDrain) this.socket.once('drain', done);
        else done();
      });
    } catch (error) {
      written(error as Error);
    }
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    clearTimeout(this.#stall);
    clearTimeout(this.#resizing);
    done(error);
  }
}
