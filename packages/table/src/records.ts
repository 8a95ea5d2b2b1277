import type { GameRecord, Strength } from '@gridops/engine';
import type { Seat } from './table';
import { computerName } from './words/presets';

// What tables and screens read from a record without replaying it.

export function computerIn({ config }: GameRecord): Strength | null {
  return ('computer' in config ? config.computer : null) ?? null;
}

/** Who sits at a recorded game. A record names no person, so their names must be given. */
export function seatsIn(record: GameRecord, names: readonly string[]): Seat[] {
  const person = (player: number): Seat => {
    return { name: names.at(player) ?? `Player ${player + 1}`, computer: false, away: false };
  };
  if (record.game === 'minesweeper' || record.game === 'battleship') return [person(0)];
  const strength = computerIn(record);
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
