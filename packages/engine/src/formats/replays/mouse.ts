import { cellName } from '../../core/cell-names';
import { isOnBoard, type Cell } from '../../core/grid';
import type { FullConfig } from '../../minesweeper/config';
import { create, step } from '../../minesweeper/game';
import type { Action, State } from '../../minesweeper/state';
import { orRefuse } from '../refusal';
import type { Gesture, MouseEvent } from './recording';

/**
 * Plays presses and releases as the classic programs do. A left click opens on its release, and a right
 * click flags on its press. Letting go of one button while the other is held is a chord, which is why a
 * flag and a chord can share one press of the right button: the 1.5 click.
 */
export class Mouse {
  readonly actions: Action[] = [];
  state: State;
  /** The click that started the game. */
  opening: { readonly cell: Cell; readonly at: number } | undefined;

  /** The left button is `spent` after a chord, until it is let go. */
  #left: 'up' | 'down' | 'shifted' | 'spent' = 'up';
  #right = false;
  #middle = false;
  /** An open cell, or a place off the board, under a right press. That is a wasted click, unless it turns out to begin a chord. */
  #idlePress: Cell | null = null;
  #marks: boolean;
  /** The engine has no question marks. To it these cells are covered, and so they behave. */
  readonly #questioned = new Set<string>();

  constructor(config: FullConfig, seed: string, marks: boolean) {
    this.state = orRefuse(create(config, seed));
    this.#marks = marks;
  }

  take({ gesture, at, cell }: MouseEvent): void {
    switch (this.#resolve(gesture)) {
      case 'left-down':
        this.#left = 'down';
        break;
      case 'shift-left-down':
        this.#left = 'shifted';
        break;
      case 'both-down':
        this.#left = 'down';
        this.#right = true;
        break;
      case 'left-up':
        this.#releaseLeft(cell, at);
        break;
      case 'right-down':
        if (this.#left === 'up') this.#mark(cell, at);
        this.#right = true;
        break;
      case 'right-up':
        this.#releaseRight(cell, at);
        break;
      case 'middle-down':
        this.#middle = true;
        break;
      case 'middle-up':
        this.#middle = false;
        this.#click('chord', cell, at);
        break;
      case 'preflag':
        this.#click('flag', cell, at);
        break;
      default:
        this.#marks = !this.#marks;
    }
  }

  play(action: Action): void {
    this.state = orRefuse(step(this.state, action)).state;
    this.actions.push(action);
  }

  #resolve(gesture: Gesture): Gesture {
    if (gesture === 'left-toggle') return this.#left === 'up' ? 'left-down' : 'left-up';
    if (gesture === 'right-toggle') return this.#right ? 'right-up' : 'right-down';
    if (gesture === 'middle-toggle') return this.#middle ? 'middle-up' : 'middle-down';
    return gesture;
  }

  #releaseLeft(cell: Cell, at: number): void {
    // A program that records from the start of its clock misses the press that began the game.
    const pressMissed = this.#left === 'up' && this.state.status === 'ready';
    if (this.#left === 'shifted' || (this.#right && this.#left !== 'up')) this.#chord(cell, at);
    else if (this.#left === 'down' || pressMissed) this.#click('reveal', cell, at);
    this.#left = 'up';
  }

  #releaseRight(cell: Cell, at: number): void {
    if (this.#right && this.#left !== 'up') {
      this.#chord(cell, at);
      this.#left = 'spent';
    } else if (this.#idlePress) this.#click('flag', this.#idlePress, at);
    this.#idlePress = null;
    this.#right = false;
  }

  #chord(cell: Cell, at: number): void {
    this.#idlePress = null;
    this.#click('chord', cell, at);
  }

  #mark(cell: Cell, at: number): void {
    const { config, field } = this.state;
    const kind = isOnBoard(config, cell) ? field.board[cell.row][cell.column].kind : undefined;
    if (kind === undefined || kind === 'clue') this.#idlePress = cell;
    // To clear a question mark costs a click and changes nothing, as does a chord on a covered cell.
    else if (this.#questioned.delete(cellName(cell))) this.#click('chord', cell, at);
    else {
      if (kind === 'flag' && this.#marks) this.#questioned.add(cellName(cell));
      this.#click('flag', cell, at);
    }
  }

  #click(type: 'reveal' | 'chord' | 'flag', cell: Cell, at: number): void {
    if (isOnBoard(this.state.config, cell)) this.play({ type, cell, at });
    // A left or right click off the board counts too, so it is spent on a cell that is open already.
    else if (this.opening && type !== 'chord') this.play({ type, cell: this.opening.cell, at });
    if (this.state.status !== 'ready') this.opening ??= { cell, at };
  }
}
