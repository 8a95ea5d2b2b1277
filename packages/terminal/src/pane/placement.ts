import { battleship, failed, sameCell, type Cell } from '@gridops/engine';
import { freshSeed } from '@gridops/table';
import { bind, type Binding, type Status } from '../ui/page';
import { centred, type Area, type Canvas, type Line } from '../tty/canvas';
import { clip, wrap } from '../tty/text';
import { theme } from '../ui/theme';
import { Cursor } from '../board/cursor';
import { Board } from '../board/board';
import { hullInk, tileOf, tiles, verdictTiles } from '../board/tiles';
import type { GameHandle, Pane } from './game-handle';

/** A ship that has been picked up. The top left of its shape follows the cursor. */
interface Held {
  readonly index: number;
  readonly shape: battleship.Shape;
}

const panelWidth = 24;

/** Placing a fleet. It begins placed at random, so one key accepts it, and any ship can be moved. */
export class PlacementPane implements Pane {
  readonly cursor: Cursor;
  readonly board: Board;
  #fleet: battleship.Fleet = [];
  #held: Held | null = null;

  constructor(
    private readonly game: GameHandle,
    private readonly rules: battleship.FleetConfig,
  ) {
    this.cursor = new Cursor(this.rules, {
      verb: 'pick up or put down',
      act: () => this.#pickUpOrPutDown(),
      refuse: (reason) => game.refuse(reason),
    });
    this.board = new Board(this.cursor);
    this.#shuffle();
  }

  #shuffle(): void {
    const fleet = battleship.placeFleet(this.rules, freshSeed());
    if (failed(fleet)) this.game.refuse(fleet.left.message);
    else [this.#fleet, this.#held] = [fleet.right, null];
  }

  /** The fleet as it would be with the held ship put down, which is nudged to stay on the board. */
  #proposed({ index, shape }: Held): battleship.Fleet {
    const ship = {
      name: this.#fleet[index].name,
      cells: battleship.shapeAt(shape, this.cursor.cell),
    };
    return battleship.replaceShip(
      this.#fleet,
      battleship.moveShip(ship, this.cursor.cell, this.rules),
    );
  }

  #faultWith(held: Held): string | null {
    const checked = battleship.checkFleet(this.rules, this.#proposed(held));
    return failed(checked) ? checked.left.message : null;
  }

  #pickUp(index: number): void {
    if (index < 0) {
      this.game.refuse('There is no ship here. Point at one, or press Tab.');
      return;
    }
    const ship = this.#fleet[index];
    const { top, left } = battleship.boundsOf(ship.cells);
    this.#held = { index, shape: battleship.orientations(battleship.shapeOf(ship))[0] };
    this.cursor.moveTo({ row: top, column: left });
  }

  #putDown(held: Held): void {
    const fault = this.#faultWith(held);
    if (fault) this.game.refuse(fault);
    else [this.#fleet, this.#held] = [this.#proposed(held), null];
  }

  #pickUpOrPutDown(): void {
    if (this.#held) this.#putDown(this.#held);
    else {
      const isHere = (cell: Cell): boolean => sameCell(cell, this.cursor.cell);
      this.#pickUp(this.#fleet.findIndex(({ cells }) => cells.some(isHere)));
    }
  }

  #rotate(): void {
    if (!this.#held) this.#pickUpOrPutDown();
    if (!this.#held) return;
    const turns = battleship.orientations(this.#held.shape);
    this.#held = { ...this.#held, shape: turns[1 % turns.length] };
  }

  #pickNext(): void {
    const current = this.#held?.index ?? -1;
    if (this.#held) this.#putDown(this.#held);
    if (!this.#held) this.#pickUp((current + 1) % this.#fleet.length);
  }

  bindings(): Binding[] {
    const accept = (): void => this.game.send({ type: 'place', fleet: this.#fleet });
    const handling = this.#held
      ? [
          bind([' ', 'ENTER'], 'put down', () => this.#pickUpOrPutDown()),
          bind(['ESCAPE'], 'put back', () => (this.#held = null)),
        ]
      : [bind(['ENTER'], 'ready', accept), bind([' '], 'pick up', () => this.#pickUpOrPutDown())];
    return [
      ...handling,
      bind(['TAB'], 'next ship', () => this.#pickNext()),
      bind(['r'], 'rotate', () => this.#rotate()),
      bind(['s'], 'shuffle', () => this.#shuffle()),
    ];
  }

  status(): Status {
    if (!this.#held)
      return { text: 'Press Enter when your fleet is as you want it.', style: theme.key };
    const fault = this.#faultWith(this.#held);
    const text = fault ?? `Moving the ${this.#fleet[this.#held.index].name}.`;
    return { text, style: fault ? theme.warning : theme.quiet };
  }

  #panel(): Line[] {
    const ships = this.#fleet.map(({ name, cells }, index): Line => {
      const held = index === this.#held?.index;
      const hull = '■'.repeat(Math.min(cells.length, 6)).padEnd(7);
      return [
        [hull, { ink: hullInk(index) }],
        [clip(name, panelWidth - 7), held ? theme.selected : {}],
      ];
    });
    const advice =
      'Click a ship to pick it up, and a cell to put it down. A right click rotates it.';
    return [
      [['Place your fleet', theme.heading]],
      '',
      ...ships,
      '',
      ...wrap(advice, panelWidth).map((line): Line => [[line, theme.quiet]]),
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    const fit = this.board.fit({ width: area.width - panelWidth - 3, height: area.height });
    const panel = this.#panel().slice(0, area.height);
    const height = Math.max(fit.height, panel.length);
    const whole = centred(area, { width: fit.width + panelWidth + 2, height });
    const held = this.#held;
    const heldCells = held ? this.#proposed(held)[held.index].cells : [];
    const heldTile = held && this.#faultWith(held) ? verdictTiles.bad : tiles.start;
    const { faces } = battleship.fleetDiagram(this.rules, this.#fleet);

    this.board.draw(canvas, whole, fit, {
      cursor: true,
      tile: (cell) => {
        if (heldCells.some((part) => sameCell(part, cell))) return heldTile;
        const face = faces[cell.row][cell.column];
        return tileOf(held && face.ship === held.index ? { kind: 'unknown' } : face, cell);
      },
      onClick: (cell, button) => {
        if (button === 'left' || !held) this.cursor.point(cell);
        if (button === 'left') this.#pickUpOrPutDown();
        else this.#rotate();
      },
    });
    canvas.writeLines(whole.x + fit.width + 2, whole.y, panel);
  }
}
