import { presetNames, strengths } from '@gridops/engine';
import * as v from 'valibot';
import { duelBoards } from '../settings/duel';
import { move, whole } from './moves';

const game = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

const offer = v.object({
  preset: v.picklist(presetNames),
  /** In a game for two: play the computer, rather than wait for a person. */
  computer: v.optional(v.picklist(strengths)),
  /** In a game for two: keep it out of the lobby, for someone who is sent its id. */
  unlisted: v.optional(v.boolean()),
  /** A duel's board. */
  board: v.optional(v.picklist(duelBoards)),
  /** A duel's clock, in milliseconds. */
  clock: v.optional(v.object({ initial: whole, increment: whole })),
});

/** Every message to the server. Each has a `ref`, which comes back in its one `ok` or `error`. */
export const requestSchema = v.variant('type', [
  /** Starts or stops the notices of that name. */
  v.object({ type: v.picklist(['lobby', 'activity']), ref: whole, listen: v.boolean() }),
  /** Makes a game and sits at it. The `ok` names it. */
  v.object({ type: v.literal('create'), ref: whole, offer }),
  /**
   * `join` takes the free seat. `open` starts `game` notices, as a player if the seat is one's own and
   * otherwise as a spectator, and `close` stops them. `cancel` withdraws a game that nobody has joined.
   * `rematch` offers one, or accepts, and `cancel-rematch` withdraws or declines the offer.
   */
  v.object({
    type: v.picklist(['join', 'open', 'close', 'cancel', 'rematch', 'cancel-rematch']),
    ref: whole,
    game,
  }),
  /** A move counts only if its `number` is above that of the seat's last, so a repeat does no harm. */
  v.object({
    type: v.literal('move'),
    ref: whole,
    game,
    number: v.pipe(whole, v.minValue(1)),
    move,
  }),
  v.object({
    type: v.literal('unrank'),
    ref: whole,
    game,
    reason: v.picklist(['hint', 'training']),
  }),
  v.object({ type: v.literal('ping'), ref: whole }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

/** A request before the client gives it a `ref`. */
export type Ask = Request extends infer Each
  ? Each extends Request
    ? Omit<Each, 'ref'>
    : never
  : never;

/** The game that a player asks the server for. */
export type Offer = v.InferOutput<typeof offer>;
