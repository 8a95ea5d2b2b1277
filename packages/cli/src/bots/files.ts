import { appendFileSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { logLine, type Showing } from '@gridops/table';
import { stringify } from 'csv-stringify/sync';
import { causeOf } from '../failure';

type Keeper = (showing: Showing) => void;

function writing<T>(file: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Error(`Cannot write ${file}: ${causeOf(error)}.`, { cause: error });
  }
}

/** Writes each game's line as it comes, so that a run that is cut short keeps what it had. */
export function openLog(file: string): Keeper {
  const descriptor = file === '-' ? null : writing(file, () => openSync(file, 'w'));
  const isCsv = /\.csv$/i.test(file);
  let header = true;
  return (showing) => {
    const line = logLine(showing);
    const text = isCsv
      ? stringify([line], { escape_formulas: true, header })
      : `${JSON.stringify(line)}\n`;
    header = false;
    if (descriptor === null) process.stdout.write(text);
    else writing(file, () => appendFileSync(descriptor, text));
  };
}

/** Saves each record that it is given, under a name that is safe whatever the seed. */
export function openLostGames(folder: string): Keeper {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return ({ record, seed, number, player }) => {
    if (!record) return;
    const stem = seed.replace(/[^\w-]/g, '_').slice(0, 64);
    const file = join(folder, `${number}.${stem}${player === 0 ? '' : '.swapped'}.json`);
    writing(file, () => writeFileSync(file, `${JSON.stringify(record)}\n`));
  };
}
