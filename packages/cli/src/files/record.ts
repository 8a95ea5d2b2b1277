import { renameSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { parseRecord, replay, type GameRecord, type Match } from '@gridops/engine';
import { isBegun } from '@gridops/table';
import { causeOf, orBlame } from '../failure';
import { nameOf, readText } from './read';

/** Reads a record and plays it through, which checks every action. */
export async function readMatch(file: string): Promise<Match> {
  const record = orBlame(nameOf(file), parseRecord(await readText(file)));
  return orBlame(nameOf(file), replay(record));
}

/** Writes beside the file and then renames, so that a crash or a full disk leaves the last save whole. */
function replaceFile(file: string, text: string): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  const target = existing ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: existing?.mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Whether a path is a device or a pipe, such as /dev/stdout, which can be written but not replaced. */
async function isStream(file: string): Promise<boolean> {
  // After a `statSync` of a pipe, Node 20 stops following links when it resolves the next import.
  const found = await stat(file).catch(() => null);
  return found !== null && !found.isFile() && !found.isDirectory();
}

/** Piped moves come by the thousand, and each save holds the whole record. */
const saveInterval = 100;

/** The file of `--save`, which follows a game move by move. */
export class SaveFile {
  #unsaved: GameRecord | undefined;
  #resting: NodeJS.Timeout | undefined;
  #seed: string;
  /** A stream gets one record, at the end. */
  readonly #isStream: boolean;

  private constructor(
    readonly file: string,
    record: GameRecord,
    stream: boolean,
  ) {
    this.#unsaved = record;
    this.#seed = record.seed;
    this.#isStream = stream;
  }

  /** Saves at once, so that a file that cannot be written is found out before the game and not after. */
  static async open(file: string, record: GameRecord): Promise<SaveFile> {
    const save = new SaveFile(file, record, await isStream(file));
    if (!save.#isStream) save.flush();
    process.once('exit', () => save.#tryToFlush());
    return save;
  }

  /** A game that is played again replaces the one before, but not until it has a move of the player's. */
  keep(record: GameRecord): void {
    if (!isBegun(record) && record.seed !== this.#seed) return;
    this.#unsaved = record;
    this.#seed = record.seed;
    if (this.#resting || this.#isStream) return;
    this.#tryToFlush();
    this.#resting = setTimeout(() => {
      this.#resting = undefined;
      this.#tryToFlush();
    }, saveInterval).unref();
  }

  /** Throws if the latest record cannot be written. */
  flush(): void {
    if (!this.#unsaved) return;
    try {
      const write = this.#isStream ? writeFileSync : replaceFile;
      write(this.file, `${JSON.stringify(this.#unsaved)}\n`);
    } catch (error) {
      throw new Error(`Cannot save to ${this.file}: ${causeOf(error)}.`, { cause: error });
    }
    this.#unsaved = undefined;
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
