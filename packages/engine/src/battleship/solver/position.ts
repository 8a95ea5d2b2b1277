import * as v from 'valibot';
import { cellName } from '../../core/cell-names';
import { indexOf, isOnBoard, type Cell } from '../../core/grid';
import { limits } from '../../core/limits';
import { fail, failed, succeed, type Result } from '../../core/result';
import { check, limitedNumber, wholeNumber } from '../../core/schema';
import { counted, quote, readJson } from '../../core/text';
import { shipEntries, type Ship } from '../shapes';

/** One turn of a {@link Position}: a shot or a salvo, and what came of it. */
export interface PositionTurn {
  readonly shots: readonly (Cell & { readonly hit: boolean })[];
  /** Where sinkings are announced, exactly the ships that sank in this turn. Absent means none. */
  readonly sunk?: readonly string[];
}

/** What a player can see of the other side's waters. It is all that the solver is told. */
export interface Position {
  readonly width: number;
  readonly height: number;
  /** Whether ships may touch. If not, they do not meet even at a corner. */
  readonly touching: boolean;
  /** Whether a ship is named when it sinks, which makes the order of turns evidence. */
  readonly announceSunk: boolean;
  readonly ships: readonly Ship[];
  readonly turns: readonly PositionTurn[];
  /** The number of ship cells in each row, if the player is told. */
  readonly rowCounts?: readonly number[];
  /** The number of ship cells in each column, if the player is told. */
  readonly columnCounts?: readonly number[];
  /** How many of the ships are on the board. By default, all. */
  readonly deployed?: number;
  /**
   * What was equally likely before the first shot, when only some ships are deployed: each layout
   * (the default), or each choice of ships, as in a dealt game.
   */
  readonly weighting?: 'layouts' | 'choices';
}

const side = limits.battleshipSide;

/** A list whose length is checked first, so that a huge one is refused without being read. */
function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, 'must be a list'),
    v.maxLength(most, `must have at most ${most} entries`),
    v.array(item),
  );
}

const flag = v.boolean('must be true or false');
const line = wholeNumber(0, side - 1);
const lineCounts = v.optional(listOf(wholeNumber(0, side), side));

const turnSchema = v.object({
  shots: listOf(v.object({ row: line, column: line, hit: flag }), side * side),
  sunk: v.optional(listOf(v.string("must be a ship's name"), limits.ships)),
});

const positionSchema = v.object({
  width: limitedNumber(1, side),
  height: limitedNumber(1, side),
  touching: flag,
  announceSunk: flag,
  ships: listOf(v.object(shipEntries), limits.ships),
  turns: v.optional(listOf(turnSchema, side * side), () => []),
  rowCounts: lineCounts,
  columnCounts: lineCounts,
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

/** Checks that unchecked input is a well-formed position. Whether any layout fits is not asked. */
export function readPosition(input: unknown): Result<Position> {
  const read: Result<Position> = check(positionSchema, input, 'invalid-position', 'position');
  if (failed(read)) return read;
  const fault = fleetFault(read.right) ?? countsFault(read.right) ?? turnsFault(read.right);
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
  const json = readJson(text, 'invalid-position', 'position');
  return failed(json) ? json : readPosition(json.right);
}
