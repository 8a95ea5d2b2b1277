import { entryOf, type AnyView } from '../catalogue';

/** 3BV a second that no person keeps up. The best players clear about 10. */
export const inhumanPace = 15;

/** The 3BV that may take no time at all: the first click starts the timer, and luck may do the rest. */
const luckyStart = 3;

/**
 * Whether a game was won faster than a person could play it, at more than `pace` 3BV a second after
 * the first three. Whoever times other people's games should leave such a game unranked.
 */
export function isTooFast(view: AnyView, pace: number = inhumanPace): boolean {
  const race = entryOf(view.game)?.race?.(view);
  return race ? 1000 * (race.solved - luckyStart) > pace * race.time : false;
}
