import { limits } from '../../core/limits';
import { areLabels } from '../../core/pasted/labels';
import { fence, isRule, linesOf, plainText, type Line } from '../../core/pasted/lines';
import { blankMarks, pieceMarked } from './marks';

/** A line of a typed grid, cut into numbers and single marks. */
export interface TypedLine extends Line {
  readonly items: readonly string[];
  /** Whether anything stands between its items. If not, `10` may be two counts. */
  readonly isSpaced: boolean;
}

export const isNumber = (item = ''): boolean => /^\d+$/.test(item);
export const isBlank = (item: string): boolean => blankMarks.includes(item);

/** Twice those of the widest grid, which leaves room for any margin. */
const mostFields = 2 * limits.battleshipSide;

const fleetLine = /^[\s"#]*(?:fleet|ships?|boats)\b[\s:=]*(?=[^a-z]|[osx]+\b|$)(.*)/i;
const dashes = /^[-|\s]*$/;

const fieldsOf = (line: string): string[] => line.replace(/^ *\||\|$/g, '').split(/[\t,;|]/);

/** A title or a note gives the size, or has a word that the marks of a row would not spell. */
function isProse(line: string): boolean {
  if (/^\s*\d+ ?[x×] ?\d+\s*$/.test(line)) return true;
  const words = line.match(/\p{L}{3,}/gu) ?? [];
  return words.some((word) => Array.from(word.toUpperCase()).some((mark) => !pieceMarked(mark)));
}

/** In a spreadsheet or a table, where every cell has a field, an empty field is a blank. */
function itemsOf(line: string, fields: number): string[] {
  const cut = (text: string): string[] => text.match(/\d+|[^\s,;:|"=\p{M}]/gu) ?? [];
  if (fields === 0) return cut(line);
  const inner = fieldsOf(line);
  return Array.from({ length: fields }, (_, at) => cut(inner.at(at) ?? '')).flatMap((items) =>
    items.length > 0 ? items : [''],
  );
}

const isColumnNames = ({ items }: TypedLine): boolean =>
  /^a./i.test(items.join('')) && areLabels(Array.from(items.join('')));

/** Sorts a puzzle's text into its grid, its fleet, and the titles or notes that touch the grid. */
export function sortedLines(text: string): { grid: TypedLine[]; fleet?: string; beside: Line[] } {
  const all = linesOf(plainText(text));
  // Plain dashes are a row if other rows use them.
  const hasDashedCells = all.some(
    ({ text }) => !dashes.test(text) && !isRule(text) && !isProse(text) && /-.*-/.test(text),
  );
  const isDrawn = (line: string): boolean =>
    line === fence ||
    /^[\s,;"]*$/.test(line) ||
    isRule(line) ||
    (dashes.test(line) && !hasDashedCells);
  const fleets = all.flatMap(({ text }) => fleetLine.exec(text)?.[1] ?? []);
  const written = all.filter(({ text }) => !fleetLine.test(text) && !isDrawn(text));
  // A word amid the rows is a mistake to report, and no title.
  const isPlain = written.map(({ text }) => !isProse(text));
  const [from, to] = [Math.max(isPlain.indexOf(true), 0), isPlain.lastIndexOf(true) + 1];
  const kept = written.slice(from, to);
  const beside = written.filter((_, at) => at === from - 1 || at === to);
  const fieldCounts = kept.map(({ text }) => fieldsOf(text).length);
  const isTable = fieldCounts.filter((fields) => fields > 3).length > kept.length / 2;
  const fields = isTable ? Math.min(Math.max(...fieldCounts), mostFields) : 0;
  const lines = kept
    .map((line) => ({
      ...line,
      items: itemsOf(line.text, fields),
      isSpaced: /[\w?][\s,;|"]+[\w?]/.test(line.text),
    }))
    .filter((line) => !isColumnNames(line));
  // A field that is empty on every line, before or after the grid, is only its margin.
  const used = Array.from({ length: fields }, (_, at) => lines.some(({ items }) => items[at]));
  const trimmed = lines.map(({ items, ...line }) => ({
    ...line,
    items: isTable ? items.slice(used.indexOf(true), used.lastIndexOf(true) + 1) : items,
  }));
  return { grid: trimmed, beside, fleet: fleets.length > 0 ? fleets.join(' ') : undefined };
}
