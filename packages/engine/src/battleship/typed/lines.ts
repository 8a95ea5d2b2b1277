import { columnName } from '../../core/cell-names';
import { limits } from '../../core/limits';
import { blankMarks, pieceMarked } from './marks';

/** A line of a typed grid, cut into numbers and single marks. */
export interface TypedLine {
  /** Its place in the text, from 1. */
  readonly number: number;
  readonly items: readonly string[];
  /** Whether anything stands between its items. If not, `10` may be two counts. */
  readonly isSpaced: boolean;
}

export const isNumber = (item = ''): boolean => /^\d+$/.test(item);
export const isBlank = (item: string): boolean => blankMarks.includes(item);

/** Twice those of the widest grid, which leaves room for any margin. */
const mostFields = 2 * limits.battleshipSide;

const fleetLine = /^[\s"#]*(?:fleet|ships?|boats)\b[\s:=]*(?=[^a-z]|[osx]+\b|$)(.*)/i;
const frame = /^[-=+|:\s\u2500-\u257F]*$/;

const fieldsOf = (line: string): string[] => line.replace(/^ *[|│]|[|│]$/g, '').split(/[\t,;|│]/);

/** A title or a note gives the size, or has a word that the marks of a row would not spell. */
function isProse(line: string): boolean {
  if (/^\s*\d+ ?[x×] ?\d+\s*$/.test(line)) return true;
  const words = line.match(/\p{L}{3,}/gu) ?? [];
  return words.some((word) => Array.from(word.toUpperCase()).some((mark) => !pieceMarked(mark)));
}

/** A line that is drawn around or across the grid. Plain dashes are a row if other rows use them. */
function isRule(line: string, hasDashedCells: boolean): boolean {
  if (/^\s*```|^[\s,;"]*$/.test(line)) return true;
  if (!frame.test(line)) return false;
  return /[^-\s|]/.test(line) || !hasDashedCells;
}

/** In a spreadsheet or a table, where every cell has a field, an empty field is a blank. */
function itemsOf(line: string, fields: number): string[] {
  const cut = (text: string): string[] => text.match(/\d+|[^\s,;:|"\u2500-\u257F\p{M}]/gu) ?? [];
  if (fields === 0) return cut(line);
  const inner = fieldsOf(line);
  return Array.from({ length: fields }, (_, at) => cut(inner.at(at) ?? '')).flatMap((items) =>
    items.length > 0 ? items : [''],
  );
}

function isColumnNames({ items }: TypedLine): boolean {
  const names = items.join('').toUpperCase();
  return names.length > 1 && Array.from(names).every((name, at) => name === columnName(at));
}

/** Sorts a puzzle's text into the lines of its grid and of its fleet, and drops titles and frames. */
export function linesOf(text: string): { grid: TypedLine[]; fleet: string | undefined } {
  const all = text.normalize('NFKC').split(/\r\n?|\n/);
  const hasDashedCells = all.some(
    (line) => !frame.test(line) && !isProse(line) && /-.*-/.test(line),
  );
  const fleets = all.flatMap((line) => fleetLine.exec(line)?.[1] ?? []);
  const written = all
    .map((line, at) => ({ line, number: at + 1 }))
    .filter(({ line }) => !fleetLine.test(line) && !isRule(line, hasDashedCells));
  // A word amid the rows is a mistake to report, and no title.
  const isPlain = written.map(({ line }) => !isProse(line));
  const kept = written.slice(Math.max(isPlain.indexOf(true), 0), isPlain.lastIndexOf(true) + 1);
  const fieldCounts = kept.map(({ line }) => fieldsOf(line).length);
  const isTable = fieldCounts.filter((fields) => fields > 3).length > kept.length / 2;
  const fields = isTable ? Math.min(Math.max(...fieldCounts), mostFields) : 0;
  const lines = kept
    .map(({ line, number }) => ({
      number,
      items: itemsOf(line, fields),
      isSpaced: /[\w?][\s,;|│"]+[\w?]/.test(line),
    }))
    .filter((line) => !isColumnNames(line));
  // A field that is empty on every line, before or after the grid, is only its margin.
  const used = Array.from({ length: fields }, (_, at) => lines.some(({ items }) => items[at]));
  const trimmed = lines.map(({ items, ...line }) => ({
    ...line,
    items: isTable ? items.slice(used.indexOf(true), used.lastIndexOf(true) + 1) : items,
  }));
  return { grid: trimmed, fleet: fleets.length > 0 ? fleets.join(' ') : undefined };
}
