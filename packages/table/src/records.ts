import { traitsOf, type AnyView, type GameRecord } from '@gridops/engine';
import type { Seat } from './table';
import { computerName } from './wording/presets';

// What tables and screens read from a record without replaying it.

/** Who sits at a recorded game. A record names no person, so their names must be given. */
export function seatsIn(record: GameRecord, names: readonly string[]): Seat[] {
  const person = (player: number, unnamed = `Player ${player + 1}`): Seat => {
    return { name: names.at(player) ?? unnamed, computer: false, away: false };
  };
  const { players, computer: strength } = traitsOf(record);
  if (players === 1) return [person(0, 'The player')];
  return [
    person(0),
    strength ? { name: computerName(strength), computer: true, away: false } : person(1),
  ];
}

/** The game's time after so many of its actions, or after them all. */
export function timeIn({ actions }: GameRecord, played = actions.length): number {
  const last = played > 0 && actions[played - 1];
  return last && 'at' in last ? last.at : 0;
}

/** Whether player 0 has made a move. The computer may have moved before them. */
export function isBegun({ actions }: GameRecord): boolean {
  return actions.some((action) => !('player' in action) || action.player === 0);
}

/** Whether a game's timer is running. A puzzle's runs from the deal, before any move. */
export function isTiming(view: AnyView): boolean {
  return 'timer' in view && view.timer.since !== null;
}
