import * as v from 'valibot';
import type { Grid, Size } from '../core/grid';
import { limits } from '../core/limits';
import { fail, failed, succeed, type Result } from '../core/result';
import { check, limitedNumber } from '../core/schema';
import { counted } from '../core/text';

/** How many bombs lie in each cell. */
export type Layout = Grid<number>;

/** The rules of a Minesweeper game, all of which a player may see. */
export interface Rules extends Size {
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

const schema = v.strictObject({
  width: limitedNumber(1, limits.minesweeperSide),
  height: limitedNumber(1, limits.minesweeperSide),
  mines: limitedNumber(1, limits.minesweeperSide ** 2 * limits.minesPerCell),
  maxPerCell: v.optional(limitedNumber(1, limits.minesPerCell), 1),
  kits: v.optional(limitedNumber(0, mostKits), 0),
  firstClick: v.optional(v.picklist(['opening', 'safe', 'unprotected']), 'opening'),
  noGuess: v.optional(v.boolean(), false),
  layout: v.optional(v.array(v.array(limitedNumber(0, limits.minesPerCell)))),
});

/** The rules in a config, which is all of it but the secret `layout`. */
export function rulesOf({
  width,
  height,
  mines,
  maxPerCell,
  kits,
  firstClick,
  noGuess,
}: FullConfig): Rules {
  return { width, height, mines, maxPerCell, kits, firstClick, noGuess };
}

function layoutFault(
  layout: Layout,
  { width, height, mines, maxPerCell, noGuess }: Rules,
): string | undefined {
  if (noGuess) return 'cannot be combined with no-guess dealing';
  if (layout.length !== height || layout.some((row) => row.length !== width)) {
    return `must have ${counted(height, 'row')} of ${counted(width, 'cell')}`;
  }
  const cells = layout.flat();
  if (cells.some((count) => count > maxPerCell))
    return `may have at most ${counted(maxPerCell, 'bomb')} a cell`;
  if (!cells.includes(0)) return 'must leave a cell free of bombs';
  const total = cells.reduce((sum, count) => sum + count);
  return total === mines ? undefined : `holds ${counted(total, 'bomb')}, not ${mines}`;
}

/** Checks a config without dealing a board, as a form would. An error has the `field` at fault. */
export function checkConfig(config: Config): Result<FullConfig> {
  const parsed = check(schema, config, 'invalid-config', 'game');
  if (failed(parsed)) return parsed;
  const rules = rulesOf(parsed.right);
  const { width, height, mines, maxPerCell } = rules;

  const room = (width * height - 1) * maxPerCell;
  if (mines > room) {
    const message = `A ${width}×${height} board has room for ${counted(room, 'bomb')}, not ${mines}.`;
    return fail('invalid-config', message, 'mines');
  }
  const { layout } = parsed.right;
  if (!layout) return succeed(rules);
  const fault = layoutFault(layout, rules);
  return fault
    ? fail('invalid-config', `The layout ${fault}.`, 'layout')
    : succeed({ ...rules, firstClick: 'unprotected', layout });
}
