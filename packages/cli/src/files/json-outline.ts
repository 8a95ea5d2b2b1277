/** Where a JSON list or object ends, and the text of each of its entries. */
export interface Outline {
  readonly parts: readonly string[];
  /** The index after its closing bracket, or `null` if it is cut off. */
  readonly end: number | null;
}

/** The index of a string's closing quote. One that lacks it ends with its line. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && !'"\r\n'.includes(text[at])) at += text[at] === '\\' ? 2 : 1;
  return at;
}

/**
 * Cuts up the list or object that `text` begins with, by its brackets alone. Unlike `JSON.parse`, this
 * builds no values and minds no fault inside an entry, so a huge or bad one does not harm the others.
 */
export function outlineOf(text: string): Outline {
  const parts: string[] = [];
  let from = 1;
  let depth = 0;
  let previous = ',';
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark <= ' ') continue;
    // No value can start here, so this brace begins something new.
    if (mark === '{' && !'[,:'.includes(previous)) break;
    previous = mark;
    if (mark === '"') at = endOfString(text, at);
    else if (mark === '[' || mark === '{') depth++;
    else if (mark === ']' || mark === '}') depth--;
    if (depth === 0) return { parts: [...parts, text.slice(from, at)], end: at + 1 };
    if (depth === 1 && mark === ',') {
      parts.push(text.slice(from, at));
      from = at + 1;
    }
  }
  return { parts: [...parts, text.slice(from)], end: null };
}

/** The text of each value in a JSON object, by its key. Only keys that are plain words are found. */
export function membersOf(text: string): Map<string, string> {
  const members = new Map<string, string>();
  for (const part of text.startsWith('{') ? outlineOf(text).parts : []) {
    const key = /^\s*"(\w+)"\s*:/.exec(part);
    if (key) members.set(key[1], part.slice(key[0].length));
  }
  return members;
}
