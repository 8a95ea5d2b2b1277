import * as v from 'valibot';
import { cellName } from '../../core/cell-names';
import { indexOf, isOnBoard, type Cell } from '../../core/grid';
import { limits } from '../../core/limits';
import { fail, failed, succeed, type Result } from '../../core/result';
import { check, limitedNumber, listOf, wholeNumber } from '../../core/schema';
import { counted, quote, readJson } from '../../core/text';
import { withCheckedIslands, type Waters } from '../islands';
import type { Ship } from '../shapes';
import { shipEntries } from '../ship-schema';
import { hiddenCount, pieces, type Clue } from './clues';

/** One turn of a {@link Position}: a shot or a salvo, and what came of it. */
export interface PositionTurn {
  readonly shots: readonly (Cell & { readonly hit: boolean })[];
  /** Where sinkings are announced, exactly the ships that sank in this turn. Absent means none. */
  readonly sunk?: readonly string[];
}

/** What a player can see of the other side's waters. It is all that the solver is told. */
export interface Position extends Waters {
  /** Whether ships may touch. If not, they do not meet even at a corner. */
  readonly touching: boolean;
  /** Whether a ship is named when it sinks, which makes the order of turns evidence. */
  readonly announceSunk: boolean;
  readonly ships: readonly Ship[];
  readonly turns: readonly PositionTurn[];
  /** The number of ship cells in each row, if the player is told. A hidden one is -1. */
  readonly rowCounts?: readonly number[];
  /** The number of ship cells in each column, if the player is told. A hidden one is -1. */
  readonly columnCounts?: readonly number[];
  /** The cells that a solitaire puzzle shows. Unlike a hit, a clue sinks nothing. */
  readonly clues?: readonly Clue[];
  /** How many of the ships are on the board. By default, all. */
  readonly deployed?: number;
  /**
   * What was equally likely before the first shot, when only some ships are deployed: each layout
   * (the default), or each choice of ships, as in a dealt game.
   */
  readonly weighting?: 'layouts' | 'choices';
}

const side = limits.battleshipSide;

const flag = v.boolean('must be true or false');
const line = wholeNumber(0, side - 1);
const lineCount = v.pipe(
  v.unknown(),
  v.transform((count) => (count === null ? hiddenCount : count)),
  wholeNumber(hiddenCount, side),
);
const lineCounts = v.optional(listOf(lineCount, side));

const clueSchema = v.object({
  row: line,
  column: line,
  piece: v.picklist(pieces, `must be one of ${pieces.join(', ')}`),
});

const turnSchema = v.object({
  shots: listOf(v.object({ row: line, column: line, hit: flag }), side * side),
  sunk: v.optional(listOf(v.string("must be a ship's name"), limits.ships)),
});

/** Each turn may be within its limit, and all of them together still be millions of shots. */
function countShots(input: unknown): number {
  const turns = (input as { turns?: unknown } | null | undefined)?.turns;
  if (!Array.isArray(turns) || turns.length > side * side) return 0;
  const lists = turns.map((turn) => (turn as Partial<PositionTurn> | null | undefined)?.shots);
  return lists.reduce((sum, shots) => sum + (Array.isArray(shots) ? shots.length : 0), 0);
}

/** Over twice the values in the largest position. */
const mostValues = 1 << 20;

const positionSchema = v.object({
  width: limitedNumber(1, side),
  height: limitedNumber(1, side),
  touching: flag,
  announceSunk: flag,
  ships: listOf(v.object(shipEntries), limits.ships),
  turns: v.optional(listOf(turnSchema, side * side), () => []),
  rowCounts: lineCounts,
  columnCounts: lineCounts,
  clues: v.optional(listOf(clueSchema, side * side)),
  islands: v.optional(v.unknown()),
  deployed: v.optional(wholeNumber(1, limits.ships)),
  weighting: v.optional(v.picklist(['layouts', 'choices'], 'must be "layouts" or "choices"')),
});

function fleetFault({ ships, deployed = 0 }: Position): string | undefined {
  if (ships.length === 0) return 'The position has no ships.';
  const twin = ships.find(({ name }, at) => ships.findIndex((ship) => ship.name === name) < at);
  if (twin) return `The position has two ships named ${quote(twin.name)}.`;
  if (deployed <= ships.length) return undefined;
  return `The position deploys ${deployed} ships, but lists only ${ships.length}.`;
}

function countsFault({ width, height, rowCounts, columnCounts }: Position): string | undefined {
  if (rowCounts && rowCounts.length !== height) {
    return `The position has ${counted(height, 'row')}, but ${rowCounts.length} in rowCounts.`;
  }
  if (columnCounts && columnCounts.length !== width) {
    return `The position has ${counted(width, 'column')}, but ${columnCounts.length} in columnCounts.`;
  }
  return undefined;
}

function cluesFault({ width, height, clues = [] }: Position): string | undefined {
  const shown = new Set<number>();
  for (const clue of clues) {
    if (!isOnBoard({ width, height }, clue)) {
      return `The clue at ${cellName(clue)} is off the ${width}×${height} board.`;
    }
    if (shown.has(indexOf(width, clue))) return `The position has two clues at ${cellName(clue)}.`;
    shown.add(indexOf(width, clue));
  }
  return undefined;
}

function turnsFault(position: Position): string | undefined {
  const { width, height, ships, turns } = position;
  const fired = new Set<number>();
  const afloat = new Set(ships.map(({ name }) => name));
  for (let at = 0; at < turns.length; at++) {
    for (const shot of turns[at].shots) {
      if (!isOnBoard(position, shot)) {
        return `Turn ${at + 1} fires at ${cellName(shot)}, which is off the ${width}×${height} board.`;
      }
      if (fired.has(indexOf(width, shot))) {
        return `Turn ${at + 1} fires at ${cellName(shot)} a second time.`;
      }
      fired.add(indexOf(width, shot));
    }
    for (const name of turns[at].sunk ?? []) {
      if (afloat.delete(name)) continue;
      return ships.some((ship) => ship.name === name)
        ? `Turn ${at + 1} sinks ${quote(name)} a second time.`
        : `Turn ${at + 1} sinks ${quote(name)}, which is not one of the ships.`;
    }
  }
  return undefined;
}

function islandsFault({ width, islands, turns, clues = [] }: Position): string | undefined {
  if (!islands) return undefined;
  const land = new Set(islands.map((cell) => indexOf(width, cell)));
  const played = [...turns.flatMap(({ shots }) => shots), ...clues];
  const stray = played.find((cell) => land.has(indexOf(width, cell)));
  return stray && `${cellName(stray)} is an island, and takes no shot or clue.`;
}

/** Checks that unchecked input is a well-formed position. Whether any layout fits is not asked. */
export function readPosition(input: unknown): Result<Position> {
  if (countShots(input) > side * side) {
    return fail('too-large', `A position may have at most ${side * side} shots.`, 'turns');
  }
  const parsed = check(positionSchema, input, 'invalid-position', 'position');
  if (failed(parsed)) return parsed;
  const read: Result<Position> = withCheckedIslands(parsed.right, 'invalid-position');
  if (failed(read)) return read;
  const fault =
    fleetFault(read.right) ??
    countsFault(read.right) ??
    cluesFault(read.right) ??
    turnsFault(read.right) ??
    islandsFault(read.right);
  return fault === undefined ? succeed(read.right) : fail('invalid-position', fault);
}

/**
 * Reads a position from JSON text. Unknown keys are ignored.
 *
 * @example
 * ```ts
 * const position = parsePosition(`{
 *   "width": 6, "height": 6, "touching": true, "announceSunk": true,
 *   "ships": [{ "name": "cruiser", "cells": [[0, 0], [0, 1], [0, 2]] }],
 *   "turns": [{ "shots": [{ "row": 2, "column": 3, "hit": true }] }]
 * }`);
 * ```
 */
export function parsePosition(text: string): Result<Position> {
  const json = readJson(text, 'invalid-position', 'position', mostValues);
  return failed(json) ? json : readPosition(json.right);
}
