import { failed, limits } from '@gridops/engine';
import { outlineOf } from './json-outline';
import { entryOf, positionsIn, type Entry } from './positions';
import { nameOf, readLines, tooLarge } from './read';

const isWholeObject = (text: string): boolean =>
  text.startsWith('{') && outlineOf(text).end === text.length;

/**
 * The positions in a stream. One that has a line to itself is given as soon as that arrives. Other
 * text may go on for more lines, so it is held until such a position, or the end, shows that it does not.
 */
export async function* arrivingPositions(
  file: string,
  oneALine = false,
  mines?: number,
): AsyncGenerator<Iterable<Entry>> {
  let [held, heldFrom, number] = ['', 0, 0];
  let isList = false;
  function* release(): Generator<Entry> {
    for (const entry of positionsIn(held, heldFrom || 1, mines))
      yield { ...entry, place: entry.place ?? `line ${heldFrom || 1}` };
  }

  for await (const line of readLines(file)) {
    const text = line.trim();
    number++;
    const entry =
      oneALine || (!isList && isWholeObject(text)) ? entryOf(text, `line ${number}`, mines) : null;
    if (entry && (held === '' || !failed(entry.read))) {
      if (held !== '') yield release();
      yield [entry];
      [held, heldFrom] = ['', number];
    } else if (held !== '' || text !== '') {
      if (held === '') [heldFrom, isList] = [number, text.startsWith('[') && !text.endsWith(']')];
      held += `${line}\n`;
      if (held.length > limits.fileBytes)
        throw new Error(`Cannot read ${nameOf(file)}: ${tooLarge}.`);
    }
  }
  // Input with nothing in it is reported too.
  if (held !== '' || (heldFrom === 0 && !oneALine)) yield release();
}
