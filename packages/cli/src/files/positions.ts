import { fail, failed, replay, succeed, viewOf, type Result } from '@gridops/engine';
import { readAny, readPosition, type Found } from '@gridops/engine/formats';
import { evidenceIn } from '@gridops/table';
import type { AnyPosition } from '../position';
import { membersOf, outlineOf } from './json-outline';

/** One of the positions in a file. */
export interface Entry {
  /** Where it is, for a message: "line 3". A file's only position has no place. */
  readonly place?: string;
  readonly id?: unknown;
  readonly read: Result<AnyPosition>;
}

function positionIn(found: Found, text: string, mines?: number): Result<AnyPosition> {
  if (found.kind === 'record' || found.kind === 'replay') {
    const match = found.kind === 'record' ? succeed(found.match) : replay(found.record);
    return failed(match) ? match : succeed(evidenceIn(viewOf(match.right, 0)));
  }
  if (found.kind === 'position' && found.game === 'battleship') return succeed(found);
  // Flags among clues can pass for a layout, but here a position was asked for.
  const read = found.kind === 'layout' ? readPosition(text, { mines }) : succeed(found);
  if (failed(read)) return read;
  const { position, flags, notes } = read.right;
  const pasted = opensObject.test(text) ? undefined : { flags, notes };
  return succeed({ game: 'minesweeper', position, pasted });
}

export function entryOf(text: string, place?: string, mines?: number): Entry {
  const found = readAny(text, { mines });
  const read = failed(found) ? found : positionIn(found.right, text, mines);
  const members = membersOf(text);
  const id = members.get('id');
  if (!failed(read)) return { place, id: id === undefined ? undefined : JSON.parse(id), read };
  const { code, message, field } = read.left;
  const lacksCount = field === 'mines' && mines === undefined && !members.has('mines');
  return {
    place,
    read: lacksCount ? fail(code, `${message} Give the number with --mines N.`) : read,
  };
}

// What follows only cuts a batch into its entries. What each one holds is for `readAny` to say.

const opensObject = /\{\s*"[^"\n]*"\s*:/;
const mineOpening = /[ \t\uFEFF]*\d+[ \t]*[x×][ \t]*\d+[ \t]*[x×]/;
const mineHeight = /^\d+[ \t]*[x×][ \t]*(\d+)/i;

/** How a file's positions are laid out. */
interface Layout {
  /** What a line begins with when a new position starts on it. */
  readonly opening: string;
  readonly oneALine: boolean;
}

/** Goes by the first line that opens an object, since the very first line may be a bad one. */
function layoutOf(text: string): Layout {
  const first = /^()\{.*/m.exec(text) ?? /^([ \t\uFEFF]*)\{.*/m.exec(text);
  if (!first) return { opening: mineOpening.source, oneALine: false };
  const oneALine = /\},?$/.test(first[0].trimEnd());
  // In a pretty-printed object, the inner braces are indented further than the outermost.
  const indent = oneALine ? '[ \\t\\uFEFF]*' : `\\uFEFF?[ \\t]{0,${first[1].length}}`;
  return { opening: `${indent}\\{`, oneALine };
}

/** The length of the object that `text` begins with, if it is whole and nothing more belongs to it. */
function objectLength(text: string): number | null {
  const { end } = outlineOf(text);
  return end !== null && /^[ \t]*,?[ \t]*(?:[\r\n{]|$)/.test(text.slice(end)) ? end : null;
}

/** The length of the `.mine` position that `text` begins with, if what follows is no further row. */
function mineLength(text: string, height: number): number | null {
  let row = 0;
  for (const line of text.matchAll(/\S.*/g)) {
    if (row++ > height) return /[^0-8fh?\s]/i.test(line[0]) ? line.index : null;
  }
  return null;
}

/** How much of `text` is its first position, good or bad. */
function firstLength(text: string, { oneALine }: Layout): number {
  const height = mineHeight.exec(text)?.[1];
  if (height !== undefined) return mineLength(text, Number(height)) ?? text.length;
  if (text.startsWith('{')) return objectLength(text) ?? text.length;
  return oneALine ? text.search(/$/m) : text.length;
}

/**
 * Cuts text before each line that opens a position, and again where a position ends early: what
 * follows it is then one whose own opening is damaged.
 */
function* piecesOf(
  text: string,
  firstLine: number,
): Generator<{ readonly piece: string; readonly line: number }> {
  const layout = layoutOf(text);
  let line = firstLine;
  for (let rest of text.split(new RegExp(`^(?=${layout.opening})`, 'im'))) {
    while (rest !== '') {
      const gap = /^[\s,]*/.exec(rest)?.[0].length ?? 0;
      const piece = rest.slice(0, gap || firstLength(rest, layout));
      if (gap === 0) yield { piece, line };
      line += piece.match(/\r\n?|\n/g)?.length ?? 0;
      rest = rest.slice(piece.length);
    }
  }
}

/** Whether text may hold several positions, as JSON objects or under `.mine` headings. */
function mayBeBatch(body: string): boolean {
  if (opensObject.test(body)) return true;
  const headings = body.matchAll(new RegExp(`^${mineOpening.source}[ \\t]*\\d+[ \\t]*$`, 'gim'));
  return [headings.next(), headings.next()][1].done !== true;
}

/**
 * The positions in a file: one JSON object however it is laid out, a list of them, one after another,
 * `.mine` text, or a pasted board. A saved game gives the position that it has reached.
 */
export function* positionsIn(whole: string, firstLine = 1, mines?: number): Generator<Entry> {
  if (!mayBeBatch(whole.trim())) {
    yield entryOf(whole, undefined, mines);
    return;
  }
  const text = whole.replace(/^```\w*[ \t]*$/gm, '');
  const body = text.trim();
  const outline = /^[[{]/.test(body) ? outlineOf(body) : undefined;
  const isOneValue = outline?.end === body.length;
  const listed = isOneValue && body.startsWith('[') ? outline.parts.map((part) => part.trim()) : [];
  if (listed.some(Boolean)) {
    for (const [index, part] of listed.entries()) {
      if (part !== '') yield entryOf(part, `position ${index + 1}`, mines);
    }
    return;
  }
  const pieces = isOneValue ? [] : [...piecesOf(text, firstLine)];
  if (pieces.length <= 1) yield entryOf(pieces.at(0)?.piece ?? body, undefined, mines);
  else for (const { piece, line } of pieces) yield entryOf(piece, `line ${line}`, mines);
}
