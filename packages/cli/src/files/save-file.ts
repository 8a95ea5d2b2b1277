import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { failed, parseRecord, type GameRecord } from '@gridops/engine';
import { isBegun } from '@gridops/table';
import { jsonOf } from '../print/output';
import { OutputFile } from './output-file';
import { readText } from './read';

/** The record in a file that is to be replaced, or `null` if it is blank. Throws for any other file. */
async function recordIn(file: string): Promise<GameRecord | null> {
  const text = await readText(resolve(file)).catch(() => null);
  if (text?.trim() === '') return null;
  const record = text === null ? null : parseRecord(text);
  if (record && !failed(record)) return record.right;
  throw new Error(
    `Cannot write ${file}: it holds something other than a saved game that this version can read.`,
  );
}

const playerMoves = ({ actions }: GameRecord): number =>
  actions.filter((action) => !('player' in action) || action.player === 0).length;

const isSamePosition = (a: GameRecord, b: GameRecord): boolean =>
  isDeepStrictEqual([a.seed, a.config, a.actions], [b.seed, b.config, b.actions]);

/** Piped moves come by the thousand, and each save holds the whole record. */
const saveInterval = 100;

/** The file of `--save`, which follows a game move by move. A stream gets one record, at the end. */
export class SaveFile {
  /** The game as it was opened, if the file held something already. */
  #opened: GameRecord | undefined;
  #latest: GameRecord | undefined;
  #unsaved = false;
  #resting: NodeJS.Timeout | undefined;

  private constructor(readonly output: OutputFile) {}

  /** Finds out before the game, and not after, that a file cannot or should not be written. */
  static async open(file: string, record: GameRecord): Promise<SaveFile> {
    const output = new OutputFile(file);
    const save = new SaveFile(output);
    if (output.isOccupied) {
      const held = await recordIn(file);
      if (!held || isSamePosition(held, record)) output.carryOn();
      save.#opened = record;
    } else {
      [save.#latest, save.#unsaved] = [record, true];
      if (!output.isStream) save.flush();
    }
    process.once('exit', () => save.#tryToFlush());
    return save;
  }

  /** Whether the file was there before, and has been left as it was. */
  get isUnchanged(): boolean {
    return this.#latest === undefined;
  }

  /** A game replaces what the file holds, but not until it has a move of the player's. */
  keep(record: GameRecord): void {
    const before = this.#latest ?? this.#opened;
    if (before && record.seed !== before.seed) {
      if (!isBegun(record)) return;
      if (!this.output.isStream) this.#tryToFlush();
      if (isBegun(before)) this.output.startAfresh();
    } else if (before && this.isUnchanged && playerMoves(record) === playerMoves(before)) return;
    [this.#latest, this.#unsaved] = [record, true];
    if (this.#resting || this.output.isStream) return;
    this.#tryToFlush();
    this.#resting = setTimeout(() => {
      this.#resting = undefined;
      this.#tryToFlush();
    }, saveInterval).unref();
  }

  /** Throws if the latest record cannot be written. */
  flush(): void {
    if (this.#unsaved) this.output.replace(`${jsonOf(this.#latest)}\n`);
    this.#unsaved = false;
  }

  /** A failure does not stop the game. The record stays unsaved, for the last `flush` to report. */
  #tryToFlush(): void {
    try {
      this.flush();
    } catch {
      // Tried again at the next move.
    }
  }
}
