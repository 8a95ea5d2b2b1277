import { failed, replay, type Match } from '@gridops/engine';
import { readAny, type Replay } from '@gridops/engine/formats';
import { orBlame } from '../failure';
import { nameOf, readBytes } from './read';

/** Reads a record, or another program's replay, and plays it through, which checks every action. */
export async function readMatch(file: string): Promise<{ match: Match; imported?: Replay }> {
  const [name, bytes] = [nameOf(file), await readBytes(file)];
  if (bytes.length === 0) throw new Error(`${name} is empty.`);
  const read = readAny(bytes);
  // Why it is no board either would be beside the point.
  if (failed(read) && ['invalid-position', 'invalid-layout'].includes(read.left.code))
    throw new Error(
      `${name} is neither a Gridops record nor a RAWVF, AVF, RMV or EVF replay. Text must be UTF-8, or UTF-16 with a byte-order mark.`,
    );
  const found = orBlame(name, read);
  if (found.kind === 'record') return found;
  if (found.kind !== 'replay')
    throw new Error(`${name} holds a ${found.kind}, and not a game that was played.`);
  return { match: orBlame(name, replay(found.record)), imported: found };
}
