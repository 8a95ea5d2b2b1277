import { parsePosition, type Position as ShipPosition } from '../battleship/solver';
import { isTypedPuzzle, parsePuzzle } from '../battleship/typed/parse';
import { decode } from '../core/decode';
import { failed, type Result } from '../core/result';
import { replay, type Match } from '../record/match';
import { parseRecord, readRecord, type GameRecord } from '../record/record';
import { hasSection, isBoardFile, readSection } from './boards/board-file';
import { codedLayout, gridLayout, type PastedLayout } from './boards/layout';
import { bombs, isClue } from './boards/marks';
import { findBoard, type Pasted } from './boards/pasted';
import {
  givenMines,
  jsonIn,
  objectIn,
  positionOf,
  positionOfJson,
  type PastedPosition,
  type ReadOptions,
} from './boards/position';
import { contentOf, type Input } from './input';
import { attempt, orRefuse, refuse } from './refusal';
import { replayIn, type Replay } from './replays/replay';

/** What a file or a paste turned out to hold. */
export type Found =
  | ({ readonly kind: 'position'; readonly game: 'minesweeper' } & PastedPosition)
  | { readonly kind: 'position'; readonly game: 'battleship'; readonly position: ShipPosition }
  | ({ readonly kind: 'layout' } & PastedLayout)
  | ({ readonly kind: 'replay' } & Replay)
  /** One of Gridops's own records, every action of which has been checked, and the match that it leads to. */
  | { readonly kind: 'record'; readonly record: GameRecord; readonly match: Match };

const asPosition = (read: PastedPosition): Found => ({
  kind: 'position',
  game: 'minesweeper',
  ...read,
});

function foundInJson(json: string, input: Input, mines?: number): Found {
  const parsed = attempt('invalid-position', () => objectIn(json));
  // A record that is cut off is refused as a record.
  if (failed(parsed) && /"(format|actions)"\s*:/.test(json)) orRefuse(parseRecord(json));
  const value = orRefuse(parsed);
  const has = (...keys: string[]): boolean => keys.some((key) => key in value);
  if (has('actions', 'format') && (has('config') || !has('rows', 'ships', 'turns'))) {
    try {
      // A byte that cannot be decoded may be in the seed, and so change the board.
      if (typeof input !== 'string') decode(new Uint8Array(input), { fatal: true });
    } catch {
      refuse('The record is not UTF-8 or UTF-16 text.', 'invalid-record');
    }
    const match = orRefuse(replay(orRefuse(readRecord(value))));
    return { kind: 'record', record: match.record, match };
  }
  if ((has('rows') && has('mines')) || !has('ships', 'turns'))
    return asPosition(positionOfJson(value, mines));
  return { kind: 'position', game: 'battleship', position: orRefuse(parsePosition(json)) };
}

/** Clues beside crosses or flags, or ones among dots, are a game in play, though a layout may fit them. */
function looksPlayed({ marks }: Pasted): boolean {
  const used = [...new Set(marks.flat())];
  const hasClues = used.some((mark) => isClue(mark) && mark !== '0');
  return hasClues && !used.some((mark) => bombs.has(mark)) && used.some((mark) => !/\d/.test(mark));
}

function foundInGrid(pasted: Pasted, mines?: number): Found {
  const layout = looksPlayed(pasted)
    ? undefined
    : attempt('invalid-layout', () => gridLayout(pasted));
  if (layout && !failed(layout)) return { kind: 'layout', ...layout.right };
  return asPosition(positionOf(pasted, mines));
}

function find(input: Input, mines?: number): Found {
  const content = contentOf(input);
  const played = attempt('invalid-record', () => replayIn(content));
  const replayed = orRefuse(played);
  if (replayed) return { kind: 'replay', ...replayed };
  if (typeof content !== 'string') {
    const layout = attempt('invalid-layout', () => codedLayout(content));
    if (!failed(layout) && layout.right) return { kind: 'layout', ...layout.right };
    refuse(
      'This file is not text in UTF-8 or in UTF-16 with a byte-order mark, a whole MBF layout, or an AVF, RMV or EVF replay.',
    );
  }
  const json = jsonIn(content);
  if (json) return foundInJson(json, input, mines);
  if (isBoardFile(content)) {
    if (hasSection(content, 'view'))
      return asPosition(positionOf(readSection(content, 'view'), mines));
    return { kind: 'layout', ...gridLayout(readSection(content, 'real')) };
  }
  const coded = codedLayout(content);
  if (coded) return { kind: 'layout', ...coded };
  const puzzle = isTypedPuzzle(content) ? parsePuzzle(content) : undefined;
  if (puzzle && !failed(puzzle))
    return { kind: 'position', game: 'battleship', position: puzzle.right };
  // A heading such as `30 16 99` looks like a puzzle's counts.
  const board = attempt('invalid-position', () => foundInGrid(findBoard(content), mines));
  if (puzzle && failed(board) && board.left.field !== 'mines')
    refuse(
      `This looks like a Battleship solitaire puzzle. ${puzzle.left.message}`,
      puzzle.left.code,
    );
  return orRefuse(board);
}

/**
 * Reads a dropped file or pasted text, and says what it holds: a position of either game, a layout,
 * another program's replay, or a record. It goes by the content alone.
 *
 * @example
 * ```ts
 * const found = orThrow(readAny(await file.arrayBuffer()));
 * if (found.kind === 'replay') console.log(found.format, found.record.actions.length);
 * ```
 */
export function readAny(input: Input, options?: ReadOptions): Result<Found> {
  return attempt('invalid-position', () => find(input, givenMines(options)));
}
