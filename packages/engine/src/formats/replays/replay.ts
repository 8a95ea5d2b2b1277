import type { FullConfig } from '../../minesweeper/config';
import type { SoloTypes } from '../../minesweeper/game';
import { decode } from '../../core/decode';
import type { Result } from '../../core/result';
import { importedSeed as seed, type GameRecord } from '../../record/record';
import { checkLength, contentOf, formatLimits, type Input } from '../input';
import { configOf } from '../mines';
import { attempt, refuse } from '../refusal';
import { hasAvfLevel, isAvf, readAvf } from './avf';
import { isEvf, readEvf } from './evf';
import { Mouse } from './mouse';
import { isRawvf, readRawvf } from './rawvf';
import type { Recording, ReplayFormat } from './recording';
import { readRmv } from './rmv';

/** Another program's replay, played through the engine. */
export interface Replay {
  readonly format: ReplayFormat;
  /** The game as an unranked record, for `replay` and `review`. Its seed means nothing. */
  readonly record: GameRecord<SoloTypes>;
  /** Left out if the file has no name, or has one that is not in UTF-8. */
  readonly player?: string;
  /** Sentences on anything that had to be decided, to show beside the game. */
  readonly notes: readonly string[];
}

const binaryReaders = { AVF: readAvf, RMV: readRmv, EVF: readEvf };

/** The length of a size, a count and a list of bombs, if the bytes begin so. MBF is no more than that. */
function bombListLength(bytes: Uint8Array): number | undefined {
  const [width, height, high, low] = bytes;
  const length = 4 + 2 * (high * 256 + low);
  const isOnBoard = (byte: number, index: number): boolean => byte < (index % 2 ? height : width);
  const fits = length > 4 && length <= bytes.length && bytes.subarray(4, length).every(isOnBoard);
  return fits ? length : undefined;
}

const refuseUnread = (name: string): never =>
  refuse(`This is ${name}, which Gridops does not read. Convert it to RAWVF.`);

const refuseMvf = (): never => refuseUnread('an MVF replay, from Minesweeper Clone');

function binaryFormatOf(bytes: Uint8Array): keyof typeof binaryReaders | undefined {
  const opening = decode(bytes.subarray(0, 12));
  if (opening.startsWith('*rmv')) return 'RMV';
  if (opening.startsWith('*umf')) refuseUnread('a UMF replay, from an early Viennasweeper');
  if (opening.startsWith('\x11Minesweeper')) refuseMvf();
  const bombList = bombListLength(bytes);
  if (bombList === bytes.length) return undefined;
  if (isAvf(bytes)) return 'AVF';
  // Before 0.97, Clone wrote no signature: its bombs come first, and a name of 100 bytes near the end.
  if (bombList && bytes[0] >= 8 && bytes.length > bombList + 100) refuseMvf();
  // An AVF that is cut off early has only its version and level to show.
  if (bytes[0] >= 35 && bytes[0] <= 52 && hasAvfLevel(bytes) && !bombList) return 'AVF';
  return isEvf(bytes) && (bytes[0] <= 4 || bytes.length > 64) ? 'EVF' : undefined;
}

/** RAWVF gives times below zero to what came before the start. */
const originOf = (events: Recording['events']): number => Math.min(events.at(0)?.at ?? 0, 0);

function playThrough(
  config: FullConfig,
  { events }: Recording,
  marks: boolean,
  subject: string,
): Mouse {
  const mouse = new Mouse(config, seed, marks);
  const origin = originOf(events);
  for (const event of events) {
    const at = event.at - origin;
    if (at < mouse.state.now) refuse(`${subject} is damaged: its time runs backwards.`);
    mouse.take({ ...event, at });
    if (mouse.state.ending) break;
  }
  return mouse;
}

function toReplay(format: ReplayFormat, recording: Recording): Replay {
  const { events, marks, ending, endedAt = 0, duration = 0, player } = recording;
  const subject = `The ${format} replay`;
  if (events.length > formatLimits.replayEvents)
    refuse(`A replay may have at most ${formatLimits.replayEvents} mouse events.`, 'too-large');
  const config = configOf(recording.layout);
  const isClaimed = ending === 'won' || ending === 'lost';
  const agrees = ({ state }: Mouse): boolean =>
    isClaimed ? state.status === ending : state.ending !== null;

  const notes: string[] = [];
  let mouse = playThrough(config, recording, marks ?? false, subject);
  if (marks === undefined && !agrees(mouse)) {
    const withMarks = playThrough(config, recording, true, subject);
    if (agrees(withMarks)) {
      mouse = withMarks;
      notes.push('The moves end the game only with question marks on, so they are taken to be on.');
    }
  }
  if (!agrees(mouse)) {
    if (isClaimed)
      refuse(`${subject} says that the game was ${ending}, but its moves do not lead to that.`);
    if (!ending) refuse(`${subject} ends before its game does, and may have been cut off.`);
    const last = Math.max(events.at(-1)?.at ?? 0, endedAt) - originOf(events);
    mouse.play({ type: 'resign', at: Math.max(last, (mouse.opening?.at ?? 0) + duration) });
    notes.push('The replay stops before the game is won or lost, so it ends as a resignation.');
  }
  const { actions } = mouse;
  const record = { format: 1, game: 'minesweeper', config, seed, actions } as const;
  return { format, record: { ...record, unranked: 'custom' }, ...(player && { player }), notes };
}

/** The replay in a file, or nothing if it is no replay. One that cannot be used is refused. */
export function replayIn(content: string | Uint8Array): Replay | undefined {
  if (typeof content === 'string') {
    if (!isRawvf(content)) return undefined;
    checkLength(content, formatLimits.replayBytes, 'replay');
    return toReplay('RAWVF', readRawvf(content));
  }
  const format = binaryFormatOf(content);
  if (!format) return undefined;
  checkLength(content, formatLimits.replayBytes, 'replay');
  return toReplay(format, binaryReaders[format](content));
}

/**
 * Reads a RAWVF, AVF, RMV or EVF replay. Its mouse events are played through the engine, so the time
 * and the 3BV come from the moves, not from the file's header.
 *
 * @example
 * ```ts
 * const { record } = orThrow(readReplay(bytes));
 * const { figures } = viewOf(orThrow(replay(record)));
 * ```
 */
export function readReplay(input: Input): Result<Replay> {
  return attempt('invalid-record', () => {
    const content = contentOf(input);
    const found = replayIn(content);
    if (found) return found;
    // With no events this could be a layout, but a replay was asked for.
    if (typeof content === 'string' && /^Width:/im.test(content))
      refuse('The RAWVF replay is cut off before its events.');
    refuse('This is not a replay in a known format: RAWVF, AVF, RMV or EVF.');
  });
}
