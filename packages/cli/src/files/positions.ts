import {
  battleship,
  failed,
  minesweeper,
  parseRecord,
  replay,
  succeed,
  viewOf,
  type Result,
} from '@gridops/engine';
import { positionOf, type AnyPosition } from '../position';

/** One of the positions in a file. */
export interface Entry {
  /** Where it is, for a message: "line 3". A file's only position has no place. */
  readonly place?: string;
  readonly id?: unknown;
  readonly read: Result<AnyPosition>;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The engine's reader says what is wrong with it.
    return undefined;
  }
}

function positionAfter(text: string): Result<AnyPosition> {
  const record = parseRecord(text);
  const match = failed(record) ? record : replay(record.right);
  return failed(match) ? match : succeed(positionOf(viewOf(match.right, 0)));
}

function readPosition(text: string, keys: readonly string[]): Result<AnyPosition> {
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.includes(key));
  if (has('actions') && has('config')) return positionAfter(text);
  if (has('ships', 'turns') && !(has('mines') && has('rows'))) {
    const read = battleship.parsePosition(text);
    return failed(read) ? read : succeed({ game: 'battleship', position: read.right });
  }
  const read = minesweeper.parsePosition(text);
  return failed(read) ? read : succeed({ game: 'minesweeper', position: read.right });
}

function entryOf(text: string, place?: string, json = parseJson(text)): Entry {
  const fields: { id?: unknown } = typeof json === 'object' ? { ...json } : {};
  return { place, id: fields.id, read: readPosition(text, Object.keys(fields)) };
}

/** What a line begins with when a new position starts on it, going by the first line of the file. */
function openingIn(text: string): RegExp {
  const firstLine = /\S.*/.exec(text)?.[0].trim() ?? '';
  if (!firstLine.startsWith('{')) return /[ \t]*\d+[ \t]*[x×][ \t]*\d+[ \t]*[x×]/;
  // In a pretty-printed object, only the outermost brace is not indented.
  return firstLine.endsWith('}') ? /[ \t\uFEFF]*\{/ : /\{/;
}

/** Cuts text before each line that begins with `opening`, and numbers the line where each piece begins. */
function* piecesOf(text: string, opening: RegExp): Generator<Entry> {
  const pieces = text.split(new RegExp(`^(?=${opening.source})`, 'im'));
  const several = pieces.filter((piece) => piece.trim() !== '').length > 1;
  let line = 1;
  for (const piece of pieces) {
    if (piece.trim() !== '') yield entryOf(piece.trim(), several ? `line ${line}` : undefined);
    line += piece.match(/\r\n?|\n/g)?.length ?? 0;
  }
}

/**
 * The positions in a file: one JSON object however it is laid out, a list of them, one after another,
 * or `.mine` text. A saved game gives the position that it has reached.
 */
export function* positionsIn(text: string): Generator<Entry> {
  const whole = parseJson(text);
  if (Array.isArray(whole) && whole.length > 0) {
    for (const [index, json] of whole.entries()) {
      yield entryOf(JSON.stringify(json), `position ${index + 1}`, json);
    }
  } else if (whole !== undefined || text.trim() === '') yield entryOf(text, undefined, whole);
  else yield* piecesOf(text, openingIn(text));
}
