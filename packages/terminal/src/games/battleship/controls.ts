import { cellName, sameCell, type AnyView, type battleship, type Size } from '@gridops/engine';
import { isRuledOut, markedWater } from '@gridops/table';
import type { Binding } from '../../ui/screen';
import type { Span } from '../../tty/canvas';
import { clip } from '../../tty/text';
import { theme } from '../../ui/theme';
import { Cursor } from '../../board/cursor';
import type { BoardPicture, Face } from '../../board/board';
import { ruledOutFace } from '../../board/faces';
import { sunkCells } from './sunk-cells';
import { shotFaces, shipFace, shipFinder, waterFace } from './faces';
import type { GameHandle } from '../definition';

function countFace({ total, complete }: battleship.LineCount): Face {
  return { text: String(total), style: complete ? theme.faint : theme.heading };
}

/** A board under fire, with whatever may be seen of its ships. The latest shots are underlined. */
export function targetPicture(
  target: battleship.TargetView,
  ships: readonly battleship.Ship[],
  oddsAt?: GameHandle<AnyView>['oddsAt'],
): BoardPicture {
  const { marks, aimed, rounds, counts, fleet } = target;
  const sunk = sunkCells(target, ships);
  const shipAt = shipFinder(fleet);
  const isMarked = markedWater(target);
  const latest = rounds.at(-1)?.shots ?? [];
  return {
    cursor: false,
    counts: counts
      ? { rows: counts.rows.map(countFace), columns: counts.columns.map(countFace) }
      : undefined,
    face(cell, cellWidth) {
      if (isMarked(cell)) return shotFaces.marked;
      const mark = marks[cell.row][cell.column];
      if (mark !== 'unknown') {
        const face = shotFaces[sunk.has(cellName(cell)) ? 'sunk' : mark];
        return {
          ...face,
          style: { ...face.style, underline: latest.some((shot) => sameCell(shot, cell)) },
        };
      }
      if (aimed.some((shot) => sameCell(shot, cell))) return shotFaces.aimed;
      if (shipAt(cell) >= 0) return shipFace(shipAt(cell));
      if (isRuledOut(target, cell)) return ruledOutFace;
      return oddsAt?.(cell, cellWidth) ?? waterFace(cell);
    },
  };
}

/** The shots gathered for a salvo, with a blank for each still to come. */
export function aimedShots({ aimed, salvo }: battleship.TargetView): string {
  return Array.from({ length: salvo }, (_, shot) =>
    shot < aimed.length ? cellName(aimed[shot]) : '__',
  ).join(' ');
}

/** A round in a line: a symbol for each shot, and what sank. */
export function roundLine({ shots, sunk }: battleship.Round, width: number): Span[] {
  const symbols = shots.map(({ hit }) =>
    hit ? (['●', theme.good] as const) : (['×', theme.bad] as const),
  );
  const where = shots.length === 1 ? ` ${cellName(shots[0])}` : '';
  const hits = shots.filter(({ hit }) => hit).map(cellName);
  const news = sunk.length > 0 ? ` sunk ${sunk.join(', ')}` : where ? '' : ` ${hits.join(' ')}`;
  return [
    ...symbols,
    [clip(where + news, width - shots.length), sunk.length > 0 ? theme.strong : {}],
  ];
}

/** Turns keys and clicks on the enemy's board into shots, alone or against someone. */
export class ShipControls {
  readonly cursor: Cursor;
  readonly #game: GameHandle<AnyView>;
  readonly #target: () => battleship.TargetView;

  constructor(game: GameHandle<AnyView>, size: Size, target: () => battleship.TargetView) {
    this.#game = game;
    this.#target = target;
    this.cursor = new Cursor(size, {
      verb: target().salvo > 1 ? 'aim' : 'fire',
      act: (cell) => game.playCell(cell, 'typed'),
      refuse: (reason) => game.refuse(reason),
    });
  }

  bindings(): Binding[] {
    const salvo = this.#target().salvo > 1;
    const back = (): void => this.#game.send({ type: 'back' });
    return [
      {
        keys: [' ', 'ENTER'],
        hint: ['Space', salvo ? 'aim' : 'fire'],
        run: () => this.#game.playCell(this.cursor.cell, 'primary'),
      },
      ...(salvo
        ? [{ keys: ['BACKSPACE', 'DELETE'], hint: ['Backspace', 'take back'] as const, run: back }]
        : []),
    ];
  }

  picture(ships: readonly battleship.Ship[]): BoardPicture {
    const { active } = this.#game;
    return {
      ...targetPicture(this.#target(), ships, (cell, cellWidth) =>
        this.#game.oddsAt(cell, cellWidth),
      ),
      cursor: active || this.#game.reviewing === true,
      onClick: (cell, button) => {
        if (!active) return;
        this.cursor.point(cell);
        this.#game.playCell(cell, button === 'left' ? 'primary' : 'secondary');
      },
    };
  }
}
