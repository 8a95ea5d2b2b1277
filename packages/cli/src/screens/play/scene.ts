import type { AnyView, Cell, Move } from '@gridops/engine';
import type { Seat } from '@gridops/table';
import type { Binding, Status } from '../screen';
import type { Area, Canvas } from '../terminal/canvas';
import type { Aim } from './aim';
import type { Chance } from './faces';

/** What a scene knows of its game, and can do to it. */
export interface Play<View extends AnyView> {
  readonly view: View;
  readonly seats: readonly Seat[];
  /** Whether the viewer has a seat, and the game is not over. */
  readonly active: boolean;
  /** The game's own time. */
  now(): number;
  send(move: Move): void;
  refuse(reason: string): void;
  /** The chance of a bomb or a ship on a cell, while the odds are on show. */
  chanceAt(cell: Cell): Chance | null;
  /** Does something that takes a game off the leaderboard, once the player has agreed to that. */
  unranking(deed: string, run: () => void): void;
  again(): void;
}

/** The part of a game's screen that differs from one game to another. */
export interface Scene {
  readonly aim: Aim;
  /** Whether the board takes moves. If not, the scene has the keys to itself. */
  readonly aiming: boolean;
  /** Whether leaving would lose anything. */
  readonly begun: boolean;
  draw(canvas: Canvas, area: Area): void;
  status(): Status | null;
  bindings(): Binding[];
}
