import { fail, limits, succeed, type minesweeper, type Result } from '@gridops/engine';

/** NFKC reads full-width digits, and much of the world writes a decimal comma. */
function numberIn(typed: string | number): number {
  const text = String(typed).normalize('NFKC').trim();
  return text === '' ? NaN : Number(text.replace(',', '.'));
}

/** A custom chess clock, as a player typed it. An error's `field` is `minutes` or `seconds`. */
export function readClock(
  minutes: string | number,
  seconds: string | number,
): Result<minesweeper.TimeControl> {
  const initial = Math.round(60_000 * numberIn(minutes));
  const increment = Math.round(1000 * numberIn(seconds));
  if (!(initial >= 1000 && initial <= limits.clockTime))
    return fail(
      'invalid-config',
      `A clock has from 1 second to ${limits.clockTime / 60_000} minutes.`,
      'minutes',
    );
  if (!(increment >= 0 && increment <= limits.clockIncrement))
    return fail(
      'invalid-config',
      `A move adds from 0 to ${limits.clockIncrement / 1000} seconds.`,
      'seconds',
    );
  return succeed({ initial, increment });
}
