import {
  isTooFast,
  whyUnranked,
  type AnyView,
  type GameRecord,
  type UnrankedReason,
} from '@gridops/engine';
import type { Unranked } from '@gridops/table';

/** The engine's answer for a game's settings and mark. It compares them with every preset, too slow for each move. */
const known = new WeakMap<object, Record<'mark' | 'reason', UnrankedReason | null>>();

function reasonFor(record: GameRecord): UnrankedReason | null {
  const { config, unranked: mark = null } = record;
  let answer = known.get(config);
  if (answer?.mark !== mark) known.set(config, (answer = { mark, reason: whyUnranked(record) }));
  return answer.reason;
}

/** Why a game that this server timed does not count, or `null` if it does. */
export function unrankedIn(
  record: GameRecord,
  view: AnyView | null,
  pace: number,
): Unranked | null {
  return reasonFor(record) ?? (view && isTooFast(view, pace) ? 'pace' : null);
}
