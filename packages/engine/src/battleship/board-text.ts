import { readTextOptions, writeBoard } from '../core/board-text';
import type { TextOptions, TextStyle } from '../core/game';
import { filledGrid, type Cell, type Grid } from '../core/grid';
import { failed, succeed, type Result } from '../core/result';
import type { FiringConfig } from './config';
import { checkFleet, type Fleet } from './fleet/fleet';
import type { View } from './types';
import type { Mark } from './target';
import { targetFor } from './either-view';

const emoji = { '.': '🟦', X: '💥', o: '⚪', '+': '🎯', '#': '🚢' };

const markTexts: Readonly<Record<Mark, string>> = { unknown: '.', hit: 'X', miss: 'o' };

function cellTexts(marks: Grid<Mark>, fleet: Fleet, aimed: readonly Cell[] = []): string[][] {
  const cells = marks.map((row) => row.map((mark) => markTexts[mark]));
  for (const { row, column } of aimed) cells[row][column] = '+';
  for (const { row, column } of fleet.flatMap((ship) => ship.cells)) {
    if (marks[row][column] === 'unknown') cells[row][column] = '#';
  }
  return cells;
}

/**
 * The board that a view's player fires at, as text, with its line counts if the game shows them. In
 * the plain style . is unknown, X a hit, o a miss, + an aimed shot, and # a ship that the viewer may
 * see. For the viewer's own ships in a game for two, give the opponent as `player`.
 *
 * @example
 * ```ts
 * console.log(toText(view(state), { style: 'emoji' }));
 * ```
 */
export function toText(view: View, { style, player }: TextOptions = {}): string {
  const { marks, fleet, aimed, counts } = targetFor(view, player);
  const totals = counts && {
    rows: counts.rows.map(({ total }) => total),
    columns: counts.columns.map(({ total }) => total),
  };
  const cells = cellTexts(marks, fleet ?? [], aimed);
  return writeBoard({ cells, emoji, ...(totals && { counts: totals }) }, style);
}

/**
 * Where the ships of a fleet lie, as text, with line counts if the config shows them. Ships may
 * still be missing. In the `spoilers` style it is a game to play in chat.
 *
 * @example
 * ```ts
 * const fleet = orThrow(placeFleet(presets.sonar, 'chat'));
 * const message = orThrow(fleetToText(presets.sonar, fleet, { style: 'spoilers' }));
 * ```
 */
export function fleetToText(
  config: FiringConfig,
  fleet: Fleet,
  options: { readonly style?: TextStyle } = {},
): Result<string> {
  const settings = readTextOptions(options);
  if (failed(settings)) return settings;
  const checked = checkFleet(config, fleet, { partial: true });
  if (failed(checked)) return checked;

  const cells = cellTexts(filledGrid(config, 'unknown'), checked.right);
  const countShips = (line: readonly string[]): number =>
    line.filter((text) => text === '#').length;
  const counts = {
    rows: cells.map(countShips),
    columns: cells[0].map((_, column) => countShips(cells.map((row) => row[column]))),
  };
  const drawing = { cells, emoji, ...(config.lineCounts === true && { counts }) };
  return succeed(writeBoard(drawing, settings.right.style));
}
