import {
  accessSync,
  appendFileSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { causeOf } from '../failure';

// After a plain `statSync` of a pipe, Node 20 stops following links when it resolves the next import.
const exact = { bigint: true, throwIfNoEntry: false } as const;

const versionOf = (found?: BigIntStats): string | undefined =>
  found && `${found.dev} ${found.ino} ${found.mtimeNs}`;

/** Where a path leads, even if nothing is there yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, exact)?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** What writes to a device, a pipe or a file that the shell opened, none of which can be replaced. */
function streamAt(path: string): ((text: string) => void) | undefined {
  if (path === '-') return (text) => process.stdout.write(text);
  const found = statSync(path, exact);
  if (!found) return undefined;
  const own = [process.stdout, process.stderr].find(
    ({ fd }) => found.ino !== 0n && versionOf(fstatSync(fd, exact)) === versionOf(found),
  );
  if (own) return (text) => own.write(text);
  if (found.isDirectory()) throw new Error('it is a folder');
  if (found.isFile() && !path.startsWith('/dev/fd/')) return undefined;
  const descriptor = openSync(path, 'a');
  return (text) => appendFileSync(descriptor, text);
}

/** Moves `game.json` to the first free one of `game.1.json`, `game.2.json` and so on. */
function moveAside(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const copy = join(dir, `${name}.${number}${ext}`);
    if (lstatSync(copy, exact)) continue;
    // This fails if another process has just taken the name, where renaming would not.
    writeFileSync(copy, '', { flag: 'wx' });
    renameSync(path, copy);
    return copy;
  }
}

/** Does something to a file, and names both the file and the cause if that fails. */
export function writing<T>(path: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${causeOf(error)}.`, { cause: error });
  }
}

/**
 * The one way in which a command writes a file. Nothing is touched until there is something to write,
 * and what the file held before is then kept under a numbered name. `-` is standard output.
 */
export class OutputFile {
  /** The files that now hold what this one held. */
  readonly copies: string[] = [];
  readonly #stream: ((text: string) => void) | undefined;
  readonly #target: string;
  #appending: number | undefined;
  /** The version of the file that the next one carries on from, and which so needs no copy. */
  #superseded: string | undefined;

  /** Finds out before the work, and not after, that a file cannot be written. */
  constructor(readonly path: string) {
    this.#stream = writing(path, () => streamAt(path));
    this.#target = this.#stream ? path : followLinks(path);
    if (this.#stream) return;
    writing(path, () => {
      const found = statSync(path, exact);
      // Renaming over a file needs no leave to write to it, and root needs none at all.
      if (found && (found.mode & 0o222n) === 0n) throw new Error('it is read-only');
      if (found) accessSync(path, constants.W_OK);
      if (found?.size !== 0n) accessSync(dirname(this.#target), constants.W_OK);
    });
  }

  get isStream(): boolean {
    return this.#stream !== undefined;
  }

  /** Whether there is something in it that writing would displace. */
  get isOccupied(): boolean {
    return !this.isStream && Boolean(statSync(this.#target, exact)?.size);
  }

  /** Takes what the file holds now as an earlier state of what will be written. */
  carryOn(): void {
    this.#superseded = versionOf(statSync(this.#target, exact));
  }

  /** Takes what the file holds now as finished work, which the next write must keep. */
  startAfresh(): void {
    this.#superseded = undefined;
  }

  /** Writes beside the file and then renames, so that a crash or a full disk leaves it whole. */
  replace(text: string): void {
    writing(this.path, () => {
      if (this.#stream) {
        this.#stream(text);
        return;
      }
      const [target, draft] = [this.#target, `${this.#target}.${process.pid}.tmp`];
      const found = statSync(target, exact);
      const needsCopy = this.isOccupied && versionOf(found) !== this.#superseded;
      const bytes = Buffer.from(text);
      if (needsCopy && found?.size === BigInt(bytes.length) && bytes.equals(readFileSync(target)))
        return;
      try {
        writeFileSync(draft, bytes, { mode: found && Number(found.mode), flush: Boolean(found) });
        if (needsCopy) this.copies.push(moveAside(target));
        renameSync(draft, target);
      } finally {
        rmSync(draft, { force: true });
      }
      this.carryOn();
    });
  }

  /** Adds to what this command has written, so that one that is cut short keeps what it had. */
  append(text: string): void {
    if (this.#appending === undefined && this.isOccupied) this.replace('');
    writing(this.path, () => {
      if (this.#stream) this.#stream(text);
      else appendFileSync((this.#appending ??= openSync(this.#target, 'a')), text);
    });
  }
}
