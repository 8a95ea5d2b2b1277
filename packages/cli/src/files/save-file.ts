import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  renameSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join, parse, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { failed, parseRecord, replay, viewOf, type GameRecord } from '@gridops/engine';
import { isBegun } from '@gridops/table';
import { causeOf } from '../failure';
import { readText } from './read';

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

const cannotSave = (file: string, error: unknown): Error =>
  new Error(`Cannot save to ${file}: ${causeOf(error)}.`, { cause: error });

/** The record in a file that is to be replaced, or `null` if it is empty. Throws for any other file. */
async function replaceableRecord(file: string, found: Stats): Promise<GameRecord | null> {
  if (found.isDirectory()) throw new Error('it is a folder');
  // Renaming over a file needs no leave to write to it, and root needs none at all.
  if ((found.mode & 0o222) === 0) throw new Error('it is read-only');
  for (const path of [file, dirname(realpathSync(file))]) accessSync(path, constants.W_OK);
  const text = await readText(resolve(file)).catch(() => null);
  if (text?.trim() === '') return null;
  const record = text === null ? null : parseRecord(text);
  if (record && !failed(record)) return record.right;
  throw new Error('it holds something other than a saved game that this version can read');
}

/** Whether there is play in a record that could be carried on. One that is damaged might be. */
function isUnfinished(record: GameRecord): boolean {
  const match = replay(record);
  return failed(match) || (isBegun(record) && !viewOf(match.right, 0).over);
}

/** Copies `game.json` to the first free one of `game.1.json`, `game.2.json` and so on. */
function copyAside(file: string): string {
  const { dir, name, ext } = parse(file);
  for (let number = 1; ; number++) {
    const copy = join(dir, `${name}.${number}${ext}`);
    if (existsSync(copy)) continue;
    copyFileSync(file, copy, constants.COPYFILE_EXCL);
    return copy;
  }
}

const playerMoves = ({ actions }: GameRecord): number =>
  actions.filter((action) => !('player' in action) || action.player === 0).length;

const isSamePosition = (a: GameRecord, b: GameRecord): boolean =>
  isDeepStrictEqual([a.seed, a.config, a.actions], [b.seed, b.config, b.actions]);

/** Piped moves come by the thousand, and each save holds the whole record. */
const saveInterval = 100;

/** The file of `--save`, which follows a game move by move. */
export class SaveFile {
  /** The files to which unfinished games were copied before they were replaced. */
  readonly copies: string[] = [];
  /** The game as it was opened, if the file was already there. */
  #opened: GameRecord | undefined;
  #latest: GameRecord | undefined;
  #unsaved = false;
  #held: GameRecord | null = null;
  /** Whether the next write replaces the game that the file holds with another. */
  #isDisplacing = false;
  #resting: NodeJS.Timeout | undefined;
  /** A stream gets one record, at the end. */
  readonly #isStream: boolean;

  private constructor(
    readonly file: string,
    stream: boolean,
  ) {
    this.#isStream = stream;
  }

  /** Finds out before the game, and not after, that a file cannot or should not be written. */
  static async open(file: string, record: GameRecord): Promise<SaveFile> {
    // After a `statSync` of a pipe, Node 20 stops following links when it resolves the next import.
    const found = await stat(file).catch(() => null);
    // A device or a pipe, such as /dev/stdout, can be written but not replaced.
    const save = new SaveFile(file, found !== null && !found.isFile() && !found.isDirectory());
    if (found && !save.#isStream) {
      const held = await replaceableRecord(file, found).catch((error: unknown) => {
        throw cannotSave(file, error);
      });
      save.#opened = record;
      save.#held = held;
      save.#isDisplacing = held !== null && !isSamePosition(held, record);
    } else {
      [save.#latest, save.#unsaved] = [record, true];
      if (!save.#isStream) save.flush();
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
      if (!this.#isStream) this.#tryToFlush();
      this.#isDisplacing = true;
    } else if (before && this.isUnchanged && playerMoves(record) === playerMoves(before)) return;
    [this.#latest, this.#unsaved] = [record, true];
    if (this.#resting || this.#isStream) return;
    this.#tryToFlush();
    this.#resting = setTimeout(() => {
      this.#resting = undefined;
      this.#tryToFlush();
    }, saveInterval).unref();
  }

  /** Throws if the latest record cannot be written. */
  flush(): void {
    if (!this.#unsaved || !this.#latest) return;
    try {
      if (this.#isDisplacing && this.#held && isUnfinished(this.#held) && existsSync(this.file))
        this.copies.push(copyAside(this.file));
      this.#isDisplacing = false;
      const write = this.#isStream ? writeFileSync : replaceFile;
      write(this.file, `${JSON.stringify(this.#latest)}\n`);
    } catch (error) {
      throw cannotSave(this.file, error);
    }
    [this.#held, this.#unsaved] = [this.#latest, false];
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
