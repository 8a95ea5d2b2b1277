import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { flatMap, flatten, map, tryCatch } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import type { BuiltIn } from '../catalogue';
import type { GameTypes } from '../core/game';
import { limits } from '../core/limits';
import { fail, succeed, type GameError, type Result } from '../core/result';
import { check } from '../core/schema';
import { readJson, readText } from '../core/text';
import { leastJsonLength } from './json-size';
import { mostCharacters, packActions, unpackActions, unpackedLength } from './packed-actions';
import { readRecord, type GameRecord } from './record';

// A code is base64url of: a version byte, a 16-bit checksum, and the deflated JSON of the record
// with its actions packed.

const version = 1;
const headerBytes = 3;

const damage: GameError = {
  code: 'invalid-record',
  message: 'The share code is damaged or incomplete.',
};
const damaged = (): Result<never> => fail(damage.code, damage.message);
const tooLarge = (): Result<never> =>
  fail(
    'too-large',
    `A share code holds at most ${limits.shareCodeBytes / 1024} KiB. Save this game as a file instead.`,
  );

/** FNV-1a folded to two bytes: a mistyped code could otherwise inflate to some other valid game. */
function checksum(bytes: Uint8Array): [number, number] {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  const folded = hash ^ (hash >>> 16);
  return [(folded >>> 8) & 255, folded & 255];
}

/** Refuses what is plainly too large, or is no JSON, before the work of packing it. */
function checkPackable(record: GameRecord<GameTypes>): Result<null> {
  // Each action takes a digit and a comma at least.
  if (2 * record.actions.length > limits.shareCodeBytes) return tooLarge();
  const odd = record.actions.findIndex((action: unknown) => typeof action !== 'object' || !action);
  if (odd >= 0) return fail('invalid-record', `Action ${odd + 1} of the record is not an object.`);
  const most = mostCharacters + limits.shareCodeBytes;
  return pipe(
    leastJsonLength(record, most),
    flatMap((length) => (length > most ? tooLarge() : succeed(null))),
  );
}

function pack(record: GameRecord<GameTypes>): Result<Uint8Array> {
  const actions = packActions(record.actions);
  const json = strToU8(JSON.stringify({ ...record, actions }));
  const fits = json.length <= limits.shareCodeBytes && unpackedLength(actions) <= mostCharacters;
  return fits ? succeed(json) : tooLarge();
}

function encode(body: Uint8Array): string {
  return base64urlnopad.encode(Uint8Array.from([version, ...checksum(body), ...body]));
}

/** A record as compact text that is safe in a URL. It holds the seed, and so the whole board. */
export function toShareCode(record: GameRecord<GameTypes>): Result<string> {
  return pipe(
    readRecord(record),
    flatMap(() => checkPackable(record)),
    flatMap(() => pack(record)),
    map((json) => encode(deflateSync(json, { level: 9 }))),
  );
}

function decode(code: string): Result<Uint8Array> {
  // Mail and chat programs wrap and indent long lines, but not to many times their length.
  if (code.length > 16 * limits.shareCodeBytes) return tooLarge();
  const joined = code.replace(/\s+/g, '');
  if (joined.length > 1.5 * limits.shareCodeBytes) return tooLarge();
  return tryCatch(
    () => base64urlnopad.decode(joined),
    () => damage,
  );
}

function inflate(bytes: Uint8Array): Result<string> {
  const body = bytes.subarray(headerBytes);
  if (checksum(body).some((byte, index) => byte !== bytes[1 + index]) || bytes[0] === 0)
    return damaged();
  if (bytes[0] > version)
    return fail('newer-format', 'This share code needs a newer version of Gridops.');
  return pipe(
    // With a buffer of its own, inflating cannot be made to use more memory than that.
    tryCatch(
      () => inflateSync(body, { out: new Uint8Array(limits.shareCodeBytes + 1) }),
      () => damage,
    ),
    flatMap((json) =>
      json.length > limits.shareCodeBytes ? tooLarge() : succeed(strFromU8(json)),
    ),
  );
}

function unpack(json: unknown): Result<unknown> {
  const actions = v.object({
    patterns: v.array(v.unknown()),
    order: v.array(v.number()),
    steps: v.array(v.tuple([v.string(), v.array(v.number())])),
  });
  return pipe(
    check(v.looseObject({ actions }), json, 'invalid-record', 'share code'),
    flatMap((packed) =>
      pipe(
        // Nesting deep enough to overflow the stack is damage like any other.
        tryCatch(
          () => unpackActions(packed.actions),
          () => damage,
        ),
        flatten,
        map((list) => ({ ...packed, actions: list })),
      ),
    ),
  );
}

/** The record in a share code. `replay` then checks its config and every action. */
export function fromShareCode<T extends GameTypes = BuiltIn>(code: string): Result<GameRecord<T>> {
  return pipe(
    readText(code, 'invalid-record', 'share code'),
    flatMap(decode),
    flatMap(inflate),
    flatMap((text) => readJson(text, 'invalid-record', 'share code')),
    flatMap(unpack),
    flatMap(readRecord<T>),
  );
}
