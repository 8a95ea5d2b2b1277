import type { Cell } from '../../core/grid';
import { decode } from '../../core/decode';
import { refuse } from '../refusal';

/** Reads a binary replay from front to back. Numbers have their high byte first. */
export class ByteReader {
  at = 0;

  constructor(
    readonly bytes: Uint8Array,
    /** What to call the file in a message. */
    readonly subject: string,
  ) {}

  cutOff(): never {
    refuse(`${this.subject} is cut off: it ends after ${this.bytes.length} bytes.`);
  }

  damaged(fault: string): never {
    refuse(`${this.subject} is damaged: it has ${fault}, near byte ${this.at}.`);
  }

  skip(length: number): void {
    this.at += length;
    if (this.at > this.bytes.length) this.cutOff();
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  unsigned(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = value * 256 + this.bytes[at];
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** Text that ends with a zero byte. */
  text(): string {
    const end = this.bytes.indexOf(0, this.at);
    if (end < 0) this.cutOff();
    return decode(this.take(end + 1 - this.at).subarray(0, -1));
  }

  /** A count of two bytes, then a column and a row for each cell. */
  cells(): Cell[] {
    return Array.from({ length: this.unsigned(2) }, () => {
      const [column, row] = this.take(2);
      return { row, column };
    });
  }
}
