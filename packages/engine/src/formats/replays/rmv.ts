import { decode } from '../../core/decode';
import { layoutOfCells } from '../mines';
import { refuse } from '../refusal';
import { ByteReader } from './byte-reader';
import { checkMode } from './modes';
import {
  cellUnder,
  classicSquare,
  numberedGestures,
  playerName,
  type MouseEvent,
  type Recording,
} from './recording';

// Viennasweeper's format. Its header gives the length of each section.

const codes = { timestamp: 0, lastMouse: 7, firstBoard: 9, lastBoard: 27, smallMove: 28 };
const endings: Readonly<Partial<Record<number, Recording['ending']>>> = {
  15: 'lost',
  16: 'won',
  17: 'whole',
};
/** Version 1 measures from the corner of the window, which is this far from the board's. */
const windowMargin = { x: 12, y: 56 };

function readEvents(
  file: ByteReader,
  version: number,
  square: number,
): Pick<Recording, 'events' | 'ending' | 'endedAt'> {
  const events: MouseEvent[] = [];
  const pixel = (axis: 'x' | 'y'): number =>
    version === 1 ? file.unsigned(2) - windowMargin[axis] : file.signed16();
  for (let at = 0; ;) {
    const code = file.unsigned();
    const ending = endings[code];
    if (ending) return { events, ending, endedAt: at };
    if (code === codes.timestamp && version === 1) file.skip(4);
    else if (code === codes.smallMove && version === 2) file.skip(2);
    else if (code >= codes.firstBoard && code <= codes.lastBoard) file.skip(2);
    else if (code === codes.timestamp || code > codes.lastMouse)
      file.damaged(`an unknown event, ${code}`);
    else {
      at = file.unsigned(3);
      file.skip(1);
      const cell = cellUnder(pixel('x'), pixel('y'), square);
      const gesture = numberedGestures[code];
      if (gesture) events.push({ gesture, at, cell });
    }
  }
}

export function readRmv(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, 'The RMV replay');
  file.skip('*rmv'.length);
  const version = file.unsigned(2);
  if (version !== 1 && version !== 2)
    refuse(`The RMV replay is of version ${version}, and only 1 and 2 are known.`, 'newer-format');
  // The clone that wrote the file, if it says, and the file's length.
  file.skip(version === 2 ? 6 : 4);
  const result = version === 1 ? file.unsigned(2) : 0;
  const [program, players, board, preflags, properties] = Array.from({ length: 5 }, () =>
    file.unsigned(2),
  );
  const extensions = version === 2 ? file.unsigned(2) : 0;
  const [video, checksum] = [file.unsigned(4), file.unsigned(2)];
  const section = (length: number): ByteReader => new ByteReader(file.take(length), file.subject);

  file.skip(result + program);
  const fields = section(players);
  const name = fields.unsigned(2) > 0 ? decode(fields.take(fields.unsigned())) : '';
  const minefield = section(board);
  const [, , , , width, height] = minefield.take(6);
  const layout = layoutOfCells({ width, height }, minefield.cells(), file.subject);
  const flagged = preflags > 0 ? section(preflags).cells() : [];
  const settings = file.take(properties);
  const [marks, , mode] = settings;
  checkMode(mode, file.subject);
  const square = version === 2 ? settings[6] : classicSquare;
  if (!square) file.damaged('no size for its cells');
  file.skip(extensions);
  if (file.at + video + checksum > bytes.length) file.cutOff();

  const { events, ...end } = readEvents(file, version, square);
  const before = flagged.map((cell): MouseEvent => ({ gesture: 'preflag', at: 0, cell }));
  const player = playerName(name);
  return { layout, events: [...before, ...events], marks: marks > 0, ...end, player };
}
