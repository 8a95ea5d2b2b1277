import { createReadStream, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { logLine, type Showing } from '@gridops/table';
import { stringify } from 'csv-stringify/sync';
import { OutputFile, writing } from '../files/output-file';
import { harmless, jsonOf } from '../print/output';

/** Writes what there is to keep of a game, and gives any note for the user. */
type Keeper = (showing: Showing) => string | undefined;

const noteOfCopy = ({ path, copies: [copy] }: OutputFile): string | undefined =>
  copy && `What ${path} held is now in ${copy}.`;

/** A zero byte, as a database has, or a key of a record. Either may be in use, and must stay put. */
const noLog = /\0|"(actions|config)"\s*:/;

export async function openLog(file: string): Promise<Keeper> {
  const log = new OutputFile(file);
  if (log.isOccupied && noLog.test(await text(createReadStream(file, { end: 4095 }))))
    throw new Error(`Cannot write ${file}: it holds a saved game or other data, and not a log.`);
  const isCsv = /\.csv$/i.test(file);
  let written = 0;
  return (showing) => {
    const [line, header] = [logLine(showing), written++ === 0];
    log.append(
      isCsv
        ? stringify([line], { escape_formulas: true, header, cast: { string: harmless } })
        : `${jsonOf(line)}\n`,
    );
    return header ? noteOfCopy(log) : undefined;
  };
}

/** Saves each record that it is given, under a name that is safe whatever the seed. */
export function openLostGames(folder: string): Keeper {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  let hasTold = false;
  return ({ record, seed, number, player }) => {
    if (!record) return undefined;
    const stem = seed.replace(/[^\w-]/g, '_').slice(0, 64);
    const name = `${number}.${stem}${player === 0 ? '' : '.swapped'}.json`;
    const file = new OutputFile(join(folder, name));
    file.replace(`${jsonOf(record)}\n`);
    if (hasTold || file.copies.length === 0) return undefined;
    hasTold = true;
    return `${noteOfCopy(file)} Other earlier records are kept in the same way.`;
  };
}
