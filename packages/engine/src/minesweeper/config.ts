import * as v from 'valibot';
import {
  shapeSettingsOf,
  unusualShape,
  type BoardShape,
  type ShapeSettings,
} from '../core/board-shape';
import { cellName } from '../core/cell-names';
import type { Grid, Size } from '../core/grid';
import { limits } from '../core/limits';
import { readShape } from '../core/read-shape';
import { fail, failed, succeed, type GameError, type Result } from '../core/result';
import { check, limitedNumber, listOf } from '../core/schema';
import { counted, describe } from '../core/text';

/** How many bombs lie in each cell. */
export type Layout = Grid<number>;

/** The rules of a Minesweeper game, all of which a player may see. */
export interface Rules extends BoardShape {
  /** The number of bombs on the board. */
  readonly mines: number;
  /** The most bombs that one cell may hold. 1 by default. */
  readonly maxPerCell: number;
  /** Defusal kits, up to 9. None by default. */
  readonly kits: number;
  /**
   * `opening`, the default, keeps the first cell and its neighbours clear; `safe`, only that cell; and
   * `unprotected`, nothing.
   */
  readonly firstClick: 'opening' | 'safe' | 'unprotected';
  /** Whether the board is one that logic alone can clear from a marked start. False by default. */
  readonly noGuess: boolean;
}

/** What `create` takes: a size, a number of bombs, and any rule that differs from its default. */
export interface Config extends Size, Partial<Omit<Rules, keyof Size>> {
  readonly mines: number;
  /** Bombs to use in place of a deal. The first click is then `unprotected`. */
  readonly layout?: Layout;
}

/** A config that has been checked, with its defaults filled in. */
export type FullConfig = Rules & Pick<Config, 'layout'>;

const mostKits = 9;

/**
 * Rows of bomb counts, with at most `side` cells each way.
 * @internal
 */
export function layoutSchema(side: number): v.GenericSchema<unknown, Layout> {
  return listOf(listOf(limitedNumber(0, limits.minesPerCell), side, 'cells'), side, 'rows');
}

const schema = v.strictObject({
  width: limitedNumber(1, limits.minesweeperSide),
  height: limitedNumber(1, limits.minesweeperSide),
  mines: limitedNumber(1, limits.minesweeperSide * limits.minesweeperSide * limits.minesPerCell),
  maxPerCell: v.optional(limitedNumber(1, limits.minesPerCell), 1),
  kits: v.optional(limitedNumber(0, mostKits), 0),
  firstClick: v.optional(v.picklist(['opening', 'safe', 'unprotected']), 'opening'),
  noGuess: v.optional(v.boolean(), false),
  layout: v.optional(layoutSchema(limits.minesweeperSide)),
  // These depend on the size, and are checked once that is known.
  neighbourhood: v.optional(v.unknown()),
  wrap: v.optional(v.unknown()),
  holes: v.optional(v.unknown()),
  links: v.optional(v.unknown()),
});

/** The rules in a config, which is all of it but the secret `layout`. */
export function rulesOf(config: FullConfig): Rules {
  const { width, height, mines, maxPerCell, kits, firstClick, noGuess } = config;
  const rules = { width, height, mines, maxPerCell, kits, firstClick, noGuess };
  return unusualShape(config) ? { ...rules, ...shapeSettingsOf(config) } : rules;
}

/** The name of a hole in which a layout has a bomb, if there is one. */
export function minedHole(layout: Layout, { holes }: ShapeSettings): string | undefined {
  const mined = holes?.find(({ row, column }) => layout[row][column] > 0);
  return mined && cellName(mined);
}

function layoutFault(layout: Layout, rules: Rules): string | undefined {
  const { width, height, mines, maxPerCell, noGuess, holes = [] } = rules;
  if (noGuess) return 'cannot be combined with no-guess dealing';
  if (layout.length !== height || layout.some((row) => row.length !== width)) {
    return `must have ${counted(height, 'row')} of ${counted(width, 'cell')}`;
  }
  const cells = layout.flat();
  if (cells.some((count) => count > maxPerCell))
    return `may have at most ${counted(maxPerCell, 'bomb')} a cell`;
  const hole = minedHole(layout, rules);
  if (hole) return `has a bomb in the hole at ${hole}`;
  if (cells.filter((count) => count === 0).length === holes.length)
    return 'must leave a cell free of bombs';
  const total = cells.reduce((sum, count) => sum + count);
  return total === mines ? undefined : `holds ${counted(total, 'bomb')}, not ${mines}`;
}

const boardName = ({ width, height, holes }: Rules): string =>
  `${width}×${height} board${holes ? ` with ${counted(holes.length, 'hole')}` : ''}`;

/** The most bombs that fit, leaving one cell free. */
const roomIn = ({ width, height, maxPerCell, holes = [] }: Rules): number =>
  (width * height - holes.length - 1) * maxPerCell;

/** Checks each setting, but not yet whether the bombs fit the board. */
function readSettings(config: Partial<Config>): Result<FullConfig> {
  const parsed = check(schema, config, 'invalid-config', 'game');
  if (failed(parsed)) return parsed;
  const shape = readShape(parsed.right, parsed.right, 'invalid-config');
  if (failed(shape)) return shape;
  const { width, height, mines, maxPerCell, kits, firstClick, noGuess, layout } = parsed.right;
  return succeed({
    width,
    height,
    mines,
    maxPerCell,
    kits,
    firstClick,
    noGuess,
    layout,
    ...shape.right,
  });
}

/** Restates the schema's error, which has the range of the largest board, for the board in hand. */
function minesError(config: Partial<Config>, { code, message }: GameError): Result<never> {
  const rest = readSettings({ ...config, mines: 1 });
  if (failed(rest) || config.mines === undefined) return fail(code, message, 'mines');
  const room = roomIn(rest.right);
  const restated =
    room === 0
      ? `A ${boardName(rest.right)} has no room for a bomb.`
      : `The game's mines must be a whole number from 1 to ${room}, not ${describe(config.mines)}.`;
  return fail(code, restated, 'mines');
}

/** Checks a config without dealing a board, as a form would. An error has the `field` at fault. */
export function checkConfig(config: Config): Result<FullConfig> {
  const parsed = readSettings(config);
  if (failed(parsed))
    return parsed.left.field === 'mines' ? minesError(config, parsed.left) : parsed;
  const rules = rulesOf(parsed.right);
  const { mines } = rules;

  const room = roomIn(rules);
  if (mines > room) {
    const message = `A ${boardName(rules)} has room for ${counted(room, 'bomb')}, not ${mines}.`;
    return fail('invalid-config', message, 'mines');
  }
  const { layout } = parsed.right;
  if (!layout) return succeed(rules);
  const fault = layoutFault(layout, rules);
  return fault
    ? fail('invalid-config', `The layout ${fault}.`, 'layout')
    : succeed({ ...rules, firstClick: 'unprotected', layout });
}
