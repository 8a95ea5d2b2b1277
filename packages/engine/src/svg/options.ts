import * as v from 'valibot';
import type { Fleet } from '../battleship/fleet/fleet';
import type { Player } from '../core/game';
import type { Cell, Grid, Size } from '../core/grid';
import { limits } from '../core/limits';
import type { Result } from '../core/result';
import { check, listOf, wholeNumber } from '../core/schema';
import type { Layout } from '../minesweeper/config';
import type { Colours } from '../picture/colours';

/** What to add to a picture. With none of it, the picture is the bare board. */
export interface SvgOptions {
  /** In a game for two, draw the board that this player plays on. By default it is the viewer's. */
  readonly player?: Player;
  /** Chances to write on the cells in doubt, as `oddsFor` gives them. An estimate is captioned as one. */
  readonly odds?: { readonly cells: Grid<number | null>; readonly exact?: boolean };
  /** Cells to ring, such as a hint's. */
  readonly highlights?: readonly Cell[];
  /** Whether to letter the columns and number the rows. */
  readonly labels?: boolean;
  /** Words above the board. */
  readonly title?: string;
  /** Words below the board. Long lines are broken to fit. */
  readonly caption?: string;
  readonly colours?: Partial<Colours>;
  /** The deal to uncover: a minefield's layout, or the fleet in waters or a puzzle. */
  readonly solution?: Layout | Fleet;
}

/** No colour can hold a quote or a `url()`, so none can be more than a colour. */
const colourPattern =
  /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]{3,20}|(rgb|hsl)a?\([\d .,%/]{5,40}\))$/i;

const exactly = <Item>(
  item: v.GenericSchema<unknown, Item>,
  length: number,
): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.custom(
      (list) => Array.isArray(list) && list.length === length,
      `must be a list of ${length} to fit the board`,
    ),
    v.array(item),
  );

/** Checks options from outside against the board that they are for. */
export function readOptions(
  options: unknown,
  { width, height }: Size,
  isMinefield: boolean,
): Result<SvgOptions> {
  const colour = v.custom<string>(
    (value) => typeof value === 'string' && colourPattern.test(value),
    'must be a colour such as "#fc0", "navy" or "rgb(0, 0, 128)"',
  );
  const chance = v.custom<number | null>(
    (value) => value === null || (typeof value === 'number' && value >= 0 && value <= 1),
    'must be from 0 to 1, or null',
  );
  const words = v.pipe(
    v.string('must be text'),
    v.maxLength(limits.captionLength, `must have at most ${limits.captionLength} characters`),
  );
  const flag = v.boolean('must be true or false');
  const cell = v.object({ row: wholeNumber(0, height - 1), column: wholeNumber(0, width - 1) });
  const cells = listOf(cell, width * height);
  const paints = ['paper', 'ink', 'land', 'water', 'accent', 'hull', 'safe'] as const;
  const colours = v.strictObject({
    ...v.entriesFromList(paints, colour),
    clues: listOf(colour, 8),
  });
  const schema = v.strictObject({
    player: v.picklist([0, 1]),
    odds: v.object({ cells: exactly(exactly(chance, width), height), exact: v.optional(flag) }),
    highlights: cells,
    labels: flag,
    title: words,
    caption: words,
    colours: v.partial(colours),
    solution: isMinefield
      ? exactly(exactly(wholeNumber(0, limits.minesPerCell), width), height)
      : listOf(v.object({ name: v.string('must be text'), cells }), limits.ships),
  });
  return check(v.partial(schema), options, 'invalid-config', 'picture');
}
