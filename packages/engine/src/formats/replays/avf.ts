import type { Size } from '../../core/grid';
import { decode } from '../../core/decode';
import { layoutOfCells } from '../mines';
import { refuse } from '../refusal';
import { ByteReader } from './byte-reader';
import { cellUnder, playerName, type Gesture, type MouseEvent, type Recording } from './recording';

// Minesweeper Arbiter's format. Filler of no fixed length lies between its parts, so each is searched for.

/** Arbiter 0.52 is the last. */
const newestVersion = 52;
const levelByte = 5;
const customLevel = 6;
const levels: Readonly<Partial<Record<number, Size & { mines: number }>>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: { width: 16, height: 16, mines: 40 },
  5: { width: 30, height: 16, mines: 99 },
};

const move = 1;
const gestures: Readonly<Partial<Record<number, Gesture>>> = {
  3: 'left-down',
  5: 'left-up',
  9: 'right-down',
  11: 'shift-left-down',
  17: 'right-up',
  21: 'left-up',
  33: 'middle-down',
  65: 'middle-up',
  145: 'right-up',
  193: 'middle-up',
};
const marksSettings: Readonly<Partial<Record<number, boolean>>> = { 17: true, 127: false };

/** The level, dates, 3BV and time, as in `[0|…|B7T3.52]`. */
const summary = /\[[0-3]\|[ -~]{1,200}?\]/;

/** One character for each byte, so that a place in the text is a place in the file. */
const spelledOut = (bytes: Uint8Array): string => decode(bytes, { encoding: 'latin1' });

export const hasAvfLevel = (bytes: Uint8Array): boolean =>
  bytes[levelByte] in levels || bytes[levelByte] === customLevel;

export const isAvf = (bytes: Uint8Array): boolean =>
  hasAvfLevel(bytes) && summary.test(spelledOut(bytes.subarray(0, 1 << 18)));

function readEvents(file: ByteReader): MouseEvent[] {
  // Seconds count from 1, so the first event has a 1 in its third byte.
  const { bytes } = file;
  while (bytes[file.at + 2] !== 1 || bytes[file.at + 1] > 1 || bytes[file.at] % 2 === 0)
    file.skip(1);

  const events: MouseEvent[] = [];
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = file.take(8);
    const seconds = secondsHigh * 256 + secondsLow - 1;
    if (seconds < 0) return events;
    if (code === move) continue;
    events.push({
      gesture: gestures[code] ?? file.damaged(`an unknown event, ${code}`),
      at: seconds * 1000 + hundredths * 10,
      cell: cellUnder(xHigh * 256 + xLow, yHigh * 256 + yLow),
    });
  }
}

/** After the checksum come lines of text, of which the last two are the player and the program. */
function readPlayer(file: ByteReader): string | undefined {
  const rest = decode(file.bytes.subarray(file.at));
  if (!rest.includes('cs=')) file.cutOff();
  const program = rest.lastIndexOf('\rMinesweeper Arbiter');
  if (program < 0) return undefined;
  const line = rest.slice(rest.lastIndexOf('\r', program - 1) + 1, program);
  return /cs=|^(Skin|RealTime):/.test(line) ? undefined : playerName(line);
}

export function readAvf(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, 'The AVF replay');
  const [version, , , , , level] = file.take(levelByte + 1);
  if (version > newestVersion) {
    const message = `The AVF replay is of version 0.${version}, and the newest known is 0.${newestVersion}.`;
    refuse(message, 'newer-format');
  }
  const board = levels[level] ?? {
    width: file.unsigned() + 1,
    height: file.unsigned() + 1,
    mines: file.unsigned(2),
  };
  const mines = Array.from({ length: board.mines }, () => {
    const [row, column] = file.take(2);
    return { row: row - 1, column: column - 1 };
  });
  const layout = layoutOfCells(board, mines, file.subject);

  const found = summary.exec(spelledOut(bytes.subarray(file.at))) ?? file.cutOff();
  const marks = marksSettings[bytes[file.at + found.index - 2]];
  file.skip(found.index + found[0].length);
  const events = readEvents(file);
  return { layout, events, marks, ending: 'whole', player: readPlayer(file) };
}
