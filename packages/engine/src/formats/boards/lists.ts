import { fence, type Line } from '../../core/pasted/lines';

// Lists as programs print them become framed rows. A bracket that is not closed stays, to be refused.

const [open, close, inside] = ['[[({]', '[\\])}]', '[^[\\](){}]*'];
/** A row, after any word that builds it, such as `vec!` or `array`. */
const row = `[\\s,;]*(?:[a-z][\\w.!]{0,20})?${open}(${inside})${close}`;
const listOfRows = new RegExp(`${open}((?:${row}){1,2000})[\\s,;]*${close}`, 'gi');
/** One list, whose rows are strings or end at a semicolon or a line break. */
const flatList = new RegExp(`[[{](${inside})[\\]}]`, 'g');
const quotedRow = /"[^"\n]{2,}"|'[^'\n]{2,}'/g;

/** Keeps the line breaks of the text that rows were made from, so that lines keep their numbers. */
const breaksIn = (text: string): string => text.replace(/[^\n]+/g, '').replace(/\n/g, '\v\n\v');
const fenced = (rows: string): string => `\v${fence}\v${rows}\v${fence}\v`;

const framedRow = (whole: string, cells: string): string =>
  `${breaksIn(whole)}\v|${cells.replace(/,\s*\n *$/, '').replace(/\n */g, ' ')}|\v`;

function rowsOfList(whole: string, items: string): string {
  if (/^[\s,]*$/.test(items.replace(quotedRow, '')) && /["'][\s,]+["']/.test(items))
    return fenced(items.replace(quotedRow, '\v$&\v').replace(/\v,/g, '\v'));
  return /[;\n]/.test(items) ? fenced(items.replace(/;|$|^/gm, '\v')) : whole;
}

export const withoutLists = (text: string): string =>
  text
    .replace(/\b(?:Some|Just|np\.\w{1,9})\((-?[\d.]{1,4})\)/g, '$1')
    .replace(/\[,(\d+)\]|\[(\d+),\]/g, '  $1$2 ')
    .replace(listOfRows, (_, rows: string) =>
      fenced(rows.replace(new RegExp(row, 'gi'), framedRow)),
    )
    .replace(flatList, rowsOfList);

/** Spreadsheets and numeric libraries write 1 as `1.0` or `1.`. Among other dots, a dot is a cell. */
function withoutDecimals(line: string): string {
  const words = line.includes('.') ? (line.match(/[^\s,;|]+/g) ?? []) : [];
  const areCells = words.every((word) => /^(-?\d\d?\.0*(e\+00)?|[^.\d]|[a-z]+)$/i.test(word));
  return areCells && words.length > 2 ? line.replace(/\.0*(e\+00)?/g, '') : line;
}

/** A line without the brackets and quotes of its row or its cells. */
export function unwrapped({ number, text }: Line): Line {
  const nothing = /[,;\t]/.test(text) ? '' : '␣';
  const bare = text
    .replace(/(?:\[[^[\],]{1,3}\] ?){2,}/gu, (cells) => cells.trim().replace(/\] ?\[|[[\]]/g, '|'))
    .replace(/^(?: *- )?([\w\s:]*)[[({]([^[\](){}]*)[\])}][\s,;]*$/, '$1|$2|')
    .replace(/^\s*(["'`])([^"'`]+)\1[ ,;+]{0,2}$/, '|$2|')
    .replace(/["'`]([^"'`]*)["'`]/g, (_, cell: string) => cell.trim() || nothing);
  return { number, text: text === fence ? text : withoutDecimals(bare) };
}
