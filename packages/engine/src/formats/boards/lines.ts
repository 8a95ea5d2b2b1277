import { checkLength, formatLimits } from '../input';
import { refuse } from '../refusal';
import { withoutLabels } from './labels';
import { plainText } from './marks';

/** A line of a frame or a table. Dashes alone may be a row of cells. */
const isRule = (line: string): boolean =>
  /^[\s|:+=-]+$/.test(line) &&
  (/=|\+ ?-|- ?\+/.test(line) || (line.includes('|') && /-[-:]|:-/.test(line)));

export function linesOf(text: string): string[] {
  checkLength(text, formatLimits.boardText, 'pasted board');
  const lines = plainText(text)
    // A list of lists, written on one line.
    .replace(/\], ?\[/g, ']\n[')
    .split(/\r{0,2}\n|[\r\u2028\u2029]/, formatLimits.boardLines + 1);
  if (lines.length > formatLimits.boardLines)
    refuse(`A pasted board may have at most ${formatLimits.boardLines} lines.`, 'too-large');
  if (lines.some(({ length }) => length > formatLimits.lineLength))
    refuse(`A pasted line may have at most ${formatLimits.lineLength} characters.`, 'too-large');
  return lines;
}

/** A line without what quotes, fences or points at it, and with one kind of bar. */
const unwrapped = (line: string): string =>
  line
    .replace(/^ {0,3}(> ?)+/, '')
    .replace(/^\s*(```|~~~(?=[a-z]))(?:[a-z]*\s*$)?|```\s*$|\[\/?code\]|<\/?(pre|code|br)>/g, '')
    .replace(/\s(<-|←|\/\/).*/, '')
    .replace(/[│┃║]/g, '|')
    .replace(/[─-╿]/g, '=');

/** The lines of a text, without quoting, fences, frames or labels. */
export function bareLines(text: string): string[] {
  const lines = linesOf(text).map(unwrapped);
  return withoutLabels(lines.filter((line) => !isRule(line)));
}
