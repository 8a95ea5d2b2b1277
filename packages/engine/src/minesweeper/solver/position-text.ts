import { unusualShape } from '../../core/board-shape';
import { cellName } from '../../core/cell-names';
import { limits } from '../../core/limits';
import { failed, succeed, type Result } from '../../core/result';
import { counted, quote, readJson, readText } from '../../core/text';
import { invalid, readPosition, tooLarge, type Position } from './position';

function parseMineText(text: string): Result<Position> {
  // Lines are taken one at a time, so that a huge file is refused without being split.
  const lines = text.matchAll(/\S[^\r\n]*/g);
  const heading = lines.next().value?.[0].trim() ?? '';
  const sizes = /^(\d+)\s*[x×]\s*(\d+)\s*[x×]\s*(\d+)$/i.exec(heading);
  if (!sizes) {
    return invalid(
      `A position is a JSON object, or .mine text that begins with WIDTHxHEIGHTxMINES, like 30x16x99. This begins ${quote(heading)}.`,
    );
  }
  const [width, height, mines] = sizes.slice(1).map(Number);
  if (Math.max(width, height) > limits.minesweeperSide) return tooLarge();

  const rows: string[] = [];
  for (const [line] of lines) {
    const row = rows.length;
    if (row === height) return invalid(`The position has more than its ${counted(height, 'row')}.`);
    const marks =
      line.match(new RegExp(`^(?:\\s*\\S){0,${width + 1}}`))?.[0].replace(/\s+/g, '') ?? '';
    const stray = /[^0-8fh?]/iu.exec(marks);
    if (stray) {
      const name = cellName({ row, column: stray.index });
      return invalid(`${name} must be a clue from 0 to 8, F, H or ?, not ${quote(stray[0])}.`);
    }
    if (marks.length !== width) {
      const found = marks.length > width ? 'more' : marks.length;
      return invalid(`Row ${row + 1} should have ${counted(width, 'cell')}, but has ${found}.`);
    }
    rows.push(marks.replace(/[fh]/gi, '?'));
  }
  if (rows.length < height) {
    return invalid(
      `The position has ${rows.length} of its ${counted(height, 'row')}, and may have been cut off.`,
    );
  }
  return readPosition({ mines, rows });
}

/**
 * Reads a position from JSON, or from the `.mine` text that other solvers save. In JSON a row is a
 * list with `null` for a covered cell, or a string with `?`.
 *
 * @example
 * ```ts
 * parsePosition('{ "mines": 3, "rows": ["01??", "02??", "02??"] }');
 * parsePosition('4x3x3\n01HH\n02FH\n02HH');
 * ```
 */
export function parsePosition(text: string): Result<Position> {
  const body = readText(text, 'invalid-position', 'position');
  if (failed(body)) return body;
  if (!body.right.startsWith('{')) return parseMineText(body.right);
  const json = readJson(body.right, 'invalid-position', 'position');
  return failed(json) ? json : readPosition(json.right);
}

/**
 * Writes a position as `.mine` text. That format holds only a rectangle of squares, with one
 * bomb a cell and none defused, so any other position is an error: save it with `JSON.stringify`.
 */
export function formatPosition(position: Position): Result<string> {
  const checked = readPosition(position);
  if (failed(checked)) return checked;
  const { mines, maxPerCell, rows, known } = checked.right;
  const feature = known
    ? 'defused cells'
    : maxPerCell
      ? 'several bombs a cell'
      : unusualShape(checked.right);
  if (feature)
    return invalid(`The .mine format cannot hold ${feature}. Save the position as JSON.`);
  const lines = rows.map((row) => row.map((clue) => clue ?? 'H').join(''));
  return succeed(`${rows[0].length}x${rows.length}x${mines}\n${lines.join('\n')}\n`);
}
