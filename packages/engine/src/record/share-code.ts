import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { flatMap, map, tryCatch } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import type { BuiltIn } from '../catalogue';
import type { GameTypes } from '../core/game';
import { limits } from '../core/limits';
import { fail, failed, succeed, type GameError, type Result } from '../core/result';
import { check } from '../core/schema';
import { readJson, readText } from '../core/text';
import { packActions, unpackActions } from './packed-actions';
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

/** A record as compact text that is safe in a URL. It holds the seed, and so the whole board. */
export function toShareCode(record: GameRecord<GameTypes>): Result<string> {
  const checked = readRecord(record);
  if (failed(checked)) return checked;
  const json = strToU8(JSON.stringify({ ...record, actions: packActions(record.actions) }));
  if (json.length > limits.shareCodeBytes) return tooLarge();
  const body = deflateSync(json, { level: 9 });
  return succeed(base64urlnopad.encode(Uint8Array.from([version, ...checksum(body), ...body])));
}

function decode(code: string): Result<Uint8Array> {
  // Mail and chat programs wrap long lines.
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
        flatMap((unpacked) => unpacked),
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
    flatMap((record) => readRecord<T>(record)),
  );
}
