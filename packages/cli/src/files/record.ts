import { parseRecord, replay, type Match } from '@gridops/engine';
import { readReplay, type Replay } from '@gridops/engine/formats';
import { orBlame } from '../failure';
import { nameOf, readBytes, readText } from './read';

/** A brace or nothing, after any byte-order mark and spaces, in UTF-8 or UTF-16. */
const recordOpening = /^[\s\0\xEF\xBB\xBF\xFE\xFF]*(\{|$)/;

/** Reads a record, or another program's replay, and plays it through, which checks every action. */
export async function readMatch(file: string): Promise<{ match: Match; imported?: Replay }> {
  const [name, bytes] = [nameOf(file), await readBytes(file)];
  const isRecord = recordOpening.test(bytes.toString('latin1', 0, 4096));
  const imported = isRecord ? undefined : orBlame(name, readReplay(bytes));
  const record = imported?.record ?? orBlame(name, parseRecord(await readText(file, bytes)));
  return { match: orBlame(name, replay(record)), imported };
}
