import { decode } from '../../core/decode';
import { checkSize, layoutOfBits, minesIn } from '../mines';
import { refuse } from '../refusal';
import { ByteReader } from './byte-reader';
import { checkMode } from './modes';
import {
  cellUnder,
  numberedGestures,
  playerName,
  type MouseEvent,
  type Recording,
} from './recording';

// Metasweeper's format. Version 2 added a device's id, 3 a byte of settings, and 4 made events relative.

const newestVersion = 4;
const completedBit = 0x80;
const transcodedBit = 0x08;

const move = 1;
const gestures: typeof numberedGestures = {
  ...numberedGestures,
  8: 'preflag',
  9: 'both-down',
  10: 'left-toggle',
  11: 'right-toggle',
  12: 'middle-toggle',
};
const codes = { lastMouse: 80, lastEnding: 99, lastBoard: 199, number: 200, text: 201, wait: 255 };

/** EVF has no signature, so it is known by a header whose figures fit one another. */
export function isEvf(bytes: Uint8Array): boolean {
  const fitsFrom = (start: number): boolean => {
    const [height, width, minesHigh, minesLow, square, modeHigh, mode] = bytes.subarray(start);
    const mines = minesHigh * 256 + minesLow;
    const isMode = modeHigh === 0 ? mode < 64 : modeHigh + mode === 510;
    return mines < width * height && square >= 5 && isMode;
  };
  return bytes[1] % transcodedBit === 0 && (fitsFrom(2) || fitsFrom(3));
}

interface EventList {
  readonly events: MouseEvent[];
  readonly add: (code: number, at: number, x: number, y: number) => void;
}

function eventsOf(file: ByteReader, square: number): EventList {
  const events: MouseEvent[] = [];
  const add = (code: number, at: number, x: number, y: number): void => {
    if (code === move) return;
    const gesture = gestures[code] ?? file.damaged(`an unknown event, ${code}`);
    events.push({ gesture, at, cell: cellUnder(x, y, square) });
  };
  return { events, add };
}

type Play = Pick<Recording, 'events' | 'endedAt'>;

function readAbsoluteEvents(file: ByteReader, square: number): Play {
  const { events, add } = eventsOf(file, square);
  for (let code = file.unsigned(); code !== 255; code = file.unsigned()) {
    if (code === 0) {
      // The list ends with 0 if a checksum follows.
      file.skip(32);
      break;
    }
    add(code, file.unsigned(3), file.unsigned(2), file.unsigned(2));
  }
  return { events };
}

function readRelativeEvents(file: ByteReader, square: number): Play {
  for (let metrics = file.unsigned(2); metrics > 0; metrics--) file.text();
  const { events, add } = eventsOf(file, square);
  let [at, x, y, endedAt] = [0, 0, 0, 0];
  for (let code = file.unsigned(); code !== 0; code = file.unsigned()) {
    at += file.unsigned(code === codes.wait ? 2 : 1);
    if (code <= codes.lastMouse) add(code, at, (x += file.signed16()), (y += file.signed16()));
    else if (code === codes.wait) continue;
    else if (code <= codes.lastEnding) endedAt = at;
    else if (code <= codes.lastBoard) file.skip(2);
    else if (code === codes.number) file.skip(10);
    else if (code === codes.text) {
      file.skip(2);
      file.text();
    } else file.damaged(`an unknown event, ${code}`);
  }
  file.skip(file.unsigned(2));
  return { events, endedAt };
}

/**
 * Metasweeper 3.1.7 wrote version 2 under the number 0. Its device id is an MD5 in hex, where a true
 * version 0 has its bombs, a bit for each cell. No board that was dealt spells one.
 */
const deviceId = /^[\da-f]{32}\0/;

/** Passes over the dates, program and ids, and gives the player's name. */
function readCredits(file: ByteReader, version: number, summary: number): string {
  const texts = (count: number): string[] => Array.from({ length: count }, () => file.text());
  if (version < 4) {
    const [, player] = texts(7);
    const next = decode(file.bytes.subarray(file.at, file.at + 33));
    if (version >= 2 || deviceId.test(next)) texts(1);
    return player;
  }
  file.skip(18);
  texts(summary & transcodedBit ? 3 : 1);
  const [player] = texts(3);
  file.skip(file.unsigned(2));
  return player;
}

export function readEvf(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, 'The EVF replay');
  const [version, summary] = file.take(2);
  if (version > newestVersion) {
    const message = `The EVF replay is of version ${version}, and the newest known is ${newestVersion}.`;
    refuse(message, 'newer-format');
  }
  // The settings have a bit for question marks, but the specification and Metasweeper give it
  // opposite meanings. So the moves are left to show whether marks were on.
  if (version >= 3) file.skip(1);
  const [height, width] = file.take(2);
  checkSize({ width, height });
  const [mines, square] = [file.unsigned(2), file.unsigned()];
  if (square === 0) file.damaged('no size for its cells');
  checkMode(file.unsigned(2), file.subject);
  file.skip(2);
  const duration = file.unsigned(version < 4 ? 3 : 4);
  const player = playerName(readCredits(file, version, summary));

  const layout = layoutOfBits({ width, height }, file.take(Math.ceil((width * height) / 8)), 8);
  if (minesIn(layout) !== mines) file.damaged(`${minesIn(layout)} bombs in place of ${mines}`);
  const play = (version < 4 ? readAbsoluteEvents : readRelativeEvents)(file, square);
  return { layout, ...play, duration, ending: summary & completedBit ? 'won' : 'whole', player };
}
