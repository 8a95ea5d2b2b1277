import * as v from 'valibot';
import { contestEntries, type ContestRules } from '../../core/contest';
import { limits } from '../../core/limits';
import { fail, failed, succeed, type Result } from '../../core/result';
import { check, limitedNumber } from '../../core/schema';
import { checkConfig, type Config, type Rules } from '../config';
import { presets } from '../presets';

/** A chess clock's setting, in milliseconds. */
export interface TimeControl {
  /** What each player starts with: from a second to a day. */
  readonly initial: number;
  /** What each move adds: up to an hour. */
  readonly increment: number;
}

/** The standard time controls, named as minutes plus seconds a move. */
export const timeControls: Readonly<Record<'1+1' | '3+2' | '5+3', TimeControl>> = {
  '1+1': { initial: 60_000, increment: 1000 },
  '3+2': { initial: 180_000, increment: 2000 },
  '5+3': { initial: 300_000, increment: 3000 },
};

/** The rules of a duel. */
export interface DuelRules extends ContestRules {
  readonly board: Rules;
  readonly clock: TimeControl;
}

/** What a duel's `create` takes. `{}` is an `intermediate` board at 3+2. */
export interface DuelConfig extends Partial<Omit<DuelRules, 'board'>> {
  /** Whatever this says, a duel's board is no-guess and has no kits. */
  readonly board?: Config;
}

export function checkDuelConfig(config: DuelConfig): Result<DuelRules> {
  const clock = v.strictObject({
    initial: limitedNumber(1000, limits.clockTime),
    increment: limitedNumber(0, limits.clockIncrement),
  });
  const schema = v.strictObject({
    board: v.optional(v.unknown(), presets.intermediate),
    clock: v.optional(clock, timeControls['3+2']),
    ...contestEntries(),
  });
  const parsed = check(schema, config, 'invalid-config', 'duel');
  if (failed(parsed)) return parsed;
  const board = checkConfig(parsed.right.board as Config);
  if (failed(board)) {
    const { code, message, field } = board.left;
    return fail(code, message, field ? `board.${field}` : 'board');
  }
  if (board.right.layout)
    return fail('invalid-config', 'A duel deals its own board, and takes no layout.');
  return succeed({
    ...parsed.right,
    board: { ...board.right, kits: 0, firstClick: 'opening', noGuess: true },
  });
}
